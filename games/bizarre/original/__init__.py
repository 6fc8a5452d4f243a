"""TALK.BIZARRE as it was written: take turns to roll, buy squares and duel."""

from games.api.engine import Engine
from games.api.teaching import Teaching
from games.api.ui import Ui
from games.bizarre.original.rules import engine, moves
from games.bizarre.original.rules.placings import placings
from games.bizarre.original.rules.state import Move, State, view
from games.bizarre.original.rules.upgrade import upgrade
from games.bizarre.original.ui import hints, narration, prompts, rulebook, scenes, table_talk, tips
from games.bizarre.ui import reference

ENGINE = Engine(
    version=2,
    state_type=State,
    upgrade=upgrade,
    fewest=lambda options: moves.FEWEST,
    deal=engine.deal,
    leave=Move("leave"),
    preferences=(),
    turn=lambda state: state.board.turn,
    still_in=lambda state: sorted(state.board.order),
    placings=placings,
    waiting=moves.waiting,
    legal=moves.legal,
    default=moves.default,
    apply=engine.apply,
    view=view,
)
UI = Ui(
    credit=reference.CREDIT,
    minutes=lambda seats: seats * 4,
    verbs={"roll": "Throw the dice in TALK.BIZARRE, as written"},
    open_table=True,
    beat=3,
    rules=rulebook.topics,
    cards=lambda options: reference.entries(as_written=True),
    narrate=narration.narrate,
    question=prompts.question,
    offer=prompts.offer,
    why_not=reference.why_not,
    teaching=Teaching(tips=tips.tips, reason=hints.reason, talk=table_talk.talk),
    layout=scenes.layout,
    story=scenes.story,
)
