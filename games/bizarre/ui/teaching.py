"""How the game teaches itself: the tutorial, a tip for each idea, and the reason for a hint."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Teaching, Tip, Tutorial
from games.api.text import Text, typed, who
from games.bizarre.ai import flamewar, guessing
from games.bizarre.rules.state import HANDFULS, PICKS, Move, View

_TUTORIAL = Tutorial(
    players=3,
    options="blank_cards=off",
    seed=b"delurk 1",
    opening="It is a race for heat, and each pick shows how much it adds. A flame beats a "
    "post, and a lurk beats a flame, so guess what your rivals will do.",
    closing=f"That is the whole game, and it is best in a crowd. {typed('new bizarre')} opens a "
    f"real table, and {typed('piece')} names your piece.",
)
_TIPS = {
    "picks": "All pick at once, in secret. Most heat wins.",
    "guess": "Your target is the player above you. If their Post is big, flame them.",
    "hunter": "Your hunter, just below you, expects your big Post. Lurk, and their flame pays you.",
    "cards": "A good card adds 1 to 5 heat, and a bad one takes 1 to 6.",
    "eruption": "Whoever lands on a volcano, it is the leader who loses 5 to 15 heat.",
    "dice": "Far behind, you need a big handful. Ahead, a small one is safer.",
}


def _tips(view: View, moves: Sequence[Move]) -> list[Tip]:
    return [Tip(topic, _TIPS[topic]) for topic in _topics(view)]


def _topics(view: View) -> Iterator[str]:
    board = view.board
    if board.stage != "race":
        yield "dice"
        return
    decks = {board.outcome(view.seat, pick).deck for pick in PICKS}
    if "volcano" in decks:
        yield "eruption"
    if decks & {"clue", "flame"}:
        yield "cards"
    yield from ("picks", "guess", "hunter")[: board.round]


def _reason(view: View, move: Move) -> Text:
    board, seat = view.board, view.seat
    if move.verb == "throw":
        chance = flamewar.chances(board, seat)[HANDFULS.index(move.dice)]
        return f"It is your best chance of winning: about {chance:.0%}."
    if board.stage != "race":
        return "There is nothing to decide."
    target, hunter = board.target(seat), board.hunter(seat)
    if move.verb == "flame":
        posts, _, lurks = guessing.guess(board, target)
        return f"I put {who(target)} at {posts:.0%} to post, and {lurks:.0%} to lurk."
    flames = guessing.guess(board, hunter)[1]
    return f"It is worth most, with {who(hunter)} about {flames:.0%} likely to flame you."


TEACHING = Teaching[Move, View](tutorial=_TUTORIAL, tips=_tips, reason=_reason)
