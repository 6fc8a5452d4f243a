"""Each idea of the game, explained at the moment when it first matters."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Tip
from games.api.text import typed
from games.bizarre.rules.moves import PRICE
from games.bizarre.rules.squares import (
    CAVENEWT_ZONE,
    FLAMEWAR,
    NEWBIE_ZONE,
    OLDBIE_ZONE,
)
from games.bizarre.rules.state import Move, View

# By the question that is being put, or else by where the player stands.
_TIPS = {
    "roll": f"Say {typed('roll')} to throw the dice. "
    "Squares on this first side give clue, which wins flames.",
    "skip": "Lurkers may skip to 24. That saves a turn or two, but clue is never this cheap again.",
    "lurk": "Going back costs a turn or two, and earns more clue on the way.",
    "flame": "In a flame, each adds one die to their clue. The higher gains both dice in clue, and "
    "the other loses as much. Pick on the clueless.",
    "buy": f"{PRICE} clue buys one more square. That is dear: it pays to dodge a volcano, reach a "
    "victim or finish, and seldom otherwise.",
    "war": "You must beat them all in a row. Each win adds clue for the next, so start with the "
    "poorest.",
    "newbie": "Most newbie squares send you back, and 37 is a volcano. End a turn on a rival's "
    f"square and you may flame them. {typed('table')} shows the race.",
    "danger": "An oldbie is nearing the All Out Flamewar, where a beaten newbie is out of the "
    "game. Reach 48, or have more clue than they do.",
    "oldbie": f"Reaching {FLAMEWAR} starts the All Out Flamewar: you flame each rival who is not "
    "a lurker. Beat them all to win, or go back to 72.",
}


def tips(view: View, moves: Sequence[Move]) -> list[Tip]:
    return [Tip(topic, _TIPS[topic]) for topic in _topics(view)]


def _topics(view: View) -> Iterator[str]:
    board = view.board
    if view.seat != board.active or board.stage not in _TIPS:
        return
    square = board.players[view.seat].square
    if board.stage != "roll" or square < NEWBIE_ZONE:
        yield board.stage
    if NEWBIE_ZONE <= square < CAVENEWT_ZONE:
        yield "newbie"
        near_the_end = any(board.players[seat].square >= OLDBIE_ZONE for seat in board.order)
        if near_the_end and board.rules.newbie_blast == "out":
            yield "danger"
    if OLDBIE_ZONE <= square < FLAMEWAR:
        yield "oldbie"
