"""The board as a scene, for either set of rules."""

from collections.abc import Sequence

from games.api.scene import Cover, Lane, Layout, Row, Tag
from games.api.text import Text
from games.bizarre.rules.squares import DECK_OF, FLAMEWAR, SIDE, SQUARES, ZONES, rank

_SIGNS = {"clue": Tag("?", "special"), "flame": Tag("!", "hot"), "volcano": Tag("/^\\", "hot")}
_KINDS = {"clue": "good", "flame": "bad", "volcano": "volcano"}  # of card, by deck
_KEY = (
    Tag("+ clue", "good"),
    Tag("» on", "good"),
    Tag("« back", "bad"),
    *(Tag(f"{sign.text} {_KINDS[deck]} card", sign.tone) for deck, sign in _SIGNS.items()),
)
_ICONS = tuple((sign.text, Cover(_KINDS[deck], f"bizarre/{deck}")) for deck, sign in _SIGNS.items())
_FINISH = Cover("flamewar", "bizarre/flamewar")


def on_the_track(round_: int, heading: Text, rows: Sequence[Row], track: Sequence[Lane]) -> Layout:
    return Layout("TALK.BIZARRE", round_, heading, rows, 0, track, _KEY, _ICONS, _FINISH)


def lanes(*, as_written: bool) -> tuple[Lane, ...]:
    signs = tuple(sign_of(square, as_written=as_written) for square in range(len(SQUARES)))
    return tuple(Lane(rank(zone), signs[zone : zone + SIDE], art_of(zone)) for zone in ZONES)


def sign_of(square: int, *, as_written: bool) -> Tag:
    """What a square shows on the track."""
    kind, value, _ = SQUARES[square]
    if kind in DECK_OF:
        return _SIGNS[DECK_OF[kind]]
    if kind in ("zone", "flamewar"):
        return Tag("[Z]") if kind == "zone" else Tag("WAR", "hot")
    if kind == "clue":
        return Tag(f"{value:+}", "good")
    if value < 0 and (kind == "move" or as_written):
        return Tag(f"«{-value}", "bad" if kind == "move" else "spent")
    return Tag(f"»{value}", "good") if value > 0 else Tag("", "spent")


def art_of(square: int) -> str:
    if square == FLAMEWAR:
        return _FINISH.art
    subject = rank(square) if square in ZONES else DECK_OF.get(SQUARES[square].kind, "square")
    return f"bizarre/{subject}"
