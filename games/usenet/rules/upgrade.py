"""Brings a game that an earlier version stored under today's rules."""

from typing import Any

import msgspec

from games.api.options import Options, Value
from games.usenet.rules import effects
from games.usenet.rules.decks import CARDS
from games.usenet.rules.moves import PASS
from games.usenet.rules.options import FADE, Rules
from games.usenet.rules.paying import payers
from games.usenet.rules.state import State

_OFF_AS_WRITTEN = (
    "refill", "discard", "even_sites", "cold_start", "short_opening", "natural_aim", "traps",
    "own_turn_events", "keep_site", "mild_worm", "mild_lawyers", "punchy", "seat_ties",
)  # fmt: skip
RETIRED_OPTIONS: dict[str, Value] = dict.fromkeys(_OFF_AS_WRITTEN, False)
RETIRED_OPTIONS |= {"crowd": 0, "safe_sites": 0, "fade": 0, "lasting_archive": True}


def upgrade(stored: Any, options: Options) -> State:
    rules = Rules.of(options)
    pending = stored["board"].get("pending") or stored["board"].get("settling")  # its old name
    renewed = {"rules": msgspec.to_builtins(rules), "pending": pending}
    state = msgspec.convert(stored | {"board": stored["board"] | renewed}, State)
    for player in state.board.players:
        fading = [card for card in player.table if CARDS[card].goes is effects.lay_fading]
        turns = {card: min(player.counters.get(card, FADE), FADE) for card in fading}
        player.counters = {} if rules.as_written else turns
    for seat, answer in state.answers.items():
        if answer.verb == "play" and not payers(state.board, seat, answer.card):
            state.answers[seat] = PASS  # its cost has risen
    return state
