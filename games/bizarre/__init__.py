"""TALK.BIZARRE, the board game: gather clue, then outflame everybody."""

from games.bizarre import (
    engine,
    heuristic,
    house,
    moves,
    narration,
    pieces,
    prompts,
    reference,
    scenes,
)
from games.bizarre.mind import MIND
from games.bizarre.options import OPTIONS
from games.bizarre.placings import placings
from games.bizarre.state import Event, Move, State, View, view
from games.bizarre.teaching import TEACHING
from games.game import Game, Standing

GAME = Game[State, Move, View, Event](
    name="bizarre",
    title="TALK.BIZARRE",
    credit="After the 1992 board game by Michael Rigler.",
    minutes=10,
    players=range(2, 11),
    version=1,
    options=OPTIONS,
    state_type=State,
    kits=(pieces.KIT, house.KIT),
    verbs={"roll": "Throw the dice in TALK.BIZARRE"},
    open_table=True,
    beat=3,
    deal=engine.deal,
    waiting=moves.waiting,
    legal=moves.legal,
    default=moves.default,
    leave=Move("leave"),
    standing=[
        Standing(
            "rolling",
            "In TALK.BIZARRE: throw your own dice, or have them thrown for you",
            {"hand": Move("hand"), "auto": Move("auto")},
        )
    ],
    apply=engine.apply,
    turn=lambda state: state.board.turn,
    still_in=lambda state: sorted(state.board.order),
    placings=placings,
    view=view,
    summary=reference.SUMMARY,
    cards=reference.ENTRIES,
    computer_names=(
        "Zippy",
        "BIFF",
        "Kremvax",
        "Oracle",
        "Shub",
        "Wumpus",
        "Grue",
        "Eliza",
        "Racter",
        "Gopher",
    ),
    narrate=narration.narrate,
    prompt=prompts.prompt,
    steps=prompts.steps,
    why_not=prompts.why_not,
    scores=reference.scores,
    describe=reference.describe,
    heuristic=heuristic.choose,
    mind=MIND,
    teaching=TEACHING,
    layout=scenes.layout,
    emblem=scenes.emblem,
    story=scenes.story,
)
