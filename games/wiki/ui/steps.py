"""Moves as steps to choose from: first a card or a deed, then the pile, then any vandal.

A step that has one way on is taken at once, so its label then describes the whole move.
"""

from collections.abc import Sequence

from games.api.text import Text, counted, listed, who
from games.api.ui import Step
from games.wiki.rules.articles import run_of
from games.wiki.rules.cards import (
    BLOCKING_STRIKE,
    CARDS,
    CHECKUSER,
    MAIN,
    NEXT_RANK,
    ROGUES,
    Powers,
    key,
    title,
)
from games.wiki.rules.editors import exposure, is_traced, puppets_against, risks_a_block
from games.wiki.rules.moves import plays
from games.wiki.rules.placings import winner_after
from games.wiki.rules.state import Move, Pile, View
from games.wiki.ui.prompts import reward

WARNING = f"could be your {BLOCKING_STRIKE}th strike"

_REFUSE = Step("refuse", "refuse", names=("no", "n", "pass", "decline", "oppose"))
_YES = ("yes", "y", "ok", "approve", "allow", "accept", "support")
_VERBS = {
    "run": ("build", "improve", "run"),
    "request": ("request", "nominate", "ask"),
    "offer": ("offer", "share", "join"),
}


def steps(view: View, move: Move) -> list[Step]:
    match move.verb:
        case "editor":
            return [_editor(view, move.card)]
        case "run" | "request" | "offer":
            return _article(view, move)
        case "vandalize":
            return _vandalism(view, move)
        case "revert":
            return _revert(view, move)
        case "yes":
            return [_consent(view)]
        case "no":
            return [_REFUSE]
        case _:
            return [_end(view)]


def _aside(*notes: Text) -> Text:
    return f"({'; '.join(filter(None, notes))})" if any(notes) else ""


def _held(view: View, card: str) -> str:
    held = view.hand.count(card)
    return f"{held} held" if held > 1 else ""


def _names(card: str) -> tuple[str, ...]:
    return title(card), *CARDS[card].names


def _owners(pile: Pile) -> Text:
    return listed(map(who, pile.owners)) + "'s"


def _editor(view: View, card: str) -> Step:
    name, names = title(card), _names(card)
    names += (f"recruit {name}", "recruit") if card in ROGUES else (f"become {name}", "become")
    if card in ROGUES:
        gift = "vandalizes, " if view.board.rules.as_written else "vandalizes for free, "
        gift += "opposes upgrades" if ROGUES[card].traceable else "no strikes"
        return Step(card, f"recruit {name}", _aside(gift, _held(view, card)), names)
    if card == CHECKUSER.code:
        gift = "traces puppets"
        return Step(card, f"become {name}", _aside(gift, _held(view, card)), names)
    powers = view.board.rules.powers(NEXT_RANK.index(card) + 1)
    gift = _new_power(view, powers)
    puppets = len(puppets_against(view.board, view.seat))
    risk = f"rivals' {counted(puppets, 'puppet')} may vote it down" if puppets else ""
    return Step(
        key(card), f"become {name}", _aside(gift, risk, _held(view, card)), (*names, "upgrade")
    )


def _new_power(view: View, powers: Powers) -> str:
    """The best of what an upgrade adds."""
    board = view.board
    if powers.clears:
        return f"your {title(powers.clears)}s need no approval"
    if not board.rules.as_written:
        return "free reverts that ban rogues" if powers.free_reverts else "2 reverts in one move"
    return f"{powers.reverts} reverts a turn"


def _article(view: View, move: Move) -> list[Step]:
    card, label, held = move.card, _placing(view, move), _held(view, move.card)
    if not move.topic:
        return [Step(card, label, _aside(held), (*_names(card), "a stub", "new", "new article"))]
    alike = [m for m in plays(view.board, view.hand) if m.card == card]
    names = [*_names(card), *(other.topic for other in alike)]
    for other in alike:
        for verb in _VERBS[other.verb]:
            names += [verb, f"{verb} {card}", f"{verb} {other.topic}"]
    first = label if len(alike) == 1 else _several(title(card), alike)
    question = f"{title(card)}: on which article?"
    return [
        Step(card, first, _aside(held), tuple(dict.fromkeys(names)), question),
        Step(move.topic, label, names=(f"for {move.topic}",)),
    ]


def _several(name: str, moves: Sequence[Move]) -> Text:
    """Of a card that fits more than one article."""
    own = [move.topic for move in moves if move.verb != "offer"]
    if not own:
        return f"offer {name} to share one of {len(moves)} articles"
    where = own[0] if len(own) == 1 else f"one of your {len(own)} articles"
    return f"{name} on {where}" + (", or offer it to a rival" if len(own) < len(moves) else "")


def _placing(view: View, move: Move) -> Text:
    board = view.board
    cards = run_of(board, view.hand, move) if move.verb == "run" else (move.card,)
    names = "+".join(map(title, cards))
    if not move.topic:
        worth = board.rules.value(len(cards))
        return f"{names}: new article, +{worth}{_outcome(view, Pile('', [view.seat]), worth)}"
    pile = board.piles[move.topic]
    if move.verb == "offer":
        shared = board.worth_if_shared(pile)
        points = f"+{shared}{_if_shared(view, pile, shared)}"
        return f"offer {names} to share {_owners(pile)} {pile.topic}, {points}"
    points = f"+{board.gain(pile, len(cards))}" + (" each" if pile.shared else "")
    points += _outcome(view, pile, board.gain(pile, len(cards)))
    if move.verb == "request":
        return f"ask approval for {names} on {pile.topic}, {points}"
    return f"{names} on {pile.topic}, {points}"


def _if_shared(view: View, pile: Pile, shared: int) -> Text:
    """The owner gains by an offer too, and may win by it."""
    board, (owner,) = view.board, pile.owners
    mine = board.players[view.seat].score + shared
    theirs = board.players[owner].score - board.worth(pile) + shared
    if max(mine, theirs) < board.rules.target:
        return ""
    return ": you win" if mine >= theirs else f": {who(owner)} wins"


def _outcome(view: View, pile: Pile, gain: int) -> Text:
    """A partner's win is the last thing that a player should stumble into."""
    winner = winner_after(view.board, pile, gain)
    if winner is None:
        return ""
    return ": you win" if winner == view.seat else f": {who(winner)} wins"


def _vandalism(view: View, move: Move) -> list[Step]:
    board, seat = view.board, view.seat
    pile, vandals = board.piles[move.topic], set(board.turn.vandals)
    if board.moves_left == 0:
        vandals.discard(MAIN)
    targets = sum(seat not in other.owners and not other.mark for other in board.piles.values())
    warning = f": {WARNING}" if risks_a_block(board, seat, move.card) else ""
    # With a choice of vandals, each carries its own warning.
    early_warning = warning if len(vandals) == 1 else ""
    target = f"{_owners(pile)} {pile.topic}, -{board.worth(pile)}"
    risk = "" if warning else _risk(view, move.card, pile)
    rogues = sorted(title(card) for card in vandals - {MAIN})
    free = f"free with your {listed(rogues, 'or')}" if not board.rules.as_written and rogues else ""
    deed = Step(
        "vandalize",
        f"vandalize {target if targets == 1 else 'an article'}{early_warning}",
        _aside(risk if vandals == {MAIN} else free),
        ("vandalise", "vandal", "v", "attack"),
        f"Vandalize which article?{f' This {WARNING}.' if early_warning else ''}",
    )
    aim = Step(
        pile.topic,
        target,
        _aside(title(pile.top)),
        question=f"Who vandalizes {pile.topic}?",
    )
    if move.card == MAIN:
        label, names = "yourself", ("main", "me", "myself", "yourself", "self")
        cost = "costs a move" if not board.rules.as_written else ""
        return [deed, aim, Step(MAIN, label + warning, _aside(risk, cost), names)]
    return [deed, aim, Step(move.card, title(move.card) + warning, _aside(risk), _names(move.card))]


def _risk(view: View, card: str, pile: Pile) -> str:
    board = view.board
    if any(is_traced(board, card, owner) for owner in pile.owners):
        return f"risks strike {exposure(board, view.seat) + 1} of {BLOCKING_STRIKE}"
    if any(board.powers(owner).bans for owner in pile.owners):
        return "banned if reverted"
    return "no strike unless they get a Checkuser" if ROGUES[card].traceable else "no strike"


def _revert(view: View, move: Move) -> list[Step]:
    board = view.board
    pile = board.piles[move.topic]
    marked = [other.topic for other in board.owned(view.seat) if other.mark]
    target = f"{pile.topic}, +{board.worth(pile)}{_outcome(view, pile, board.worth(pile))}"
    mark, strike = pile.mark, ""
    if mark and mark.seat in board.still_in and is_traced(board, mark.card, view.seat):
        strike = f"strike {board.players[mark.seat].strikes + 1} for {who(mark.seat)}"
    cost = "costs no move" if not board.rules.as_written and board.revert_is_free else ""
    if len(marked) == 1:
        deed = Step("revert", f"revert {target}", _aside(strike, cost), ("rv", "undo", *marked))
    else:
        label = f"revert one of {len(marked)} articles"
        deed = Step("revert", label, _aside(cost), ("rv", "undo"), "Revert which article?")
    return [deed, Step(pile.topic, target, _aside(strike))]


def _end(view: View) -> Step:
    cards = min(view.board.moves_left or 0, view.deck_sizes[view.seat])
    label = f"end turn, and draw {counted(cards, 'card')}" if cards else "end turn"
    others = ("research", "library", "draw") if cards else ()
    return Step("end", label, names=("pass", "end turn", "done", *others))


def _consent(view: View) -> Step:
    question = view.board.question
    if question is None or question.move.verb == "offer":
        return Step("allow", "allow: share it", names=_YES)
    pile = view.board.piles[question.move.topic]
    if outcome := _outcome(view, pile, view.board.gain(pile)):
        return Step("approve", f"approve{outcome}", names=_YES)
    gains = reward(view, question.move.card)
    ahead = question.asked[: question.asked.index(view.seat)]
    proviso = f"unless {listed(map(who, ahead), 'or')} approves" if ahead and gains else ""
    return Step("approve", f"approve: {gains}" if gains else "approve", _aside(proviso), _YES)
