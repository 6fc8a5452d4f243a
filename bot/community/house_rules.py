"""A community's house rules: what `new` does there unless it is told otherwise."""

from typing import Literal

import msgspec
from msgspec import Struct

from bot.community.calendar import Calendar, zone_name
from games.api.game import AnyGame
from games.api.options import Options, resolve, still_known
from games.api.text import Text, listed, quoted
from games.registry import GAMES
from storage.records import Community, Link
from storage.store import Store

PACES = ("quick", "slow")


class HouseRules(Struct, omit_defaults=True):
    game: str = ""
    options: dict[str, str] = {}  # by game, as they are typed
    pace: str = "quick"
    pieces: bool = False  # people's own words on their pieces are shown
    # These name channels by key, and a thread goes by its channel unless it is named itself.
    only: dict[str, str] = {}  # if any, the bot plays nowhere else
    off: dict[str, str] = {}
    quiet: dict[str, str] = {}
    calendar: Calendar = Calendar()  # of the daily

    @classmethod
    def of(cls, community: Community | None) -> "HouseRules":
        """Read a community's, without any option that has since gone."""
        rules = msgspec.json.decode(community.house_rules, type=cls) if community else cls()
        rules.options = {
            name: kept
            for name, words in rules.options.items()
            if name in GAMES and (kept := still_known(GAMES[name].options, words))
        }
        return rules

    def options_for(self, game: AnyGame) -> Options:
        return resolve(game.options, self.options.get(game.name, ""))

    def encoded(self) -> str:
        return msgspec.json.encode(self).decode()

    def role(self, *keys: str) -> Literal["public", "quiet"]:
        return "public" if self.quiet.keys().isdisjoint(keys) else "quiet"

    def plays_in(self, *keys: str) -> bool:
        listed_here = not self.only or not self.only.keys().isdisjoint(keys)
        return listed_here and self.off.keys().isdisjoint(keys)

    def describe(self, game: str | None = None) -> Text:
        """Say what differs here, for one game or for all. Nothing, if nothing does."""
        parts = [f"the usual game is {self.game}"] if self.game else []
        parts += [
            f"{g} is played {self.options[g]}"
            for g in GAMES
            if g in self.options and game in (None, g)
        ]
        if game is None and self.calendar.zone != Calendar().zone:
            parts.append(f"the daily goes by {zone_name(self.calendar.zone)} time")
        if self.pace == "slow":
            parts.append("games are slow")
        if game is None and self.pieces:
            parts.append("people may name their pieces")
        for words, channels in (
            ("only in", self.only),
            ("not in", self.off),
            ("quiet in", self.quiet),
        ):
            if channels:
                parts.append(f"{words} {listed(map(quoted, channels.values()))}")
        return f"House rules: {'; '.join(parts)}." if parts else ""


def playing_with(store: Store, here: Link) -> list[Link]:
    """List this channel and those linked to it, less any in which the bot may not play."""
    linked = [link for link in store.links.circle(here.network, here.key) if link[:2] != here[:2]]
    return [
        link
        for link in (here, *linked)
        if HouseRules.of(store.communities.get(link.community)).plays_in(link.key, link.parent)
    ]
