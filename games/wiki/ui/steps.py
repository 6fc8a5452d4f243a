"""Moves as steps to choose from: first a card or a deed, then the pile, then any vandal.

A step that has one way on is taken at once, so it then describes the whole move.
"""

from games.api.text import Text, counted, listed, who
from games.api.ui import Offer, Step
from games.wiki.rules import editors
from games.wiki.rules.articles import approvers, run_of, winner_after
from games.wiki.rules.cards import (
    BLOCKING_STRIKE,
    CARDS,
    CHECKUSER,
    MAIN,
    ROGUES,
    key,
    short_title,
    title,
)
from games.wiki.rules.digging import spares
from games.wiki.rules.moves import plays
from games.wiki.rules.state import Move, Pile, View
from games.wiki.ui.prompts import reward

WARNING = f"could be your {BLOCKING_STRIKE}th strike"

_FREE = "free move"
_YES = ("yes", "y", "ok", "approve", "allow", "accept", "support")
_NO = ("no", "n", "pass", "decline", "oppose")
_MYSELF = ("main", "me", "myself", "yourself", "self")
_EMOJI = {"run": "📝", "request": "🏅", "offer": "🤝"}
_VERBS = {
    "run": ("build", "improve", "run"),
    "request": ("request", "nominate", "ask"),
    "offer": ("offer", "share", "join"),
}


def offer(view: View, move: Move) -> Offer:
    match move.verb:
        case "editor":
            return Offer([_editor(view, move.card)])
        case "run" | "request" | "offer":
            return _article(view, move)
        case "dig":
            return Offer([_dig(view, move)])
        case "vandalize":
            return _vandalism(view, view.board.piles[move.topic], move.card)
        case "revert":
            return _revert(view, view.board.piles[move.topic])
        case "yes":
            return Offer([_consent(view)._replace(emoji="👍", tone="good", names=_YES)])
        case "no":
            return Offer([Step("refuse", "refuse", emoji="👎", tone="bad", names=_NO)])
        case _:
            return Offer([_end(view)])


def _effect(*parts: Text) -> Text:
    return ", ".join(filter(None, parts))


def _names(card: str) -> tuple[str, ...]:
    return title(card), *CARDS[card].names


def _with_owners(pile: Pile) -> Text:
    return f"{listed(map(who, pile.owners))}'s {pile.topic}"


def _wins(view: View, winner: int | None) -> Text:
    """Who would win by a move, so that nobody hands a partner the game unawares."""
    if winner is None:
        return ""
    return "you win" if winner == view.seat else f"{who(winner)} wins"


def _editor(view: View, card: str) -> Step:
    verb = "recruit" if card in ROGUES else "become"
    label = f"{verb} {title(card)}"
    names = (*_names(card), label, verb)
    if card in ROGUES:
        gift = "may block promotions" if ROGUES[card].opposes_on else "untraceable"
        emoji, effect = "🧦", _effect("vandalizes for you", gift)
    elif card == CHECKUSER.code:
        emoji, effect = "🔍", "catches puppets' owners"
    else:
        puppets = len(editors.puppets_against(view.board, view.seat))
        risk = f"{counted(puppets, 'puppet')} may block it" if puppets else ""
        powers = view.board.rules.powers(view.board.players[view.seat].rank + 1)
        effect = _effect(f"{powers.reverts} reverts a turn", risk)
        emoji, names = "🧹", (*names, "upgrade")
    effect = _effect(effect, "" if view.board.rules.as_written else _FREE)
    step = Step(key(card), label, effect, emoji=emoji, tone="special", names=names)
    return step._replace(short=short_title(card), copies=view.hand.count(card))


def _article(view: View, move: Move) -> Offer:
    card, board = move.card, view.board
    label, effect = _placing(view, move)
    whole = Step(
        card, label, effect, copies=view.hand.count(card), emoji=_EMOJI[move.verb], tone="good"
    )
    if not move.topic:
        return Offer([whole._replace(names=(*_names(card), "a stub", "new", "new article"))])
    target = whole._replace(key=move.topic, copies=1, names=(f"for {move.topic}",))
    alike = [other for other in plays(board, view.hand) if other.card == card]
    names = [*_names(card), *(other.topic for other in alike)]
    for other in alike:
        for verb in _VERBS[other.verb]:
            names += [verb, f"{verb} {card}", f"{verb} {other.topic}"]
    question = f"{title(card)}: on which article?"
    first = whole._replace(names=tuple(dict.fromkeys(names)), question=question)
    own = [other.topic for other in alike if other.verb != "offer"]
    or_offer = "or offer it" if 0 < len(own) < len(alike) else ""
    if len(alike) > 1:
        where = own[0] if len(own) == 1 else f"one of your {len(own)} articles"
        sharing = f"offer {title(card)} to share one of {len(alike)} articles"
        first = first._replace(
            label=f"{title(card)} on {where}" if own else sharing, effect=or_offer
        )
    appeal = move.verb != "offer", board.worth(board.piles[move.topic])
    return Offer([first, target], whole._replace(effect=_effect(effect, or_offer)), appeal)


def _placing(view: View, move: Move) -> tuple[Text, Text]:
    """The label and the effect of a run, a request or an offer."""
    board, card = view.board, title(move.card)
    pile = board.piles.get(move.topic) or Pile("", [view.seat])
    if move.verb == "offer":
        points, (owner,) = board.worth_if_shared(pile), pile.owners
        mine = board.players[view.seat].score + points
        theirs = board.players[owner].score - board.worth(pile) + points
        leader = view.seat if mine >= theirs else owner
        outcome = _wins(view, leader if max(mine, theirs) >= board.rules.target else None)
        gain_and_help = f"+{points} and half the work"
        return f"offer {card} to share {_with_owners(pile)}", _effect(gain_and_help, outcome)
    cards = run_of(board, view.hand, move) if move.verb == "run" else (move.card,)
    gain, run = board.gain(pile, len(cards)), "+".join(map(title, cards))
    each = " each" if pile.shared else ""
    effect = _effect(f"+{gain}{each}", _wins(view, winner_after(board, pile, gain)))
    if move.verb == "request":
        if not approvers(board, pile):
            effect = "can win next turn, unless vandalized"
        return f"nominate {pile.topic} for {card}", effect
    return (f"{run} on {pile.topic}", effect) if move.topic else (run, f"new article, {effect}")


def _dig(view: View, move: Move) -> Step:
    cost = ", ".join(map(short_title, spares(view.board, view.hand, view.board.piles[move.topic])))
    label = f"dig up {title(move.card)}"
    names = (f"dig {move.card}", f"dig {move.topic}")
    return Step("dig", label, f"discard {cost}", emoji="⛏️", tone="special", names=names)


def _vandalism(view: View, pile: Pile, card: str) -> Offer:
    board = view.board
    vandals = set(board.turn.vandals) - ({MAIN} if board.moves_left == 0 else set())
    rogues = sorted(map(short_title, vandals - {MAIN}))
    has_limit = not board.rules.as_written
    target, loss, risk = _with_owners(pile), f"-{board.worth(pile)}", _risk(view, pile, card)
    if pile.review:
        wins = winner_after(board, pile, board.gain(pile)) is not None
        loss += f", stops its {'winning ' if wins else ''}{title(pile.needs)}"
    effect = _effect(loss, "" if card == MAIN else f"by {short_title(card)}", risk)
    whole = Step("vandalize", f"vandalize {target}", effect, emoji="🖍️", tone="bad")

    # With a choice of vandals, each carries its own risk.
    warned = len(vandals) == 1 and editors.risks_a_block(board, view.seat, card)
    free = f"free with your {listed(rogues, 'or')}" if has_limit and rogues else ""
    terms = _effect(risk if warned or not rogues else "", free)
    targets = sum(view.seat not in each.owners and not each.mark for each in board.piles.values())
    deed = whole._replace(
        label=whole.label if targets == 1 else "vandalize an article",
        effect=_effect(loss if targets == 1 else "", terms),
        names=("vandalise", "vandal", "v", "attack"),
        question=f"Vandalize which article?{f' This {WARNING}.' if warned else ''}",
    )
    aim = Step(pile.topic, target, f"{title(pile.top)}, {loss}", emoji=whole.emoji, tone="bad")
    if card == MAIN:
        effect = _effect(risk, "costs a move" if has_limit else "")
        vandal = aim._replace(label="yourself", effect=effect, names=_MYSELF)
    else:
        vandal = aim._replace(label=short_title(card), effect=risk, names=_names(card))
    steps = deed, aim._replace(question=f"Who vandalizes {pile.topic}?"), vandal._replace(key=card)
    return Offer(steps, whole, (board.worth(pile), card != MAIN, not editors.is_traceable(card)))


def _risk(view: View, pile: Pile, card: str) -> str:
    board = view.board
    if editors.risks_a_block(board, view.seat, card):
        return WARNING
    if any(editors.is_traced(board, card, owner) for owner in pile.owners):
        return f"risks strike {editors.exposure(board, view.seat) + 1}/{BLOCKING_STRIKE}"
    if not board.rules.as_written:
        return "banned if reverted"
    return "no strike unless they get a Checkuser" if editors.is_traceable(card) else "no strike"


def _revert(view: View, pile: Pile) -> Offer:
    board, mark, worth = view.board, pile.mark, view.board.worth(pile)
    effect = _effect(f"+{worth}", _wins(view, winner_after(board, pile, worth)))
    if mark and mark.seat in board.still_in and editors.is_traced(board, mark.card, view.seat):
        effect += f", strike {board.players[mark.seat].strikes + 1} for {who(mark.seat)}"
    free = _FREE if board.revert_is_free and not board.rules.as_written else ""
    target = Step(pile.topic, pile.topic, effect, emoji="↩️", tone="good")
    whole = target._replace(
        key="revert", label=f"revert {pile.topic}", effect=_effect(effect, free)
    )
    deed = whole._replace(names=("rv", "undo", pile.topic))
    if (marked := sum(bool(each.mark) for each in board.owned(view.seat))) > 1:
        deed = whole._replace(label=f"revert one of {marked} articles", effect=free)
        deed = deed._replace(names=("rv", "undo"), question="Revert which article?")
    return Offer([deed, target], whole, (worth,))


def _end(view: View) -> Step:
    cards = min(view.board.moves_left or 0, view.deck_sizes[view.seat])
    names = ("pass", "end turn", "done", *(("research", "library", "draw") if cards else ()))
    effect = f"+{counted(cards, 'card')}" if cards else ""
    return Step("end", "end turn", effect, emoji="✅", names=names)


def _consent(view: View) -> Step:
    board, question = view.board, view.board.question
    if question is None or question.move.verb == "offer":
        return Step("allow", "allow", "share it")
    pile = board.piles[question.move.topic]
    if outcome := _wins(view, winner_after(board, pile, board.gain(pile))):
        return Step("approve", "approve", outcome)
    gains = reward(view, question.move.card)
    ahead = question.asked[: question.asked.index(view.seat)]
    proviso = f"unless {listed(map(who, ahead), 'or')} approves" if ahead and gains else ""
    return Step("approve", "approve", _effect(gains, proviso))
