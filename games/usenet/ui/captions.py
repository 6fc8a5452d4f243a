"""Each step of a move, as it reads on a button."""

from games.api.scene import Tone
from games.api.ui import Caption, Step
from games.usenet.rules.cards import Card
from games.usenet.rules.state import Move, View
from games.usenet.ui.prompts import brief, cost, knockout, traps

_SHORT_TITLES = {
    "flaw": "PASSWORD FLAW",
    "congress": "CONGRESSMAN",
    "lawyers": "CANTOR",
    "cracker": "CRACKER",
    "trog": "TROGLODYTE",
    "debug": "DEBUGGING",
    "bot": "'BOT",
    "kabal": "KABAL",
    "epic": "EPIC FAME",
    "punk": "PUNK",
    "shub": "SHUB",
    "amiga": "MY AMIGA",
    "macboy": "MACBOY",
    "rant": "RANT",
    "secrets": "SECRETS",
    "jargon": "JARGON FILE",
    "tnhd": "TNHD",
    "warlord": "WARLORD",
    "freeware": "FREEWARE",
    "bug": "BUG REPORT",
    "fake": "FAKE POST",
}
_OTHERS: dict[str, tuple[str, Tone]] = {
    "gain": ("👍", "good"),
    "lose": ("👎", "bad"),
    "discard": ("🗑️", "plain"),
    "end": ("✅", "plain"),
}


def caption(view: View, step: Step, move: Move) -> Caption:
    if card := view.board.rules.cards.get(step.key):
        title = _SHORT_TITLES.get(card.id, card.title)
        return Caption(f"{title} {cost(view, card)}", _effect(view, card, move), *_kind(card))
    if step.key == "end" and traps(view):
        return Caption("End turn, and set a trap", "", "🪤", "special")
    return Caption.of(step, *_OTHERS.get(step.key, ("", "plain")))


def _effect(view: View, card: Card, move: Move) -> str:
    """With one rival left to aim at, there is no second step to carry the warning."""
    effect = brief(view, card).removeprefix("answer: ")
    alone = move.verb == "play" and card.aim == "rival" and len(view.board.still_in) == 2
    return f"{effect}: {ending}" if alone and (ending := knockout(view, move)) else effect


def _kind(card: Card) -> tuple[str, Tone]:
    if card.aim == "answer":
        return "🛡️", "special"
    if card.cred > 0 or card.id in ("rant", "tnhd"):
        return "🏆", "good"
    if card.kind == "continuous":
        return "📌", "special"
    return ("⚡", "special") if card.kind == "instant" and not card.cred else ("🔥", "bad")
