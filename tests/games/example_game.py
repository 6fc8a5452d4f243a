"""A whole game, to copy from: post 1 to 3 follow-ups, and whoever ends the thread wins."""

from typing import NamedTuple

from msgspec import Struct

from games.api.ai import Ai
from games.api.chance import Chance
from games.api.engine import Ask, Engine
from games.api.game import Game
from games.api.loadout import Setup
from games.api.scene import Layout, Row
from games.api.text import Text, call, counted, who
from games.api.ui import Line, Offer, Question, Step, Ui

LEAVE = 0  # any other move is a number of posts
RULES = (
    "Have the last word in a thread.",
    "The thread has room for 40 to 59 posts.",
    "Take turns to add 1, 2 or 3 posts.",
    "Nobody may pass.",
    "Whoever fills the thread wins.",
)


class State(Struct):
    room: int  # for posts, until the thread ends
    posts: list[int]  # by seat
    order: list[int]  # the seats that are still in, the next to play first
    turn: int = 1


class Event(NamedTuple):
    seat: int
    move: int | None = None  # None when their turn begins


def deal(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    seats = len(setup.entrants)
    return State(40 + chance.below(20), [0] * seats, list(range(seats))), [Event(0)]


def waiting(state: State) -> dict[int, Ask]:
    over = not state.room or len(state.order) == 1
    return {} if over else {state.order[0]: Ask("post", "turn", "post")}


def apply(state: State, seat: int, move: int, chance: Chance) -> list[Event]:
    state.room, state.turn = max(0, state.room - move), state.turn + 1
    state.posts[seat] += move
    if state.room:  # whoever ends the thread stays first
        state.order.remove(seat)
        if move != LEAVE:
            state.order.append(seat)
    return [Event(seat, move), *map(Event, waiting(state))]


def placings(state: State) -> list[int]:
    return [1 if seat == state.order[0] else 2 for seat in range(len(state.posts))]


def tell(event: Event) -> Line:
    if event.move is None:
        return Line(f"{call(event.seat)} to play.", kind="turn")
    deed = "leaves" if event.move == LEAVE else f"adds {counted(event.move, 'post')}"
    return Line(f"{who(event.seat)} {deed}.")


def room(view: State) -> Text:
    return f"Room for {counted(view.room, 'post')}."


def layout(view: State) -> Layout:
    rows = [
        Row(seat, who(seat), posts, "posts", active=seat in waiting(view))
        if seat in view.order
        else Row(seat, who(seat), out="left")
        for seat, posts in enumerate(view.posts)
    ]
    return Layout("The Last Word", 1 + (view.turn - 1) // len(rows), room(view), rows)


GAME = Game[State, int, State, Event](
    name="lastword",
    title="The Last Word",
    players=range(2, 7),
    engine=Engine(
        state_type=State,
        deal=deal,
        waiting=waiting,
        legal=lambda state, seat: [1, 2, 3] if seat in waiting(state) else [],
        default=lambda state, seat: 1,
        leave=LEAVE,
        apply=apply,
        turn=lambda state: state.turn,
        still_in=lambda state: state.order,
        placings=placings,
        view=lambda state, seat: state,  # nothing is secret here
    ),
    ui=Ui(
        credit="After Nim.",
        minutes=lambda seats: 3,
        rules=lambda options: {"all": RULES},
        narrate=lambda events: [tell(event) for event in events],
        question=lambda view: Question(room(view)),
        offer=lambda view, move: Offer([Step(f"post{move}", counted(move, "post"))]),
        layout=layout,
        open_table=True,
    ),
    ai=Ai(
        names=["Godwin", "Troll"],
        heuristic=lambda view, moves, chance: view.room % 4 or chance.pick(moves),
    ),
)
