"""The second half of a turn: flames, and the All Out Flamewar."""

from games.api.chance import Chance
from games.bizarre.original.rules import turns
from games.bizarre.original.rules.dice import throw
from games.bizarre.original.rules.events import (
    Counted,
    Duel,
    Duellist,
    Event,
    OfPlayer,
    OfSquare,
)
from games.bizarre.original.rules.moves import foes, pose, targets
from games.bizarre.original.rules.state import Board, Player
from games.bizarre.rules.squares import CAVENEWT_ZONE, LURKER_ZONE, OLDBIE_ZONE, SIDE


def offer(board: Board, player: Player) -> None:
    """End the turn, unless there is somebody to flame."""
    if targets(board, player.square):
        pose(board, "flame")
    else:
        board.stage = "done"


def duel(board: Board, rival: int, chance: Chance, log: list[Event]) -> int:
    """The active player flames a rival. Returns their margin, which is negative for a loss."""
    flamer, target = board.players[board.active], board.players[rival]
    ours, theirs = throw(board.rules.dice, chance), throw(board.rules.dice, chance)
    our_clue, their_clue = flamer.clue, target.clue
    if margin := flamer.clue + ours - target.clue - theirs:
        winner, loser = (flamer, target) if margin > 0 else (target, flamer)
        winner.clue += ours + theirs
        loser.clue = max(0, loser.clue - ours - theirs)
    attacker = Duellist(board.active, our_clue, ours, flamer.clue)
    log.append(Duel(attacker, Duellist(rival, their_clue, theirs, target.clue)))
    return margin


def declare_war(board: Board, chance: Chance, log: list[Event]) -> None:
    board.foes = foes(board)
    log.append(Counted("foes", len(board.foes)))
    carry_on(board, chance, log)


def carry_on(board: Board, chance: Chance, log: list[Event]) -> None:
    """Go on with the Flamewar, as far as the next choice or pause."""
    if len(board.foes) > 1:
        pose(board, "war")
    else:
        fight_all(board, chance, log)


def fight_one(board: Board, foe: int, chance: Chance, log: list[Event]) -> None:
    if _outflames(board, foe, chance, log):
        carry_on(board, chance, log)


def fight_all(board: Board, chance: Chance, log: list[Event]) -> None:
    if all(_outflames(board, foe, chance, log) for foe in board.poorest_first(board.foes)):
        turns.end_game(board, "flamewar", log)


def _outflames(board: Board, foe: int, chance: Chance, log: list[Event]) -> bool:
    """Fight one duel of the Flamewar, and say if it was won. Any other result ends the turn."""
    board.foes.remove(foe)
    defender = board.players[foe]
    zone = defender.square - defender.square % SIDE
    margin = duel(board, foe, chance, log)
    if margin > 0:
        if zone < CAVENEWT_ZONE:
            _blast(board, foe, log)
        elif defender.square != zone:
            defender.square = zone
            log.append(OfSquare("driven back", foe, zone))
        return True
    if margin < 0 and zone < OLDBIE_ZONE:
        defender.square = zone + SIDE
        log.append(OfSquare("promoted", foe, defender.square))
    board.players[board.active].square = OLDBIE_ZONE
    board.stage, board.foes = "done", []
    log.append(OfSquare("war lost", board.active, OLDBIE_ZONE))
    return False


def _blast(board: Board, seat: int, log: list[Event]) -> None:
    newbie = board.players[seat]
    if board.rules.newbie_blast == "relurk":
        newbie.square, newbie.reading = LURKER_ZONE, False
        log.append(OfPlayer("blasted back", seat))
    else:
        newbie.blasted = board.turn
        turns.remove(board, seat)
        log.append(OfPlayer("blasted", seat))
