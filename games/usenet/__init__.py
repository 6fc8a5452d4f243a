"""Usenet, the card game: run your rivals out of cred."""

from typing import get_args

from games.game import Game, Standing
from games.usenet import engine, heuristic, moves, narration, prompts, reference, scenes
from games.usenet.mind import MIND
from games.usenet.options import OPTIONS
from games.usenet.state import Event, Mode, Move, State, View, view
from games.usenet.teaching import TEACHING

GAME = Game[State, Move, View, Event](
    name="usenet",
    title="Usenet",
    credit="After the 1995 card game by Matthew E. Grossman and contributors.",
    minutes=10,
    players=range(2, 9),
    random_seating=True,
    version=2,
    options=OPTIONS,
    state_type=State,
    deal=engine.deal,
    waiting=moves.waiting,
    legal=moves.legal,
    variants=moves.variants,
    default=moves.default,
    leave=Move("leave"),
    standing=[
        Standing(
            "windows",
            "When you could answer a card: be asked, answer automatically, or always pass",
            {mode: Move("windows", choice=mode) for mode in get_args(Mode)},
        )
    ],
    apply=engine.apply,
    turn=lambda state: state.board.turn,
    still_in=lambda state: [s for s in state.board.still_in if not state.board.players[s].leaving],
    placings=lambda state: [player.place for player in state.board.players],
    view=view,
    summary=reference.SUMMARY,
    cards=reference.ENTRIES,
    computer_names=("Eliza", "Kremvax", "Shaney", "Archie", "Racter", "Veronica", "Parry"),
    narrate=narration.narrate,
    prompt=prompts.prompt,
    steps=prompts.steps,
    hand=prompts.hand,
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
