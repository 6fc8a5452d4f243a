"""A whole game, to copy from: post 1 to 3 follow-ups, and whoever ends the thread wins."""

from msgspec import Struct

from games.api.ai import Ai
from games.api.engine import Ask, Engine
from games.api.game import Game
from games.api.text import call, counted, who
from games.api.ui import Line, Step, Ui

LEAVE = 0


class State(Struct):
    left: int  # posts, until the thread dies
    order: list[int]  # the seats that are still in, the next to play first
    seats: int
    turn: int = 1


def deal(setup, chance):
    seats = len(setup.entrants)
    return State(10 + chance.below(6), list(range(seats)), seats), [("turn", 0, 0)]


def waiting(state):
    over = not state.left or len(state.order) == 1
    return {} if over else {state.order[0]: Ask("post", "turn", "post")}


def legal(state, seat):
    return list(range(1, min(3, state.left) + 1)) if seat in waiting(state) else []


def apply(state, seat, posts, chance):
    state.left, state.turn = state.left - posts, state.turn + 1
    if state.left:  # whoever ends the thread stays first
        state.order.remove(seat)
        state.order += [seat] * (posts != LEAVE)
    return [("posts", seat, posts), *(("turn", next_seat, 0) for next_seat in waiting(state))]


def tell(kind, seat, posts):
    if kind == "turn":
        return Line(f"{call(seat)} to play.", kind="turn")
    return Line(f"{who(seat)} adds {counted(posts, 'post')}." if posts else f"{who(seat)} leaves.")


def score(view):
    return f"The thread has room for {counted(view.left, 'post')}."


GAME = Game(
    name="lastword",
    title="The Last Word",
    players=range(2, 5),
    engine=Engine(
        state_type=State,
        deal=deal,
        waiting=waiting,
        legal=legal,
        default=lambda state, seat: 1,
        leave=LEAVE,
        apply=apply,
        turn=lambda state: state.turn,
        still_in=lambda state: state.order,
        placings=lambda state: [1 if seat == state.order[0] else 2 for seat in range(state.seats)],
        view=lambda state, seat: state,  # nothing is secret here
    ),
    ui=Ui(
        credit="After Nim.",
        minutes=lambda seats: 1,
        rules=lambda options: {
            "all": ["Take turns to add 1 to 3 posts.", "Whoever ends the thread wins."]
        },
        narrate=lambda events: [tell(*event) for event in events],
        prompt=score,
        steps=lambda view, posts: [Step(f"post{posts}", counted(posts, "post"))],
        scores=score,
        describe=lambda view: [score(view)],
    ),
    ai=Ai(
        names=["Godwin", "Troll"],
        heuristic=lambda view, moves, chance: view.left % 4 or chance.pick(moves),
    ),
)
