"""Each step of a move, as it reads on a button."""

from games.api.scene import Tone
from games.api.ui import Caption, Step
from games.wiki.rules.cards import CHECKUSER, ROGUES
from games.wiki.rules.state import Move, View

_KINDS: dict[str, tuple[str, Tone]] = {
    "run": ("📝", "good"),
    "request": ("🏅", "good"),
    "offer": ("🤝", "good"),
    "editor": ("🧹", "special"),
    "vandalize": ("🖍️", "bad"),
    "revert": ("↩️", "good"),
    "redraw": ("🔄", "plain"),
    "tidy": ("🔄", "plain"),
    "yes": ("👍", "good"),
    "no": ("👎", "bad"),
}


def caption(view: View, step: Step, move: Move) -> Caption:
    emoji, tone = _KINDS.get(move.verb, ("✅", "plain"))
    if move.verb == "editor" and move.card in (*ROGUES, CHECKUSER.code):
        emoji = "🧦" if move.card in ROGUES else "🔍"
    whole = Caption.of(step, emoji, tone)
    if whole.label.endswith(", or offer it to a rival"):
        return whole._replace(label=whole.label.partition(", or")[0], effect="or offer it")
    if move.verb in ("redraw", "tidy", "yes", "vandalize") and ": " in whole.label:
        label, _, effect = whole.label.partition(": ")
        return whole._replace(label=label, effect="; ".join(filter(None, [effect, whole.effect])))
    return whole
