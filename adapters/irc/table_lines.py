"""What a table should say next on one network: news that is due, prompts, then private notes."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import chain
from weakref import WeakKeyDictionary

from adapters.irc import news_lines
from adapters.irc.formatting import labelled
from adapters.irc.messages import Piece, Recipient
from adapters.irc.news_lines import Fits
from adapters.irc.prompt_line import is_short, lesson, prompt_line
from adapters.irc.roster import Roster
from bot.delivery.interface import Delivery
from bot.delivery.prompts import Prompt
from bot.tables.table import Feed, Table
from games.api.text import Text
from storage.records import EventRecord

Next = tuple[Recipient, list[Piece]] | None


class TableLines:
    def __init__(
        self,
        delivery: Delivery,
        roster: Roster,
        reachable: Callable[[Recipient], object],
        fits: Callable[[Recipient, Text], bool],
        is_tight: Callable[[], bool],
    ) -> None:
        self._delivery, self._roster = delivery, roster
        self._reachable, self._fits, self._is_tight = reachable, fits, is_tight
        self._loop = asyncio.get_running_loop()
        # For each feed whose news is being kept back: when it falls due, and what that is from.
        self._kept: WeakKeyDictionary[Table, dict[int, tuple[float, object]]] = WeakKeyDictionary()
        self._lessons: WeakKeyDictionary[Table, dict[int, Text]] = WeakKeyDictionary()  # unsaid

    def next_pieces(self, table: Table) -> Next:
        delivery, network = self._delivery, self._delivery.network
        channels = [feed for feed in table.feeds(network) if not feed.private]
        if shut_out := bool(channels) and all(f.channel.key in self._roster.shut for f in channels):
            delivery.detour(table, channels[0].channel)
        else:
            delivery.end_detour(table)
        feeds = table.feeds(network)
        live = [feed for feed in feeds if self._reachable(_home(feed))]
        for feed in feeds:
            if feed not in live:
                delivery.cut_off(feed)
        joining = channels and not shut_out and not any(feed in live for feed in channels)
        if joining or (table.solo and not live):
            return None  # it is we who are away, so no clock starts

        asked = table.asked()
        people = sorted((seat for seat, _ in table.people(network)), key=lambda n: n not in asked)
        candidates = chain(
            (self._for_channel(feed) for feed in live if not feed.private),
            (self._for_player(table, seat, live, shut_out=shut_out) for seat in people),
        )
        return next(filter(None, candidates), None)

    def _for_channel(self, feed: Feed) -> Next:
        return (_home(feed), pieces) if (pieces := self._news(feed)) else None

    def _for_player(self, table: Table, seat: int, live: list[Feed], *, shut_out: bool) -> Next:
        player = Recipient(address=table.seats[seat].address)
        if not self._reachable(player):
            user = self._roster.find(player.address)
            # When we are shut out, we cannot tell who is there.
            if not shut_out and not (user and user.is_awaited):
                self._delivery.start_clock(table, seat)
            return None
        pieces = [piece for feed in live if _home(feed) == player for piece in self._news(feed)]
        pieces += self._prompt(table, seat, live)
        return (player, pieces) if pieces else None

    def _news(self, feed: Feed) -> list[Piece]:
        delivery, fits = self._delivery, partial(self._fits, _home(feed))
        tight = self._is_tight()
        if not (events := delivery.news(feed)):
            delivery.caught_up(feed)
        elif self._keeps(feed, events, fits, tight=tight):
            delivery.news_held(feed)
            return []
        return news_lines.pieces(delivery, feed, events, fits, tight=tight)

    def _keeps(self, feed: Feed, events: list[EventRecord], fits: Fits, *, tight: bool) -> bool:
        """Whether to keep news back. Each of a person's moves starts the wait again."""
        table, now, progress = feed.table, self._loop.time(), self._delivery.progress(feed.table)
        seconds = news_lines.seconds_to_keep(feed, events, progress.turn, fits, tight=tight)
        if not seconds:
            return False
        since = feed.sent, progress.moves if table.asked() else 0
        kept = self._kept.setdefault(table, {})
        if feed.number not in kept or kept[feed.number][1] != since:
            kept[feed.number] = now + seconds, since
            self._loop.call_later(seconds, self._delivery.wake, table)
        return now < kept[feed.number][0] - 0.01

    def _prompt(self, table: Table, seat: int, live: list[Feed]) -> list[Piece]:
        delivery = self._delivery
        if (prompt := delivery.due_prompt(table, seat)) is None:
            return []
        owed = self._lessons.setdefault(table, {})
        if prompt.dealing:
            owed[seat] = lesson(prompt)
        asked_for = delivery.is_requested(table, seat) or delivery.notes(table, seat)
        can_wait = not (prompt.choices or prompt.held or asked_for)
        # Only at an open table can a private note be of use before then.
        if can_wait and not (prompt.notes and table.game.ui.open_table and not self._is_tight()):
            return []  # until their next decision
        text = self._prompt_text(prompt, live)
        longer = f"{text} | {owed.get(seat)}"
        player = Recipient(address=table.seats[seat].address)
        roomy = self._fits(player, longer) and (is_short(longer) or not prompt.choices)
        taught = roomy and bool(owed.get(seat))

        def sending() -> None:
            delivery.prompt_sending(prompt)
            if taught:
                del owed[seat]

        return [
            Piece(
                longer if taught else text,
                sending=sending,
                sent=partial(delivery.prompt_sent, prompt),
                arrived=partial(delivery.prompt_arrived, prompt),
                lost=partial(delivery.prompt_lost, prompt),
            )
        ]

    def _prompt_text(self, prompt: Prompt, live: list[Feed]) -> Text:
        table, seat, delivery = prompt.table, prompt.seat, self._delivery
        outcome: list[Text] = []
        for feed in table.feeds_of(seat)[:1] if prompt.choices else ():
            if feed in live and not feed.private:
                outcome = news_lines.outcome(delivery.outcome(feed, seat), seat)
        text = prompt_line(prompt, outcome)
        address = table.seats[seat].address
        one_of_several = table.slow or len(delivery.tables_of(address)) > 1
        # Clients show a NOTICE that begins with a channel's name in that channel's window.
        by_notice = (user := self._roster.find(address)) and user.wants_notices
        return labelled(table, delivery.network, text) if one_of_several or by_notice else text


def _home(feed: Feed) -> Recipient:
    return Recipient(address=feed.channel.key) if feed.private else Recipient(feed.channel.key)
