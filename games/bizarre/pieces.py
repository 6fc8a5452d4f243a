"""Playing pieces: the kit by which people name theirs, and spares for those who do not."""

from collections.abc import Sequence

from games.bizarre.typed_words import own_words
from games.chance import Chance
from games.kit import Entrant, Item, Kit
from games.options import Options
from games.text import Text, fold, quoted, typed

LONGEST = 20
SPARES = (
    "a very small robot",
    "a crumb of plutonium",
    "some antimatter",
    "the Any key",
    "a spare jumper",
    "a mouse ball",
    "a bent paper clip",
    "a sugar cube",
    "a dead pixel",
    "a terminator",
    "a pinch of chad",
    "half a peanut",
    "a warm transistor",
    "some pocket lint",
)
_FORGET = {"none", "clear", "reset", "remove", "delete", "forget", "off", "random"}


def deal(entrants: Sequence[Entrant], chance: Chance) -> list[Text]:
    spares = list(SPARES)
    chance.shuffle(spares)
    return [entrant.items[0].text if entrant.items else spares.pop() for entrant in entrants]


def _edit(saved: str, words: str, options: Options) -> tuple[str, list[Text]]:
    if fold(words) in _FORGET:
        saved = ""
    elif words.strip() and fold(words) != "show":
        saved = own_words(words, LONGEST, "A piece's name")
    if not saved:
        example = typed("piece a rubber duck")
        return "", [f"You will be dealt a piece. To bring your own, name it: {example}."]
    return saved, [
        f"Your piece, from the next deal on: {quoted(saved)}. {typed('piece none')} forgets it."
    ]


KIT = Kit(
    name="piece",
    help="Name your playing piece in TALK.BIZARRE",
    words=f"a name of up to {LONGEST} characters, or none",
    owner="person",
    edit=_edit,
    bring=lambda saved, options: [Item("piece", saved)] if saved else [],
    suggest=lambda saved: [*SPARES[:5], *["none"] * bool(saved)],
)
