"""What the bot needs to know of a game: its rules, its words and its computer player."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from games.api.ai import Ai
from games.api.badges import Badge
from games.api.daily import Daily
from games.api.engine import Engine, Event, Move, State, View
from games.api.house_cards import HouseCards
from games.api.loadout import Loadout
from games.api.options import Option
from games.api.ui import Ui


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, Move, View, Event]):
    name: str  # as it is typed, and stored
    title: str
    players: range
    options: Sequence[Option] = ()
    loadouts: Sequence[Loadout] = ()  # what people may bring to the table, such as a deck
    house_cards: HouseCards | None = None
    daily: Daily[State] = field(default_factory=Daily)
    badges: Sequence[Badge] = ()  # from the easiest to the hardest
    engine: Engine[State, Move, View, Event]
    ui: Ui[Move, View, Event]
    ai: Ai[State, Move, View, Event]


AnyGame = Game[Any, Any, Any, Any]
