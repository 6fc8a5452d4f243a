"""The first half of a turn: rolling, buying, moving, and obeying the square."""

from games.api.chance import Chance
from games.bizarre.original.rules import flaming
from games.bizarre.original.rules.dice import rolls, throw
from games.bizarre.original.rules.events import (
    Changed,
    Counted,
    Drew,
    Event,
    OfPlayer,
    OfSquare,
    Rolled,
)
from games.bizarre.original.rules.moves import PRICE, pose
from games.bizarre.original.rules.state import Board, Player, State
from games.bizarre.original.rules.travel import travel
from games.bizarre.rules.cards import Deck, Effect
from games.bizarre.rules.squares import DECK_OF, FLAMEWAR, NEWBIE_ZONE, SIDE, SQUARES


def roll(state: State, chance: Chance, log: list[Event]) -> None:
    board = state.board
    player, kind = board.players[board.active], board.rules.dice
    dice = [throw(kind, chance) for _ in range(rolls(kind, from_zone=not player.square % SIDE))]
    board.rolled = sum(dice)
    may_buy = player.clue >= PRICE and offer_squares(board)
    log.append(Rolled(board.active, dice, may_buy))
    if not may_buy:
        _advance(state, board.rolled, chance, log)


def offer_squares(board: Board) -> bool:
    """Ask the active player to buy squares. Returns whether any are for sale."""
    pose(board, "buy")
    return len(board.choices) > 1


def buy(state: State, squares: int, chance: Chance, log: list[Event]) -> None:
    board = state.board
    player = board.players[board.active]
    before = player.clue
    player.clue -= squares * PRICE
    spent = Changed("clue spent", board.active, before, player.clue)
    log.append(spent if squares else OfPlayer("saves", board.active))
    _advance(state, board.rolled + squares, chance, log)


def skip(board: Board, log: list[Event]) -> None:
    player = board.players[board.active]
    player.square = NEWBIE_ZONE
    log.append(OfPlayer("skips", board.active))
    flaming.offer(board, player)


def lurk_more(board: Board, log: list[Event]) -> None:
    player = board.players[board.active]
    player.square = travel(player.square, SQUARES[player.square].value)
    log.append(OfSquare("relurks", board.active, player.square))
    board.stage = "done"


def _advance(state: State, distance: int, chance: Chance, log: list[Event]) -> None:
    board = state.board
    seat = board.active
    player = board.players[seat]
    if not distance:
        log.append(OfSquare("stalls", seat, player.square))
        flaming.offer(board, player)
        return
    player.square = square = travel(player.square, distance)
    log.append(OfSquare("lands", seat, square))
    kind = SQUARES[square].kind
    if kind == "move" or kind == "clue":
        _obey(player, seat, kind, SQUARES[square].value, log)
    elif kind in DECK_OF:
        _draw(state, DECK_OF[kind], chance, log)
    elif kind == "lurk_more":
        pose(board, "lurk")
        return
    elif square == FLAMEWAR:
        flaming.declare_war(board, chance, log)
        return
    flaming.offer(board, player)


def _draw(state: State, deck: Deck, chance: Chance, log: list[Event]) -> None:
    board = state.board
    if not state.decks[deck]:
        state.decks[deck], board.discards[deck] = board.discards[deck], []
        chance.shuffle(state.decks[deck])
    card = board.card(state.decks[deck].pop())
    board.discards[deck].append(card.key)
    log.append(Drew(board.active, card))
    _obey(board.players[board.active], board.active, card.effect, card.value, log)


def _obey(player: Player, seat: int, effect: Effect, value: int, log: list[Event]) -> None:
    """Carry out a square or a card. The square to which it leads is not obeyed."""
    if effect == "move" or effect == "goto":
        before = player.square
        player.square = travel(before, value) if effect == "move" else value
        log.append(Changed("square", seat, before, player.square))
    elif effect == "clue":
        before = player.clue
        player.clue = max(0, before + value)
        log.append(Changed("clue", seat, before, player.clue))
    elif effect == "lose_turns":
        player.lost_turns += value
        log.append(Counted("lost turns", value))
    else:
        player.square, player.clue, player.reading = 0, 0, False
        log.append(OfPlayer("restarts", seat))
