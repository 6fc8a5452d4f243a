"""All that an adapter may ask of the tables, and tell them. Commands go in by `dispatch.py`.

An adapter is woken when a table may have something to send. It asks what is due only when its
network can take more, so whatever has gone out of date by then is never sent. Catching up after a
restart is the same question with an older cursor.

A message is first *sent*, which lets the game go on, and later known to have *arrived*, which
moves the stored cursor. So a crash or a cut may repeat a line, but never loses one.
"""

import time
from collections.abc import Iterator
from contextlib import suppress

from bot import identities
from bot.addresses import Person
from bot.community import saved_values
from bot.delivery import prompts
from bot.delivery.prompts import Prompt
from bot.tables import absence, lobby, lost_channels, seats
from bot.tables.host import Host
from bot.tables.table import Feed, Table
from games.api.text import quoted
from storage.errors import StorageError
from storage.records import Channel, EventRecord, Seat

_KEPT_SECONDS = 90 * 24 * 3600


class Delivery:
    """One network's view of the tables."""

    def __init__(self, host: Host, network: str, *, direct: bool = False) -> None:
        """`direct` is for a network on which every line is dear: see `prompts.compose`."""
        self.network, self._host, self._direct = network, host, direct

    # The connection.

    @property
    def online(self) -> bool:
        return self.network in self._host.online

    def connected(self) -> None:
        self._host.connected(self.network)

    def disconnected(self) -> None:
        """The clocks of this network's players stand until it is connected again."""
        self._host.disconnected(self.network)

    def rewind(self) -> None:
        """After a cut: all that is unconfirmed is sent again, and every prompt."""
        for table in self._host.tables_on(self.network):
            self.interrupt(table)
            for feed in table.feeds(self.network):
                self.cut_off(feed)

    def refund_time(self) -> None:
        """The connection was dead before anyone knew, so each quick decision begins again."""
        for table in self._host.tables_on(self.network):
            for number, _ in table.people(self.network):
                if not table.slow and number in table.asked():
                    self._host.clocks.restart(table, number)

    # Tables.

    def tables_heard_in(self, key: str) -> list[Table]:
        """All that have news for a channel or a private chat, even if they have ended."""
        return self._host.index.heard_in(self.network, key)

    def tables_of(self, address: str) -> list[Table]:
        return self._host.index.at_address(self.network, address)

    def is_hosted(self, table: Table) -> bool:
        return table.id in self._host.tables

    def wake(self, table: Table) -> None:
        self._host.wake(table)

    def seconds_left(self, table: Table, seat: int) -> float | None:
        """For a decision that is asked for, even if its clock has yet to start."""
        return self._host.clocks.seconds_to_decide(table, seat)

    def community_key(self, channel: Channel) -> str:
        return self._host.store.communities.get(channel.community).key

    def save_bookmarks(self, table: Table) -> None:
        self._host.save_quietly(table)

    def interrupt(self, table: Table) -> None:
        """Stop this network's clocks at a table until its players have their options again."""
        self._host.clocks.note_time_left(table)
        for number, seat in table.people(self.network):
            table.clock(number).reset()
            table.prompt_state(number).rewind(seat.cursor)

    # Channels. What cannot be saved now is found again when the network next looks.

    def communities(self) -> list[str]:
        """The keys of this network's."""
        known = self._host.store.communities.every()
        return [each.key for each in known if each.network == self.network and each.key]

    def note_membership(self, community_key: str, *, present: bool) -> None:
        """A community is erased 90 days after it has removed the bot, unless the bot is back."""
        store = self._host.store
        community = store.communities.find(self.network, community_key)
        # The host's own order is dated 0, and stands.
        if community and (community.erase_at if present else community.erase_at is None):
            with suppress(StorageError), store.transaction():
                store.erasure.schedule(
                    community.id, None if present else time.time() + _KEPT_SECONDS
                )

    def channels_of(self, community_key: str) -> set[str]:
        """The keys of those that a table, a link or a house rule names."""
        community = self._host.store.communities.find(self.network, community_key)
        return lost_channels.remembered(self._host, community) if community else set()

    def channel_closed(self, key: str) -> None:
        """Nobody can play there, though that may change. Its link and house rules are kept."""
        with suppress(StorageError):
            lost_channels.close(self._host, self.network, key)

    def channel_deleted(self, community_key: str, key: str) -> None:
        with suppress(StorageError):
            if community := self._host.store.communities.find(self.network, community_key):
                lost_channels.forget(self._host, community, key)

    # People.

    def follow(self, before: Person, after: Person) -> bool:
        """One connection has a new nick, host or account. False if that cannot be saved now."""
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
        """If they have `reconnected`, their client may have kept nothing of their last visit."""
        for table, seat in self._seats(address):
            self._host.clocks.welcome_back(table, seat)
            with suppress(StorageError):  # `hand` brings them back as well
                absence.note_return(self._host, table, seat)
            if reconnected:
                table.prompt_state(seat).repeat()

    def wants_notices(self, person: Person) -> bool:
        known = self._host.identify(person)
        return bool(known and saved_values.wants_notices(self._host.store, known.id))

    def inbox(self, seat: Seat) -> str:
        """Where the network takes private messages for a player, if that has been saved."""
        return self._host.store.people.inbox(self._person_at(seat))

    def save_inbox(self, seat: Seat, inbox: str) -> None:
        with self._host.store.transaction():
            self._host.store.people.set_inbox(self._person_at(seat), inbox)

    def private_message(self, table: Table, address: str, purpose: str) -> str:
        """The id of a private message that was saved for this purpose, if one was."""
        known = self._host.store.people.find(self.network, address)
        return self._host.store.people.private_message(table.id, known.id, purpose) if known else ""

    def save_private_message(self, table: Table, address: str, purpose: str, id_: str) -> None:
        """It is kept with the person, where `forget` finds it, until the table is settled."""
        people = self._host.store.people
        if not table.record.settled and (known := people.find(self.network, address)):
            with suppress(StorageError), self._host.store.transaction():  # it is safe to lose
                people.set_private_message(table.id, known.id, purpose, id_)

    # A channel's news.

    def news(self, feed: Feed, start: int | None = None) -> list[EventRecord]:
        """The events that it may hear, from `start` or else from where it has got to."""
        events = self.recent(feed.table, None, feed.sent if start is None else start)
        if feed.channel.role == "quiet":
            return [event for event in events if event.kind == "result"]
        return events

    def recent(self, table: Table, seat: int | None, start: int) -> list[EventRecord]:
        """The events from `start` that this seat may hear, or the public."""
        events = self._host.events(table, max(0, start))
        heard = (e for e in events if e.seat in (None, seat) and e.kind != "unheard")
        return list(map(table.as_it_was, heard))

    def news_sent(self, feed: Feed, cursor: int) -> None:
        if feed.sent < cursor or feed.cut_off:
            feed.sent, feed.cut_off = max(feed.sent, cursor), False
            self._host.clocks.update(feed.table)

    def news_held(self, feed: Feed) -> None:
        """It is being saved up to share a line, so the computers need not wait for it."""
        if feed.held < feed.table.record.event_count:
            feed.held = feed.table.record.event_count
            self._host.clocks.update(feed.table)

    def news_arrived(self, feed: Feed, cursor: int) -> None:
        feed.channel.cursor = max(feed.channel.cursor, cursor)
        self.news_sent(feed, cursor)
        self._host.release_if_told(feed.table)

    def cut_off(self, feed: Feed) -> None:
        """It cannot be reached. It will hear again whatever may not have arrived."""
        feed.sent, feed.announced = feed.channel.cursor, 0
        if not feed.cut_off:
            feed.cut_off = True
            if len(feed.table.feeds()) > 1:  # the others need wait for it no longer
                self._host.clocks.update(feed.table)

    def detour(self, table: Table, channel: Channel) -> None:
        """The channel is shut to the bot, so its players are told the news in private."""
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
        """A prompt, if the player has something new to hear or to decide."""
        return prompts.due(self._host, table, seat, direct=self._direct)

    def whole_prompt(self, table: Table, seat: int) -> Prompt:
        """With every card held, whether or not anything is new."""
        return prompts.compose(self._host, table, seat, whole=True)

    def prompt_sending(self, prompt: Prompt) -> None:
        """It is on its way: from now on, typed numbers refer to its list."""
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
        """It falls due again, and meanwhile the clock runs."""
        table, seat = prompt.table, prompt.seat
        table.prompt_state(seat).mark_lost(table.seats[seat].cursor)
        self.start_clock(table, seat)

    def hold_clock(self, table: Table, address: str) -> None:
        """The network has put off a player's prompt, so their clock waits until it is sent."""
        if table.playing and (seat := table.seat_at(self.network, address)) is not None:
            self._host.clocks.restart(table, seat)

    def start_clock(self, table: Table, seat: int) -> None:
        """The player has their options, or cannot be reached: either way, others must not wait."""
        self._host.clocks.mark_prompted(table, seat)

    def _seats(self, address: str) -> Iterator[tuple[Table, int]]:
        for table in self.tables_of(address):
            if table.playing and (seat := table.seat_at(self.network, address)) is not None:
                yield table, seat

    def _person_at(self, seat: Seat) -> int:
        """It is not `seat.person` if `iam` has brought the seat from another network."""
        known = self._host.store.people.find(seat.network, seat.address)
        return known.id if known else seat.person or 0
