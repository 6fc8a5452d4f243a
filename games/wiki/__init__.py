"""The Wikipedia trading card game: build articles, vandalize your rivals', reach 250 points."""

from games.api.engine import Engine
from games.api.game import Game
from games.api.ui import Ui
from games.wiki.ai.player import AI
from games.wiki.rules import engine, moves, turns
from games.wiki.rules.options import OPTIONS, RETIRED_OPTIONS
from games.wiki.rules.state import State, view
from games.wiki.rules.upgrade import upgrade
from games.wiki.ui import deck_command, narration, prompts, reference, rulebook, scenes, steps
from games.wiki.ui.badges import BADGES
from games.wiki.ui.daily import DAILY
from games.wiki.ui.tutorial import TEACHING

GAME = Game(
    name="wiki",
    title="The Wikipedia Trading Card Game",
    players=range(2, 7),
    options=OPTIONS,
    retired_options=RETIRED_OPTIONS,
    loadouts=[deck_command.LOADOUT],
    daily=DAILY,
    engine=Engine(
        version=2,
        state_type=State,
        upgrade=upgrade,
        deal=turns.deal,
        leave=moves.LEAVE,
        turn=lambda state: state.board.turns,
        still_in=lambda state: sorted(state.board.still_in),
        placings=lambda state: [player.place for player in state.board.players],
        waiting=moves.waiting,
        legal=moves.legal,
        default=moves.default,
        apply=engine.apply,
        view=view,
    ),
    ui=Ui(
        pitch="Build articles from Stub to Featured, and vandalize everyone else's.",
        credit="After TomasBat's draft for Wikipedia's trading card game, Rules proposal 2.",
        minutes=lambda seats: round(1.9 * seats + 1.8),
        rules=rulebook.topics,
        narrate=narration.narrate,
        question=prompts.question,
        offer=steps.offer,
        layout=scenes.layout,
        cards=reference.entries,
        hand=prompts.hand,
        deeds=("dig",),
        why_not=prompts.why_not,
        teaching=TEACHING,
        hand_scene=scenes.hand,
        story=scenes.story,
    ),
    ai=AI,
    badges=BADGES,
)
