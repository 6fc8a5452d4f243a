"""Each step of a move, as it reads on a button."""

from games.api.scene import Tone
from games.api.ui import Caption, Step
from games.bizarre.rules.moves import odds_against
from games.bizarre.rules.state import Move, View

_KINDS: dict[str, tuple[str, Tone]] = {
    "roll": ("🎲", "special"),
    "read": ("📖", "good"),
    "relurk": ("📖", "good"),
    "skip": ("⏩", "special"),
    "flame": ("🔥", "bad"),
    "duel": ("🔥", "bad"),
}
_SHORTER = {
    "a flame card: lose some clue": "a card: lose clue",
    "a clue card: gain some": "a card: gain clue",
    "a volcano: a disaster": "a disaster",
    ", then ": ", ",
}


def caption(view: View, step: Step, move: Move) -> Caption:
    board, whole = view.board, Caption.of(step, *_KINDS.get(move.verb, ("", "plain")))
    for long, short in _SHORTER.items():
        whole = whole._replace(effect=whole.effect.replace(long, short))
    if move.verb == "buy" and move.squares:
        label = f"Buy {move.squares} for {move.squares * board.rules.price} clue"
        return Caption(label, whole.effect, "👟", "special")
    if move.verb not in ("flame", "duel"):
        return whole
    odds = f"{odds_against(board, move.target):.0%} to win"
    if step.key == "flame":
        return whole._replace(effect=step.detail and odds)
    return whole._replace(effect=odds) if move.verb == "duel" else whole
