"""The Wikipedia trading card game: build articles, vandalize your rivals', reach 250 points."""

from games.game import Game
from games.wiki import (
    engine,
    heuristic,
    moves,
    narration,
    prompts,
    reference,
    scenes,
    shelf,
    steps,
    turns,
)
from games.wiki.mind import MIND
from games.wiki.options import OPTIONS
from games.wiki.state import Event, Move, State, View, view
from games.wiki.teaching import TEACHING

GAME = Game[State, Move, View, Event](
    name="wiki",
    title="The Wikipedia Trading Card Game",
    credit="After TomasBat's draft for Wikipedia's trading card game, Rules proposal 2.",
    minutes=15,
    players=range(2, 7),
    version=1,
    options=OPTIONS,
    state_type=State,
    kits=[shelf.KIT],
    deal=turns.deal,
    waiting=moves.waiting,
    legal=moves.legal,
    default=moves.default,
    leave=moves.LEAVE,
    apply=engine.apply,
    turn=lambda state: state.board.turns,
    still_in=lambda state: sorted(state.board.still_in),
    placings=lambda state: [player.place for player in state.board.players],
    view=view,
    summary=reference.SUMMARY,
    cards=reference.ENTRIES,
    computer_names=("ClueBot", "SineBot", "Rambot", "Lsjbot", "SmackBot", "Cydebot", "XLinkBot"),
    narrate=narration.narrate,
    prompt=prompts.prompt,
    steps=steps.steps,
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
