"""All that an adapter may ask of the tables, and tell them. Commands go in by `dispatch.py`.

Adapters read and ask, and only `bot/` writes. Of a `Table` they may read what `READABLE` lists.

An adapter is woken when a table may have something to send. It asks what is due only when its
network can take more, so whatever has gone out of date by then is never sent. Catching up after a
restart is the same question with an older cursor.

A message is first *sent*, which lets the game go on, and later known to have *arrived*, which
moves the stored cursor. So a crash or a cut may repeat a line, but never loses one.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from bot import identities
from bot.addresses import Person, Place
from bot.community import saved_values
from bot.delivery import prompts
from bot.delivery.prompts import Prompt
from bot.tables import absence, lobby, lost_channels, seats
from bot.tables.host import Host
from bot.tables.table import Feed, Table
from games.api.text import Text, quoted
from storage.errors import StorageError
from storage.records import Channel, EventRecord

READABLE = {
    *("id", "game", "options", "slow", "solo", "name_on"),  # what it is
    *("in_lobby", "playing", "ended", "asked", "round_decision"),  # where it has got to
    *("seats", "people", "seat_at", "named"),  # who is at it
    *("feeds", "feeds_of"),  # where its news goes
}
_KEPT_SECONDS = 90 * 24 * 3600


class Progress(NamedTuple):
    """How far a table has got."""

    opened_at: float  # which tells it from a table of the same id in another database
    events: int
    moves: int
    turn: int  # 0 unless it is being played
    placed: bool  # it has ended with places


class Delivery:
    """One network's view of the tables."""

    def __init__(self, host: Host, network: str) -> None:
        self.network, self._host = network, host

    # The connection.

    @property
    def online(self) -> bool:
        return self.network in self._host.online

    def connected(self) -> None:
        self._host.connected(self.network)

    def disconnected(self) -> None:
        """Stop the clocks of this network's players until it is connected again."""
        self._host.disconnected(self.network)

    def rewind(self) -> None:
        """Make all that is unconfirmed due again after a cut, and every prompt."""
        for table in self.tables():
            self.interrupt(table)
            for feed in table.feeds(self.network):
                self.cut_off(feed)

    def refund_time(self) -> None:
        """Restart each quick decision, because the connection was dead before anyone knew."""
        for table in self.tables():
            for number, _ in table.people(self.network):
                if not table.slow and number in table.asked():
                    self._host.clocks.restart(table, number)

    # Tables.

    def tables(self) -> list[Table]:
        return self._host.tables_on(self.network)

    def table(self, table_id: int | None) -> Table | None:
        """Find a table, unless it has been settled."""
        return self._host.tables.get(table_id or 0)

    def table_in(self, place: Place) -> Table | None:
        return self._host.table_in(place)

    def tables_heard_in(self, key: str) -> list[Table]:
        """List the tables that have news for a channel or private chat, ended ones too."""
        return self._host.index.heard_in(self.network, key)

    def tables_of(self, address: str) -> list[Table]:
        return self._host.index.at_address(self.network, address)

    def progress(self, table: Table) -> Progress:
        record, turn = table.record, table.game.engine.turn(table.state) if table.playing else 0
        placed = bool(record.places)
        return Progress(record.opened_at, record.event_count, record.move_count, turn, placed)

    def wake(self, table: Table) -> None:
        if table.id in self._host.tables:
            self._host.wake(table)

    def seconds_left(self, table: Table, seat: int) -> float | None:
        """Return the time left for a decision, even if its clock has yet to start."""
        return self._host.clocks.seconds_to_decide(table, seat)

    def community_key(self, channel: Channel) -> str:
        return self._host.store.communities.get(channel.community).key

    def interrupt(self, table: Table) -> None:
        """Stop this network's clocks at a table until its players have their options again."""
        self._host.clocks.note_time_left(table)
        for number, seat in table.people(self.network):
            table.clock(number).reset()
            table.prompt_state(number).rewind(seat.cursor)

    # Channels. What cannot be saved now is found again when the network next looks.

    def communities(self) -> list[str]:
        """List the keys of this network's communities."""
        known = self._host.store.communities.every()
        return [each.key for each in known if each.network == self.network and each.key]

    def note_membership(self, community_key: str, *, present: bool) -> None:
        """Schedule a community's erasure when it removes the bot, or cancel it on a return."""
        store = self._host.store
        community = store.communities.find(self.network, community_key)
        # The host's own order is dated 0, and stands.
        if community and (community.erase_at if present else community.erase_at is None):
            with suppress(StorageError), store.transaction():
                store.erasure.schedule(
                    community.id, None if present else time.time() + _KEPT_SECONDS
                )

    def channels_of(self, community_key: str) -> set[str]:
        """List the keys of the channels that a table, a link or a house rule names."""
        community = self._host.store.communities.find(self.network, community_key)
        return lost_channels.remembered(self._host, community) if community else set()

    def channel_closed(self, key: str) -> None:
        """End play in a channel, but keep its link and house rules in case it opens again."""
        with suppress(StorageError):
            lost_channels.close(self._host, self.network, key)

    def channel_deleted(self, community_key: str, key: str) -> None:
        with suppress(StorageError):
            if community := self._host.store.communities.find(self.network, community_key):
                lost_channels.forget(self._host, community, key)

    # People.

    def follow(self, before: Person, after: Person) -> bool:
        """Move a person to a new nick, host or account. False if that cannot be saved now."""
        try:
            identities.follow(self._host, before, after)
        except StorageError as error:
            self._host.database.note_failure(error)
            return False
        return True

    def departed(self, address: str, *, by_netsplit: bool = False) -> None:
        if by_netsplit:
            for table, seat in self._seats(address):
                self._host.clocks.excuse(table, seat)
            return
        with suppress(StorageError):  # it is tried again at the deal
            for table in self.tables_of(address):
                lobby.remove_gone(self._host, table)
            for table, seat in self._seats(address):
                absence.note_departure(self._host, table, seat)

    def returned(self, address: str, *, reconnected: bool = False) -> None:
        """Welcome a player back. One who has `reconnected` is sent their prompt again."""
        for table, seat in self._seats(address):
            self._host.clocks.welcome_back(table, seat)
            with suppress(StorageError):  # `hand` brings them back as well
                absence.note_return(self._host, table, seat)
            if reconnected:
                table.prompt_state(seat).repeat()

    def wants_notices(self, person: Person) -> bool:
        known = self._host.identify(person)
        return bool(known and saved_values.wants_notices(self._host.store, known.id))

    # Messages that the network will come back to, after a restart too.

    def inbox(self, address: str) -> str:
        """Return where the network takes a person's private messages, if that has been saved."""
        known = self._host.store.people.find(self.network, address)
        return self._host.store.people.inbox(known.id) if known else ""

    def save_inbox(self, address: str, inbox: str) -> None:
        if known := self._host.store.people.find(self.network, address):
            with self._host.store.transaction():
                self._host.store.people.set_inbox(known.id, inbox)

    def private_message(self, table: Table, address: str, purpose: str) -> str:
        """Return the id of the private message that was saved for this purpose, if any."""
        known = self._host.store.people.find(self.network, address)
        return self._host.store.people.private_message(table.id, known.id, purpose) if known else ""

    def save_private_message(self, table: Table, address: str, purpose: str, id_: str) -> None:
        """Save a message's id with its person, for `forget`, until the table is settled."""
        people = self._host.store.people
        if not table.record.settled and (known := people.find(self.network, address)):
            with suppress(StorageError), self._host.store.transaction():  # it is safe to lose
                people.set_private_message(table.id, known.id, purpose, id_)

    def save_bookmark(self, feed: Feed, id_: str) -> None:
        """Save the id of the table's own message in a channel."""
        if feed.channel.bookmark != id_:
            feed.channel.bookmark = id_
            self._host.save_quietly(feed.table)

    def ping(self, feed: Feed) -> str:
        """Return the id of the message that calls a feed's players, if there is one."""
        chat = feed.channel
        return self.private_message(feed.table, chat.key, "ping") if feed.private else chat.ping

    def save_ping(self, feed: Feed, id_: str) -> None:
        if feed.private:
            self.save_private_message(feed.table, feed.channel.key, "ping", id_)
            return
        feed.channel.ping = id_
        if id_:  # that it has gone can wait for the next move
            self._host.save_quietly(feed.table)

    def mark_pinged(self, table: Table, seat: int) -> None:
        table.seats[seat].pinged = table.seats[seat].decision

    # A channel's news.

    def news(self, feed: Feed, start: int | None = None) -> list[EventRecord]:
        """Return the events that a feed may hear, from `start` or from where it has got to."""
        events = self.recent(feed.table, None, feed.sent if start is None else start)
        if feed.channel.role == "quiet":
            return [event for event in events if event.kind == "result"]
        return events

    def recent(self, table: Table, seat: int | None, start: int) -> list[EventRecord]:
        """Return the events from `start` that the public, or a seat's holder, may hear."""
        took_over = (each.events for each in table.record.handovers if each.seat == seat)
        events = self._host.events(table, max(0, start, *took_over))
        heard = (e for e in events if e.seat in (None, seat) and e.kind != "unheard")
        return list(map(table.as_it_was, heard))

    def outcome(self, feed: Feed, seat: int) -> list[EventRecord]:
        """Return the unsent events of the last change, if there was a move since a seat's list."""
        table = feed.table
        if table.prompt_state(seat).shown_at == table.record.move_count:
            return []
        return self.news(feed, max(feed.sent, table.recent[0].number if table.recent else 0))

    def news_sent(self, feed: Feed, cursor: int) -> None:
        if feed.sent < cursor or feed.cut_off:
            feed.sent, feed.cut_off = max(feed.sent, cursor), False
            self._host.clocks.update(feed.table)

    def caught_up(self, feed: Feed) -> None:
        """Note that a feed has nothing left to hear, and so knows whose turn it is."""
        table = feed.table
        self.news_sent(feed, table.record.event_count)
        if any(ask.clock != "response" for ask in table.asked().values()):
            feed.called = table.game.engine.turn(table.state)

    def news_held(self, feed: Feed) -> None:
        """Note that news is being saved up to share a line, so computers need not wait."""
        if feed.held < feed.table.record.event_count:
            feed.held = feed.table.record.event_count
            self._host.clocks.update(feed.table)

    def news_arrived(self, feed: Feed, cursor: int) -> None:
        feed.channel.cursor = max(feed.channel.cursor, cursor)
        self.news_sent(feed, cursor)
        self._host.release_if_told(feed.table)

    def announced(self, feed: Feed, decision: int) -> None:
        """Note that a feed has been told who must answer out of turn."""
        feed.announced = decision

    def tell(self, feed: Feed, notice: Text) -> None:
        feed.tell(notice)

    def notices_sent(self, feed: Feed, notices: Iterable[Text]) -> None:
        for notice in list(notices):
            if notice in feed.notices:  # unless newer ones have pushed it out
                feed.notices.remove(notice)

    def notice_lost(self, feed: Feed, notice: Text) -> None:
        feed.notices.insert(0, notice)

    def cut_off(self, feed: Feed) -> None:
        """Mark a feed as out of reach. It will hear again whatever may not have arrived."""
        feed.sent, feed.announced = feed.channel.cursor, 0
        if not feed.cut_off:
            feed.cut_off = True
            if len(feed.table.feeds()) > 1:  # the others need wait for it no longer
                self._host.clocks.update(feed.table)

    def detour(self, table: Table, channel: Channel) -> None:
        """Send the news to each player in private, while the channel is shut to the bot."""
        for number, seat in table.people(self.network):
            if not any(feed.private for feed in table.feeds_of(number)):
                chat = seats.private_chat(seat, channel.name, channel.cursor)
                table.detours += (feed := Feed(table, -1, chat.cursor, detour=chat),)
                feed.tell(
                    f"I cannot speak in {quoted(channel.name)}, so we go on here until I can."
                )

    def end_detour(self, table: Table) -> None:
        table.detours = tuple(f for f in table.detours if f.channel.network != self.network)

    # A player's prompt.

    def due_prompt(self, table: Table, seat: int) -> Prompt | None:
        """Compose a prompt, if the player has something new to hear or to decide."""
        rationed = self._host.capabilities(self.network).rationed
        return prompts.due(self._host, table, seat, direct=rationed)

    def whole_prompt(self, table: Table, seat: int) -> Prompt:
        """Compose a prompt with every card held, whether or not anything is new."""
        return prompts.compose(self._host, table, seat, whole=True)

    def notes(self, table: Table, seat: int) -> list[Text]:
        """Return the answers to a player's commands that are waiting for their next prompt."""
        return list(table.prompt_state(seat).notes)

    def is_requested(self, table: Table, seat: int) -> bool:
        return table.prompt_state(seat).requested

    def opened_list(self, table: Table, seat: int) -> str:
        """Return the path of the list that a player has reached, in a move made step by step."""
        return table.prompt_state(seat).opened

    def prompt_sending(self, prompt: Prompt) -> None:
        """Note that a prompt is on its way. From now on, typed numbers refer to its list."""
        prompts.mark_sending(prompt)

    def prompt_sent(self, prompt: Prompt) -> None:
        table, seat = prompt.table, prompt.seat
        answered = prompt.decision != table.seats[seat].decision
        if not answered and not table.prompt_state(seat).awaits_list:
            self.start_clock(table, seat)

    def prompt_arrived(self, prompt: Prompt) -> None:
        seat = prompt.table.seats[prompt.seat]
        seat.cursor = max(seat.cursor, prompt.cursor)

    def prompt_lost(self, prompt: Prompt) -> None:
        """Make a prompt due again. Meanwhile the clock runs."""
        table, seat = prompt.table, prompt.seat
        table.prompt_state(seat).mark_lost(table.seats[seat].cursor)
        self.start_clock(table, seat)

    def hold_clocks(self, address: str) -> None:
        """Stop a player's clocks until the prompts that the network has put off are sent."""
        for table, seat in self._seats(address):
            self._host.clocks.restart(table, seat)

    def start_clock(self, table: Table, seat: int) -> None:
        """Start the clock of a player who has their options, or cannot be reached."""
        self._host.clocks.mark_prompted(table, seat)

    def _seats(self, address: str) -> Iterator[tuple[Table, int]]:
        for table in self.tables_of(address):
            if table.playing and (seat := table.seat_at(self.network, address)) is not None:
                yield table, seat
