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
# Each seat's token, which never changes: its colour in pictures, and the emoji that matches it.
_TOKENS = (
    ("#ffe14d", "🟡"),
    ("#55acee", "🔵"),
    ("#ff6b78", "🔴"),
    ("#8de06a", "🟢"),
    ("#c3a3ff", "🟣"),
    ("#ffa033", "🟠"),
    ("#ffffff", "⚪"),
    ("#d9a078", "🟤"),
    ("#55acee", "🔷"),
    ("#ffa033", "🔶"),
    ("#7fe7e0", "💠"),
    ("#ff6b78", "♦️"),
)


def seat_colour(seat: int) -> str:
    return _TOKENS[seat % len(_TOKENS)][0]


def has_diamond(seat: int) -> bool:
    """Whether the seat's token is a diamond, and not a circle."""
    return seat_emoji(seat) in "🔷🔶💠♦️"


def seat_emoji(seat: int) -> str:
    return _TOKENS[seat % len(_TOKENS)][1]
