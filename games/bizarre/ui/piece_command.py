"""The `piece` command, by which people name their playing pieces."""

from games.api.loadout import Field, Form, Item, Loadout, Pick, Picker
from games.api.options import Options
from games.api.text import Text, fold, quoted, typed, when_typing
from games.api.user_text import own_words
from games.bizarre.rules.pieces import SPARES

LONGEST = 20
_FORGET = {"none", "clear", "reset", "remove", "delete", "forget", "off", "random"}


def _edit(saved: str, words: str, options: Options) -> tuple[str, list[Text]]:
    if fold(words) in _FORGET:
        return _keep("")
    return _keep(_name(words) if words and fold(words) != "show" else saved)


def _name(words: str) -> str:
    return own_words(words, LONGEST, "A piece's name")


def _keep(saved: str) -> tuple[str, list[Text]]:
    if not saved:
        how = when_typing(f"To bring your own, name it: {typed('piece a rubber duck')}.")
        return "", [f"You will be dealt a piece. {how}"]
    undo = when_typing(f"{typed('piece none')} forgets it.")
    return saved, [f"Your piece, from the next deal on: {quoted(saved)}. {undo}"]


def _controls(saved: str) -> list[Picker | Form]:
    spares = [Pick(name, name, chosen=name == saved) for name in SPARES]
    name = Field("Its name", longest=LONGEST, example="a rubber duck")
    return [
        Picker("Take one from the box", [*spares, Pick("whatever is dealt", "none")]),
        Form("Name your own", "", [name]),
    ]


LOADOUT = Loadout(
    name="piece",
    help="Name your playing piece in TALK.BIZARRE",
    words=f"a name of up to {LONGEST} characters, or none",
    controls=_controls,
    edit=_edit,
    submit=lambda saved, words, fields, options: _keep(_name(fields[0])),
    stock=SPARES,
    bring=lambda saved, options: [Item("piece", saved)] if saved else [],
    suggest=lambda saved: [*SPARES[:5], *(["none"] if saved else [])],
)
