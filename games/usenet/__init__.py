"""Usenet, the card game: run your rivals out of cred."""

from dataclasses import replace

from games.api.engine import WINDOWS, Engine
from games.api.game import Game
from games.api.ui import Ui
from games.usenet.ai.player import AI
from games.usenet.rules import engine, moves
from games.usenet.rules.cards import ADDED
from games.usenet.rules.options import OPTIONS
from games.usenet.rules.state import Move, State, view
from games.usenet.rules.upgrade import RETIRED_OPTIONS, upgrade
from games.usenet.ui import narration, offers, prompts, reference, rulebook, scenes
from games.usenet.ui.badges import BADGES
from games.usenet.ui.daily import DAILY
from games.usenet.ui.house_cards import HOUSE_CARDS
from games.usenet.ui.tutorial import TEACHING

# Here the rules answer for a player themselves, so they are told the choice.
_MODES = {mode: Move("windows", choice=mode) for mode in WINDOWS.values}

GAME = Game(
    name="usenet",
    title="Usenet",
    players=range(2, 9),
    options=OPTIONS,
    retired_options=RETIRED_OPTIONS,
    house_cards=HOUSE_CARDS,
    daily=DAILY,
    engine=Engine(
        state_type=State,
        version=3 + len(ADDED),  # older games are not replayed with a new card
        upgrade=upgrade,
        random_seating=True,
        deal=engine.deal,
        variants=moves.variants,
        leave=Move("leave"),
        preferences=[replace(WINDOWS, moves=_MODES, responses={})],
        turn=lambda state: state.board.turn,
        still_in=lambda state: [
            s for s in state.board.still_in if not state.board.players[s].leaving
        ],
        placings=lambda state: [player.place for player in state.board.players],
        waiting=moves.waiting,
        legal=moves.legal,
        default=moves.default,
        apply=engine.apply,
        view=view,
    ),
    ui=Ui(
        pitch="It is 1995. Flame your rivals with cards, set traps, and keep your cred.",
        credit="After the 1995 card game by Matthew E. Grossman and contributors.",
        minutes=lambda seats: rulebook.MINUTES[seats],
        offer=offers.offer,
        hand=offers.hand,
        rules=rulebook.topics,
        cards=reference.entries,
        house_cards=reference.house_entries,
        narrate=narration.narrate,
        question=prompts.question,
        why_not=prompts.why_not,
        teaching=TEACHING,
        layout=scenes.layout,
        hand_scene=scenes.hand,
        story=scenes.story,
    ),
    ai=AI,
    badges=BADGES,
)
