"""TALK.BIZARRE, the board game: everyone picks Post, Flame or Lurk at once."""

from dataclasses import replace

from games.api.engine import Engine
from games.api.game import AnyGame, Game
from games.api.ui import Ui
from games.bizarre import original
from games.bizarre.ai.player import AI
from games.bizarre.original.ai import player as original_player
from games.bizarre.original.ui import daily as original_daily
from games.bizarre.rules import engine
from games.bizarre.rules.options import OPTIONS, RETIRED
from games.bizarre.rules.state import Move, State, view
from games.bizarre.ui import narration, piece_command, prompts, reference, rulebook, scenes
from games.bizarre.ui.badges import BADGES
from games.bizarre.ui.daily import DAILY
from games.bizarre.ui.house_cards import HOUSE_CARDS
from games.bizarre.ui.teaching import TEACHING

_STANDARD: AnyGame = Game(
    name="bizarre",
    title="TALK.BIZARRE",
    players=range(2, 13),
    options=OPTIONS,
    retired_options=RETIRED,
    loadouts=(piece_command.LOADOUT,),
    house_cards=HOUSE_CARDS,
    daily=DAILY,
    engine=Engine(
        version=2,
        since=2,
        state_type=State,
        deal=engine.deal,
        leave=Move("leave"),
        preferences=(),
        turn=lambda state: state.board.turn,
        still_in=lambda state: sorted(state.board.ladder),
        placings=engine.placings,
        waiting=engine.waiting,
        legal=engine.legal,
        default=engine.default,
        apply=engine.apply,
        view=view,
    ),
    ui=Ui(
        pitch="Everyone picks at once: post, flame or lurk. Guess right, and win the Flamewar.",
        credit=reference.CREDIT,
        minutes=lambda seats: 3,
        open_table=True,
        rules=rulebook.topics,
        cards=lambda options: reference.entries(as_written=False),
        narrate=narration.narrate,
        question=prompts.question,
        offer=prompts.offer,
        why_not=reference.why_not,
        teaching=TEACHING,
        layout=scenes.layout,
        story=scenes.story,
    ),
    ai=AI,
    badges=BADGES,
)
_ORIGINAL = replace(
    _STANDARD,
    engine=original.ENGINE,
    ui=original.UI,
    ai=original_player.AI,
    daily=original_daily.DAILY,
)
GAME = replace(_STANDARD, original=_ORIGINAL)
