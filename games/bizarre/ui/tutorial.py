"""The tutorial, tips for newcomers, reasons for hints, and table talk."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Teaching, Tip, Tutorial
from games.api.text import Text, listed, typed, who
from games.bizarre.ai.heuristic import war_odds
from games.bizarre.rules.moves import PRICE, odds_against, rivals_on
from games.bizarre.rules.squares import (
    CAVENEWT_ZONE,
    FLAMEWAR,
    NEWBIE_ZONE,
    OLDBIE_ZONE,
    RESTS,
    SQUARES,
    travel,
)
from games.bizarre.rules.state import Board, Move, View

TUTORIAL = Tutorial(
    players=3,
    options="rolling=hand round_limit=20 blank_cards=off",
    seed=b"delurk 763",
    opening=f"TALK.BIZARRE is a race to square {FLAMEWAR}, but getting there first is not enough: "
    "you must then outflame everybody, and that takes clue. I will explain as we go.",
    closing="That is the whole game: gather clue, flame those with less, and arrive rich. "
    f"{typed('new bizarre')} opens a real table, and {typed('piece')} names your piece.",
)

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

_TALK = {
    "skip": ("Long-time listener.", "How hard can it be?", "FAQs are for other people."),
    "relurk": ("Just one more thread.", "Still catching up on March."),
    "flame": ("With all due respect.", "Nothing personal.", "I will use small words."),
    "all": ("Followups set to everywhere.", "Asbestos, anyone?"),
    "duel": ("You next.", "I kept your old posts."),
    "pass": ("Not worth the bandwidth.", "I am above this."),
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


def reason(view: View, move: Move) -> Text:
    board = view.board
    match move.verb:
        case "flame" | "duel":
            odds = odds_against(board, move.target)
            if odds < 0.5 and board.players[board.active].clue < 5:
                return (
                    f"You have little to lose, and beat {who(move.target)} {odds:.0%} of the time."
                )
            return f"You beat {who(move.target)} {odds:.0%} of the time, and a win earns both dice."
        case "buy":
            return _reason_to_buy(board, move.squares)
        case "roll" | "read" if board.stage == "skip":
            return "The lurker squares give free clue, and clue wins the Flamewar."
        case "skip":
            if rivals := rivals_on(board, NEWBIE_ZONE):
                return f"On 24 you get a chance to flame {listed(map(who, rivals), 'or')}."
            return "The time saved is worth more than the clue that is left on this side."
        case "relurk":
            return "More lurking means more clue, and the race is long."
        case "stay":
            return "The others are getting too far ahead for more lurking."
        case "pass":
            return "A flame here is likelier to help your rival than you."
        case "all":
            return "Each win adds clue for the next duel, so the poorest should come first."
        case _:
            return "There is nothing to decide yet."


def _reason_to_buy(board: Board, squares: int) -> Text:
    if not squares:
        return f"No square on offer is worth {PRICE} clue to you."
    player = board.players[board.active]
    landing = travel(player.square, board.rolled)
    rest = RESTS[landing + squares]
    if rest == FLAMEWAR:
        odds = war_odds(board, player.clue - squares * PRICE)
        return f"It starts the All Out Flamewar, which you win about {odds:.0%} of the time."
    if board.rolled and SQUARES[landing].kind == "volcano_card":
        return "It keeps you out of the volcano."
    if rivals := rivals_on(board, rest):
        return f"It puts you on {rest}, with {listed(map(who, rivals))} in range of a flame."
    return f"It leaves you on {rest}, and you can spare the clue."


TEACHING = Teaching[Move, View](
    tutorial=TUTORIAL, tips=tips, reason=reason, talk=lambda move: _TALK.get(move.verb, ())
)
