"""Moves as steps to choose from: first a card or a deed, then the pile, then any vandal.

A step that has one way on is taken at once, so its label then describes the whole move.
"""

from games.api.text import Text, counted, listed, who
from games.api.ui import Step
from games.wiki.rules.articles import run_of
from games.wiki.rules.cards import (
    BLOCKING_STRIKE,
    CARDS,
    CHECKUSER,
    MAIN,
    NEXT_RANK,
    RANKS,
    ROGUES,
    title,
)
from games.wiki.rules.editors import exposure, is_traced, puppets_against, risks_a_block
from games.wiki.rules.moves import may_revert, plays
from games.wiki.rules.placings import winner_after
from games.wiki.rules.redraws import spares
from games.wiki.rules.state import Move, Pile, View
from games.wiki.ui.prompts import reward

WARNING = f"could be your {BLOCKING_STRIKE}th strike"

_END = Step("end", "end turn", names=("pass", "end turn", "done"))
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
        case "redraw" | "tidy":
            return [_redraw(view, move.verb)]
        case "yes":
            return [_consent(view)]
        case "no":
            return [_REFUSE]
        case _:
            return [_END]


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
    if card in ROGUES:
        gift = "vandalizes, " + ("opposes upgrades" if ROGUES[card].traceable else "no strikes")
        return Step(card, f"recruit {name}", _aside(gift, _held(view, card)), names)
    if card == CHECKUSER.code:
        gift = "traces puppets"
        return Step(card, f"become {name}", _aside(gift, _held(view, card)), names)
    rank = RANKS[NEXT_RANK.index(card) + 1]
    powers = rank.powers if view.board.rules.ranks else rank.powers_as_written
    gift = f"{powers.reverts} reverts a turn" + (", bans rogues" if powers.bans else "")
    gift += f", free {title(powers.clears)}s" if powers.clears else ""
    puppets = len(puppets_against(view.board, view.seat))
    risk = f"{counted(puppets, 'puppet')} may stop it" if puppets else ""
    return Step(card, f"become {name}", _aside(gift, risk, _held(view, card)), (*names, "upgrade"))


def _article(view: View, move: Move) -> list[Step]:
    card, label, held = move.card, _placing(view, move), _held(view, move.card)
    if not move.topic:
        return [Step(card, label, _aside(held), (*_names(card), "a stub", "new", "new article"))]
    alike = [m for m in plays(view.board, view.hand) if m.card == card]
    names = [*_names(card), *(other.topic for other in alike)]
    for other in alike:
        for verb in _VERBS[other.verb]:
            names += [verb, f"{verb} {card}", f"{verb} {other.topic}"]
    only_offers = all(other.verb == "offer" for other in alike)
    deed = f"offer {title(card)} for" if only_offers else f"{title(card)} on"
    several = f"{deed} one of {len(alike)} articles"
    first = label if len(alike) == 1 else several
    question = f"{title(card)}: on which article?"
    return [
        Step(card, first, _aside(held), tuple(dict.fromkeys(names)), question),
        Step(move.topic, label, names=(f"for {move.topic}",)),
    ]


def _placing(view: View, move: Move) -> Text:
    board = view.board
    cards = run_of(board, view.hand, move) if move.verb == "run" else (move.card,)
    names = "+".join(map(title, cards))
    if not move.topic:
        return f"{names}: new article, +{board.value(len(cards))}"
    pile = board.piles[move.topic]
    if move.verb == "offer":
        shared = board.value(pile.height + 1, 2)
        return f"offer {names} to share {_owners(pile)} {pile.topic}, +{shared}"
    points = f"+{board.gain(pile, len(cards))}" + (" each" if pile.combined else "")
    if move.verb == "request":
        return f"ask approval for {names} on {pile.topic}, {points}"
    return f"{names} on {pile.topic}, {points}"


def _vandalism(view: View, move: Move) -> list[Step]:
    board, seat = view.board, view.seat
    pile, vandals = board.piles[move.topic], set(board.turn.vandals)
    targets = sum(seat not in other.owners and not other.mark for other in board.piles.values())
    warning = f": {WARNING}" if risks_a_block(board, seat, move.card) else ""
    # With a choice of vandals, each carries its own warning.
    early_warning = warning if len(vandals) == 1 else ""
    target = f"{_owners(pile)} {pile.topic}, -{board.worth(pile)}"
    risk = "" if warning else _risk(view, move.card, pile)
    deed = Step(
        "vandalize",
        f"vandalize {target if targets == 1 else 'an article'}{early_warning}",
        _aside(risk) if vandals == {MAIN} else "",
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
        return [deed, aim, Step(MAIN, label + warning, _aside(risk), names)]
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
    target = f"{pile.topic}, +{board.worth(pile)}"
    mark, strike = pile.mark, ""
    if mark and mark.seat in board.still_in and is_traced(board, mark.card, view.seat):
        strike = f"strike {board.players[mark.seat].strikes + 1} for {who(mark.seat)}"
    gives_up = board.rules.redraw and not (board.turn.reverts or board.powers(view.seat).multitasks)
    cost = "no redraw this turn" if gives_up else ""
    if len(marked) == 1:
        deed = Step("revert", f"revert {target}", _aside(strike, cost), ("rv", "undo", *marked))
    else:
        label = f"revert one of {len(marked)} articles"
        deed = Step("revert", label, _aside(cost), ("rv", "undo"), "Revert which article?")
    return [deed, Step(pile.topic, target, _aside(strike))]


def _redraw(view: View, verb: str) -> Step:
    board = view.board
    cards = "+".join(map(title, spares(board, view.hand, verb)))
    could_revert = may_revert(board) and any(pile.mark for pile in board.owned(view.seat))
    cost = "no revert this turn" if could_revert and not board.powers(view.seat).multitasks else ""
    names = ("swap", "draw") if verb == "redraw" else ()
    return Step(verb, f"{verb}: swap {cards}", _aside(cost), names)


def _consent(view: View) -> Step:
    question = view.board.question
    if question is None or question.move.verb == "offer":
        return Step("allow", "allow: share it at double points", names=_YES)
    pile = view.board.piles[question.move.topic]
    if (winner := winner_after(view.board, pile, view.board.gain(pile))) is not None:
        outcome = "you win" if winner == view.seat else f"{who(winner)} wins"
        return Step("approve", f"approve: {outcome}", names=_YES)
    gains = reward(view, question.move.card)
    ahead = question.asked[: question.asked.index(view.seat)]
    proviso = f"unless {listed(map(who, ahead), 'or')} approves" if ahead and gains else ""
    return Step("approve", f"approve: {gains}" if gains else "approve", _aside(proviso), _YES)
