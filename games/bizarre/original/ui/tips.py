"""Each idea of the game, explained at the moment when it first matters."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Tip
from games.api.text import typed, when_typing
from games.bizarre.original.rules.state import Move, View
from games.bizarre.rules.squares import CAVENEWT_ZONE, FLAMEWAR, NEWBIE_ZONE, OLDBIE_ZONE

# Each tip, by the question that is being put, or else by where the player stands.
_TEXTS = {
    "roll": "Squares on this first side give clue, which wins flames.",
    "skip": "Clue buys extra squares and wins flames, and it is never this cheap again. But "
    "whoever reaches the end first gets the first try at winning.",
    "lurk": "Going back costs a turn or two, for another chance at the squares that give clue.",
    "flame": "In a flame, each adds one die to their clue, and the higher total wins. "
    "About 7 clue is at stake.",
    "buy": "A turn is worth about 6 squares. But the clue that you spend now will not be there "
    "for the Flamewar at the end.",
    "war": "You must beat them all in a row. Each win adds clue for the next, so start with "
    "the poorest.",
    "newbie": "Most newbie squares send you back, and 37 is a volcano. You may flame a rival, "
    "if you end a turn on their square. " + when_typing(f"{typed('table')} shows the race."),
    "danger": "An oldbie is nearing the All Out Flamewar, where a beaten newbie is out of the "
    "game. Reach 48, or have more clue than they do.",
    "oldbie": f"Reaching {FLAMEWAR} starts the All Out Flamewar: you flame each rival who is "
    "not a lurker. Beat them all to win, or go back to 72.",
}


def tips(view: View, moves: Sequence[Move]) -> list[Tip]:
    return [Tip(topic, _TEXTS[topic]) for topic in _topics(view)]


def _topics(view: View) -> Iterator[str]:
    board = view.board
    if view.seat != board.active or board.stage in ("ritual", "over"):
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
