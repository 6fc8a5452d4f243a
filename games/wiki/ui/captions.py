"""Each step of a move, in as few words as a button or an IRC prompt has room for."""

import re
from collections.abc import Sequence

from games.api.scene import Tone
from games.api.text import Text
from games.api.ui import Caption, Step
from games.wiki.rules.cards import CHECKUSER, MAIN, ROGUES
from games.wiki.rules.state import Move, View
from games.wiki.ui.steps import steps

_KINDS: dict[str, tuple[str, Tone]] = {
    "run": ("📝", "good"),
    "request": ("🏅", "good"),
    "offer": ("🤝", "good"),
    "editor": ("🧹", "special"),
    "vandalize": ("🖍️", "bad"),
    "revert": ("↩️", "good"),
    "yes": ("👍", "good"),
    "no": ("👎", "bad"),
}
_SHORTER = (
    (r"; \d+ held|^\d+ held", ""),
    (r"([Ss]trike \d) of (\d)", r"\1/\2"),
    ("Mercenary vandal", "Mercenary"),
    ("vandalizes for free", "free vandal"),
    ("opposes upgrades", "opposes ranks"),
    ("reverts in one move", "reverts a move"),
    ("free reverts that ban rogues", "free reverts, bans"),
    (r"draws (\d) for each vandal caught", r"draws \1 a catch"),
    (r"End turn, and draw (\d) cards?", r"End, draw \1"),
    ("costs no move", "free"),
    ("Ask approval for", "Nominate"),
    (r"rivals' (\d) (puppets?) may vote it down", r"\1 \2 may block it"),
)


def caption(view: View, step: Step, move: Move) -> Caption:
    emoji, tone = _KINDS.get(move.verb, ("✅", "plain"))
    whole = Caption.of(step, emoji, tone)
    whole = whole._replace(label=_short(whole.label), effect=_short(whole.effect))
    if move.verb == "editor":
        emoji = "🧦" if move.card in ROGUES else "🔍" if move.card == CHECKUSER.code else emoji
        return whole._replace(label=whole.label.partition(" ")[2], emoji=emoji)
    if whole.label.endswith(", or offer it to a rival"):
        return whole._replace(label=whole.label.partition(", or")[0], effect="or offer it")
    if move.verb in ("redraw", "tidy", "yes", "vandalize") and ": " in whole.label:
        label, _, effect = whole.label.partition(": ")
        return whole._replace(label=label, effect="; ".join(filter(None, [effect, whole.effect])))
    return whole


def likeliest(view: View, moves: Sequence[Move]) -> tuple[Move, Caption] | None:
    """One's own best article, or a rival's, by the vandal who risks least."""
    board = view.board

    def appeal(move: Move) -> tuple[bool, int, int]:
        pile = board.piles.get(move.topic)
        safety = 0 if move.card not in ROGUES else 1 if ROGUES[move.card].traceable else 2
        return move.verb != "offer", board.worth(pile) if pile else 0, safety

    move = max(moves, key=appeal)
    _, whole, *vandal = steps(view, move)
    if move.verb == "vandalize":
        warning = vandal[0].label.partition(": ")[2]
        by = "" if move.card == MAIN else f"by {move.card}"
        risk = warning or Caption.of(vandal[0]).effect.partition("; ")[0].partition(" unless")[0]
        effect = ", ".join(filter(None, [by, risk]))
        return move, Caption(f"Vandalize {whole.label}", _short(effect), *_KINDS[move.verb])
    if move.verb == "revert":
        whole = whole._replace(label=f"revert {whole.label}")
    offer = move.verb != "offer" and any(other.verb == "offer" for other in moves)
    made = Caption.of(whole, *_KINDS[move.verb])
    return move, made._replace(
        label=_short(made.label), effect="or offer" if offer else _short(made.effect)
    )


def _short(text: Text) -> Text:
    for long, short in _SHORTER:
        text = re.sub(long, short, text)
    return text
