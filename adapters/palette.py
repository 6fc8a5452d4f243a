"""The colours of pictures and of the terminal: those of a BBS, on a dark screen."""

from games.api.scene import Tone

SCREEN, INK, FAINT, WHITE = "#10141f", "#e4e4dc", "#9aa2b4", "#ffffff"
TONES: dict[Tone, str] = {
    "plain": "#d0d0c8",
    "good": "#62e07a",
    "bad": "#ff7b72",
    "hot": "#ffc14d",
    "special": "#63d3f5",
    "spent": FAINT,
}
_SEATS = (
    "#ffe14d",
    "#4de1ff",
    "#ff80e5",
    "#8dff5c",
    "#ff9a45",
    "#b9a3ff",
    "#ffffff",
    "#ff8585",
    "#4dffc3",
    "#d9c08c",
)


def seat_colour(seat: int) -> str:
    return _SEATS[seat % len(_SEATS)]
