"""What the bot needs to know of a game: its rules, its words and its computer player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

from games.api.ai import Ai
from games.api.badges import Badge
from games.api.daily import Daily
from games.api.engine import Engine, Event, Move, State, View
from games.api.house_cards import HouseCards
from games.api.loadout import Loadout
from games.api.options import Option, Options, Value, carried_over, is_as_written, resolve
from games.api.ui import CardEntry, Ui


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, Move, View, Event]):
    name: str  # as it is typed, and stored
    title: str
    players: range
    options: Sequence[Option] = ()  # five at most, beside the two sets of rules
    retired_options: Mapping[str, Value] = field(default_factory=dict)  # see `carried_over`
    loadouts: Sequence[Loadout] = ()  # what people may bring to the table, such as a deck
    house_cards: HouseCards | None = None
    daily: Daily[State] = field(default_factory=Daily)
    badges: Sequence[Badge] = ()  # from the easiest to the hardest
    engine: Engine[State, Move, View, Event]
    ui: Ui[Move, View, Event]
    ai: Ai[State, Move, View, Event]
    # What `as-written` plays, if that is another game altogether. Its engine has the same version.
    original: "Game[Any, Any, Any, Any] | None" = None

    def under(self, options: Options) -> "Game[Any, Any, Any, Any]":
        """The game that a table with these options plays."""
        return self.original if self.original and is_as_written(options) else self

    @cached_property
    def cards(self) -> Sequence[CardEntry]:
        """The cards as they read under the standard rules."""
        return self.ui.cards(resolve(self.options, ""))

    def options_today(self, stored: Options) -> Options:
        """What a table's stored options come to in this version."""
        return carried_over(self.options, stored, self.retired_options)


AnyGame = Game[Any, Any, Any, Any]
