"""Playing editors, and their upgrades, vandalism, reverts and strikes."""

from games.api.chance import Chance
from games.wiki.rules.articles import add_points, give_up, show
from games.wiki.rules.cards import (
    BLOCKING_STRIKE,
    CHECKUSER,
    DIE,
    MAIN,
    NEXT_RANK,
    ROGUES,
    in_order,
)
from games.wiki.rules.events import (
    Empowered,
    Event,
    OfArticle,
    OfCard,
    OfPlayer,
    PuppetsRolled,
    Struck,
    Vandalized,
)
from games.wiki.rules.placings import put_out
from games.wiki.rules.state import Board, Mark, Pile, State


def play(state: State, card: str, chance: Chance, log: list[Event]) -> None:
    board = state.board
    seat, turn = board.active, board.turn
    player = board.players[seat]
    turn.editor = True
    if card in ROGUES:
        player.rogues = in_order([*player.rogues, card])
        turn.vandals = in_order([*turn.vandals, card])
        log.append(OfCard("recruits", seat, card))
    elif card == CHECKUSER.code:
        player.checkuser = True
        log.append(OfCard("becomes", seat, card))
    else:
        promote(state, chance, log)
        return
    give_up(state, card)


def promote(state: State, chance: Chance, log: list[Event]) -> None:
    """Play the next rank of the player on turn, if they hold it and no puppet stops it."""
    board = state.board
    player = board.players[board.active]
    if (card := NEXT_RANK[player.rank]) not in state.holdings[board.active].hand:
        return
    if _is_opposed(board, card, chance, log):
        show(board, card)
        return
    player.rank += 1
    give_up(state, card)
    if not board.rules.as_written:
        log.append(Empowered(board.active, card))


def puppets_against(board: Board, seat: int) -> list[tuple[int, str]]:
    """Each puppet that rolls against this seat's upgrades, with its owner, in rolling order."""
    return [
        (rival, card)
        for rival in board.rivals(seat)
        for card in board.players[rival].rogues
        if ROGUES[card].opposes_on
    ]


def _is_opposed(board: Board, card: str, chance: Chance, log: list[Event]) -> bool:
    seat, dice = board.active, []
    for rival, puppet in puppets_against(board, seat):
        dice.append(chance.below(DIE) + 1)
        if dice[-1] in ROGUES[puppet].opposes_on:
            log.append(OfCard("stands", seat, card))
            log.append(PuppetsRolled(dice, opposer=(rival, puppet)))
            return True
    log.append(OfCard("becomes", seat, card))
    if dice:
        log.append(PuppetsRolled(dice, opposer=None))
    return False


def vandalize(board: Board, pile: Pile, card: str, log: list[Event]) -> None:
    board.turn.vandals.remove(card)
    pile.mark = Mark(board.active, card)
    log.append(Vandalized(board.active, card, pile.topic))
    add_points(board, pile.owners, -board.worth(pile), log)
    if pile.review:
        pile.review = None
        log.append(OfCard("failed", board.active, pile.needs))


def revert(state: State, pile: Pile, log: list[Event]) -> None:
    board = state.board
    seat, mark = board.active, pile.mark
    pile.mark = None
    board.turn.reverts += 1
    log.append(OfArticle("reverts", seat, pile.topic))
    add_points(board, pile.owners, board.worth(pile), log)
    if mark and mark.seat in board.still_in:
        _punish(state, mark, log)


def is_traced(board: Board, card: str, reverter: int) -> bool:
    return card == MAIN or (ROGUES[card].traceable and board.players[reverter].checkuser)


def is_traceable(card: str) -> bool:
    return card == MAIN or ROGUES[card].traceable


def exposure(board: Board, seat: int) -> int:
    """The strikes that a player would have if all their traceable marks were traced."""
    marks = (pile.mark for pile in board.piles.values() if pile.mark and pile.mark.seat == seat)
    return board.players[seat].strikes + sum(is_traceable(mark.card) for mark in marks)


def risks_a_block(board: Board, seat: int, card: str) -> bool:
    return is_traceable(card) and exposure(board, seat) >= BLOCKING_STRIKE - 1


def _punish(state: State, mark: Mark, log: list[Event]) -> None:
    board = state.board
    vandal, holding = board.players[mark.seat], state.holdings[mark.seat]
    if mark.card in vandal.rogues and not board.rules.as_written:
        vandal.rogues.remove(mark.card)
        log.append(OfCard("banned", mark.seat, mark.card))
    if not is_traced(board, mark.card, board.active):
        return
    vandal.strikes += 1
    log.append(Struck(mark.seat, mark.card, vandal.strikes))
    if holding.deck:
        holding.discards.append(holding.deck.pop())
    if vandal.strikes == BLOCKING_STRIKE:
        log.append(OfPlayer("blocked", mark.seat))
        put_out(state, mark.seat, log)
