"""TALK.BIZARRE, the board game: gather clue, then outflame everybody."""

from games.api.engine import WINDOWS, Engine, Preference
from games.api.game import Game
from games.api.ui import Ui
from games.bizarre.ai.player import AI
from games.bizarre.rules import engine, moves
from games.bizarre.rules.options import OPTIONS, RETIRED, rules_of
from games.bizarre.rules.placings import placings
from games.bizarre.rules.state import Move, State, view
from games.bizarre.rules.upgrade import upgrade
from games.bizarre.ui import narration, piece_command, prompts, reference, rulebook, scenes
from games.bizarre.ui.badges import BADGES
from games.bizarre.ui.daily import DAILY
from games.bizarre.ui.house_cards import HOUSE_CARDS
from games.bizarre.ui.tutorial import TEACHING

_ROLLING = Preference(
    "rolling",
    "In TALK.BIZARRE: throw your own dice, or have them thrown for you",
    ("hand", "auto"),
    {"hand": Move("hand"), "auto": Move("auto")},
)

GAME = Game(
    name="bizarre",
    title="TALK.BIZARRE",
    players=range(2, 11),
    options=OPTIONS,
    retired_options=RETIRED,
    loadouts=(piece_command.LOADOUT,),
    house_cards=HOUSE_CARDS,
    daily=DAILY,
    engine=Engine(
        version=2,
        state_type=State,
        upgrade=upgrade,
        fewest=lambda options: rules_of(options).min_players,
        deal=engine.deal,
        leave=Move("leave"),
        preferences=(WINDOWS, _ROLLING),
        turn=lambda state: state.board.turn,
        still_in=lambda state: sorted(state.board.order),
        placings=placings,
        waiting=moves.waiting,
        legal=moves.legal,
        default=moves.default,
        apply=engine.apply,
        view=view,
    ),
    ui=Ui(
        pitch="Race from lurker to oldbie, gather clue, and win the All Out Flamewar.",
        credit="After the 1992 board game by Michael Rigler.",
        minutes=lambda seats: round(seats * 1.4),
        verbs={"roll": "Throw the dice in TALK.BIZARRE"},
        open_table=True,
        beat=3,
        rules=rulebook.topics,
        cards=lambda options: reference.entries(rules_of(options)),
        narrate=narration.narrate,
        question=prompts.question,
        offer=prompts.offer,
        why_not=prompts.why_not,
        teaching=TEACHING,
        layout=scenes.layout,
        story=scenes.story,
    ),
    ai=AI,
    badges=BADGES,
)
