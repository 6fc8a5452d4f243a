"""Each step of a move, in as few words as a button or an IRC prompt has room for."""

import re
from collections.abc import Sequence

from games.api.scene import Tone
from games.api.text import who
from games.api.ui import Caption, Step
from games.usenet.ai.heuristic import worth
from games.usenet.rules.cards import SITES, Card
from games.usenet.rules.state import NOBODY, Move, View
from games.usenet.ui.prompts import brief, cost, knockout, traps

_SHORT_TITLES = {
    "worm": "WORM",
    "spam": "SPAM",
    "gifs": "GIFS",
    "childhood": "CHILDHOOD",
    "moose": "MOOSE",
    "bunny": "BUNNY",
    "risks": "RISKS",
    "archive": "ARCHIVE",
    "super": "SUPER",
    "life": "LIFE",
    "hot": "HOT",
    "again": "AGAIN",
    "fame": "FAME",
    "fool": "FOOL",
    "flaw": "FLAW",
    "congress": "CONGRESS",
    "lawyers": "CANTOR",
    "cracker": "CRACKER",
    "trog": "TROG",
    "debug": "DEBUG",
    "bot": "'BOT",
    "kabal": "KABAL",
    "epic": "EPIC",
    "punk": "PUNK",
    "shub": "SHUB",
    "amiga": "AMIGA",
    "macboy": "MACBOY",
    "rant": "RANT",
    "secrets": "SECRETS",
    "jargon": "JARGON",
    "tnhd": "TNHD",
    "warlord": "WARLORD",
    "freeware": "FREEWARE",
    "bug": "BUG",
    "fake": "FAKE",
}
_SHORT_EFFECTS = {
    "and see their hand": "+ see hand",
    "and ban spam": "+ ban spam",
    "and guard your hand": "+ guard hand",
    "and block gifs and fakes": "+ no fakes",
    "(-3 if they have freeware)": "(freeware -3)",
    "steal a card": "rob a hand",
    "new sites for you and the needy": "gain sites",
    "you and jargon owners +2": "you +2, jargon too",
    "you +1 or more next turn": "you +1 later",
    "rivals' cards cost +1": "rivals pay +1",
    "rival: 1 card a turn": "rival 1 card a turn",
    "jam rivals' sites": "jam rivals",
    "all rivals -1": "rivals -1",
    "vote: +1 or -1": "vote ±1",
    "reuse a discard": "reuse a card",
    "top rival": "leader",
    "answer: ": "",
}
# Words that matter only while somebody has this card on their table.
_PROVISOS = {"freeware": " (freeware -3)", "jargon": ", jargon too"}
_OTHERS: dict[str, tuple[str, Tone]] = {
    "gain": ("👍", "good"),
    "lose": ("👎", "bad"),
    "discard": ("🗑️", "plain"),
    "end": ("✅", "plain"),
}


def caption(view: View, step: Step, move: Move) -> Caption:
    if card := view.board.rules.cards.get(step.key):
        return Caption(
            f"{_title(card)} {cost(view, card)}", _effect(view, card, move), *_kind(card)
        )
    if step.key == "end" and traps(view):
        return Caption("End + trap", "", "🪤", "special")
    if step.key == "discard":
        step = step._replace(label="discard")
    made = Caption.of(step, *_OTHERS.get(step.key, ("", "plain")))
    return made._replace(label=step.label) if step.key.rstrip("0123456789") in SITES else made


def held_caption(view: View, step: Step) -> Caption:
    card, copies = view.board.rules.cards[step.key], view.hand.count(step.key)
    effect = _short(view, card) + (f" x{copies}" if copies > 1 else "")
    trap = "answer: " if card.aim == "answer" else ""
    return Caption(f"{_title(card)} {cost(view, card)}", trap + effect)


def likeliest(view: View, moves: Sequence[Move]) -> tuple[Move, Caption]:
    """The leading rival, the best site, the best card to reuse, or the worst to discard."""
    board = view.board
    if moves[0].verb == "discard":
        move = min(moves, key=lambda each: worth(board)[each.card])
        return move, Caption(f"Discard {_title(board.rules.cards[move.card])}")
    card = board.rules.cards[moves[0].card]
    if card.id == "archive":
        sites = board.players[view.seat].sites  # the card is lost if its site pays for another
        move = max(moves, key=lambda each: (worth(board)[each.choice], -sites[each.site].power))
        effect = f"reuse {_title(board.rules.cards[move.choice])}"
        return move, Caption(f"{_title(card)} {cost(view, card)}", effect, *_kind(card))
    harmful = card.aim != "own site" and card.cred <= 0

    def appeal(move: Move) -> tuple[bool, int, int, bool]:
        target = board.players[move.target]
        power = 0 if move.site == NOBODY else target.sites[move.site].power
        return (move.target != view.seat) == harmful, target.cred, power, move.choice == "lose"

    move = max(moves, key=appeal)
    name, effect = "you" if move.target == view.seat else who(move.target), _short(view, card)
    if move.site != NOBODY:
        theirs = f"{name}'s {board.players[move.target].site_name(move.site)}"
        site = "best site" if move.target == view.seat else theirs
        effect = re.sub(r"\b(a )?site\b", lambda _: site, effect, count=1)
    elif move.choice:
        effect = f"vote {name} {'-1' if move.choice == 'lose' else '+1'}"
    elif subject := re.match("rival|anyone", effect):
        effect = name + effect[subject.end() :]
    else:
        effect = f"rob {name}" if card.id == "cracker" else f"{effect}: {name}"
    ending = knockout(view, move)
    label = f"{_title(card)} {cost(view, card)}"
    return move, Caption(label, f"{effect} ({ending})" if ending else effect, *_kind(card))


def _title(card: Card) -> str:
    return _SHORT_TITLES.get(card.id, card.title)


def _short(view: View, card: Card) -> str:
    effect = brief(view, card)
    for long, short in _SHORT_EFFECTS.items():
        effect = effect.replace(long, short)
    for other, proviso in _PROVISOS.items():
        if not view.board.holders(other):
            effect = effect.removesuffix(proviso)
    return effect


def _effect(view: View, card: Card, move: Move) -> str:
    """With one rival left to aim at, there is no second step to carry the warning."""
    effect = _short(view, card)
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
