"""Opening a table: a new one, a tutorial, or the last one again."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.addresses import Person, Place
from bot.commands import proposals, queueing
from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.commands.resolve import enrol_community, house_rules_of, last_table
from bot.community import bans
from bot.community.house_rules import PACES, HouseRules, playing_with
from bot.computers.levels import DEFAULT_LEVEL, LEVELS
from bot.tables import seats
from bot.tables.host import Host
from bot.tables.kinds import TRAITS
from bot.tables.table import Feed, Table, mention
from bot.tables.transaction import Change
from games.api.game import AnyGame
from games.api.options import AS_WRITTEN, PRESETS, Option, Options, departures, only, resolve
from games.api.text import Refusal, Text, call, fold, in_parts, listed, quoted, strong, typed, who
from games.registry import DEFAULT_GAME, GAMES, game_named
from storage.records import Channel, Kind, Link, Seat, TableRecord

SOLO_PLAYERS = 3
_CALLS_A_MESSAGE = 50  # their mentions fit in one on Discord


class ChannelTaken(Refusal):
    """Other people are playing here. Where there are threads, one of those would do."""


def shuffling(table: Table) -> Reply:
    return Reply(("Shuffling.",), Audience.RECEIPT, table, opened=True, seated=True, dealt=True)


def lobby_options(pace: str, level: str = DEFAULT_LEVEL) -> list[Option]:
    """List the options that a table in a channel takes beside its game's own."""
    return [
        Option("pace", pace, pace, "A slow game gives each decision hours.", PACES),
        _level(level),
    ]


def _level(level: str) -> Option:
    return Option("level", level, level, "How well the computers play.", LEVELS)


def usual_game(host: Host, request: Request) -> AnyGame | None:
    return GAMES.get(house_rules_of(host, request).game)


def solo_options(game: AnyGame) -> list[Option]:
    """List the options that a game in private takes beside its own."""
    return [
        Option("players", SOLO_PLAYERS, SOLO_PLAYERS, "Seats, yours included.", game.players),
        _level(DEFAULT_LEVEL),
    ]


def new(host: Host, request: Request) -> Reply:
    house_rules = house_rules_of(host, request)
    named, words = _split_game(request.words)
    game = named or GAMES.get(house_rules.game, DEFAULT_GAME)
    others = [typed(f"new {name}") for name in GAMES if name != game.name and not named]
    also = f"There is also {listed(others)}." if others else ""
    if request.place.private:
        options = resolve([*game.options, *solo_options(game)], words)
        _put_away_if_untouched(host, request.place)
        with open_table(host, request, game, "solo", options) as change:
            aim = change.table.game.ui.summary(change.table.options)[0]
            change.say(f"{strong(game.title)}, against computers. {aim} {also}".strip())
            seats.deal(host, change, int(options["players"]), str(options["level"]))
        return shuffling(change.table)
    usual = house_rules.options_for(game)
    options = resolve([*game.options, *lobby_options(house_rules.pace)], words, usual)
    kind: Kind = "slow" if options["pace"] == "slow" else "quick"
    with open_table(host, request, game, kind, options) as change:
        table = change.table
        table.record.level = str(options["level"])
    name = table.name_on("")
    join, start = (typed(f"{c} {name}" if table.slow else c) for c in ("join", "start"))
    advice = filter(
        None, [f"{join} to sit, {start} to deal.", also, proposals.reminder(host, request)]
    )
    opening = f"{who(0)} opens a table of {about(host, table)}."
    return _lobby_opened(host, table, in_parts(opening, " ".join(advice)))


def _put_away_if_untouched(host: Host, place: Place) -> None:
    """Close a solo game in which no move has been made, to make way for another."""
    table = host.table_in(place)
    if table and table.record.kind == "solo" and all(s.yet_to_move for _, s in table.people()):
        with host.changing(table) as change:
            change.end("abandoned", f"{table.game.title} is put away.")


def to_replay(host: Host, request: Request) -> tuple[Request, TableRecord | None]:
    """The game that `rematch` means, and the request as if it were made where that was played."""
    if request.table is None:
        place = request.place  # a new thread has had no game, so its channel's is meant
        outside = request._replace(place=place._replace(key=place.parent or place.key))
        return request, last_table(host, request) or last_table(host, outside)
    last, person = host.store.tables.find(request.table), request.person
    request = request._replace(table=None)
    if not (last and last.state):
        return request, None
    if TRAITS[last.kind].solo:
        return request._replace(place=Place.chat_with(person)), last
    if not request.place.private:
        return request, last
    for channel in last.channels:
        if channel.network == person.network and channel.community and channel.role != "gone":
            community = host.store.communities.get(channel.community)
            place = Place(person.network, channel.key, channel.name, community.key, community.name)
            return request._replace(place=place), last
    raise Refusal(f"Ask for that where the game was played. {typed('new')} starts one here.")


def open_rematch(host: Host, request: Request, last: TableRecord | None) -> Reply:
    identity = host.identify(request.person)
    own_ids = identity.ids if identity else []
    if not last or not any(seat.person in own_ids for seat in last.seats):
        raise Refusal(f"You were not at that game. {typed('new')} opens a table.")
    traits = TRAITS[last.kind]
    kind = "solo" if traits.solo else last.kind
    game = GAMES[last.game]
    options = resolve(game.options, "") if traits.scripted else game.options_today(last.options)
    with open_table(host, request, game, kind, options) as change:
        table = change.table
        table.record.level = last.level
        # People from the queue are seated already, and it is computers that make room for them.
        seated = {seat.person for seat in table.seats} | {*own_ids}
        called = [seat for seat in last.seats if seat.person and seat.person not in seated]
        spare = game.players[-1] - len(table.seats) - len(called)
        for seat in last.seats:
            if seat.level and spare > 0:
                seats.add(table, seats.seat_for_computer(table, seat.level, seat.name))
                spare -= 1
            elif seat in called:
                _invite(host, table, seat)
        if table.solo:
            change.say(f"{strong(game.title)} again.")
            seats.deal(host, change)
    if table.solo:
        return shuffling(table)
    opening = f"{who(0)} wants a rematch at {about(host, table)}."
    if calls := [call(number) for number, seat in table.people() if seat.invited]:
        advice = f"{listed(calls)}: {typed('join')} to accept, or {typed('leave')} to sit it out."
    else:
        advice = f"{typed('join')} to sit, {typed('start')} to deal."
    return _lobby_opened(host, table, in_parts(opening, advice))


def about(host: Host, table: Table) -> Text:
    game = table.game
    length = table.length
    if table.slow:
        length = f"slow: {host.config.tables.slow_hours:g} hours a decision"
    size = f"{game.engine.fewest(table.options)}-{game.players[-1]} players, {length}"
    level = [] if table.level == DEFAULT_LEVEL else [f"level={table.level}"]
    changes = " ".join([*departures(game.options, table.options), *level])
    return f"{strong(game.title)} ({'; '.join(filter(None, [size, changes]))})"


def suggest_options(host: Host, request: Request) -> list[Suggestion]:
    finished, _, last = request.words.rpartition(" ")
    named, words = _split_game(finished)
    game = named or usual_game(host, request) or DEFAULT_GAME
    return complete_options(game, f"{words} {last}", solo=request.place.private)


def complete_options(game: AnyGame, words: str, *, solo: bool = False) -> list[Suggestion]:
    finished, _, last = words.rpartition(" ")
    earlier = finished.split()
    known = [AS_WRITTEN, "level=hard", *([] if solo else ["pace=slow"])] + [
        f"{option.name}={option.spell(option.standard if option.values else not option.standard)}"
        for option in game.options
        if option.standard is not None
    ]
    wholes = [" ".join([*earlier, word]) for word in known if word.startswith(fold(last))]
    return [Suggestion(whole, whole) for whole in wholes]


@contextmanager
def open_table(
    host: Host, request: Request, game: AnyGame, kind: Kind, options: Options, seed: bytes = b""
) -> Iterator[Change]:
    """A change in which a table begins, with the asker in its first seat."""
    record = TableRecord(
        game=game.name,
        kind=kind,
        options=only(game.options, options),
        rules_version=game.engine.version,
        seed=seed or secrets.token_bytes(32),
        opened_at=time.time(),
    )
    place = request.place
    with host.changing(table := Table(record)) as change:
        record.community = enrol_community(host, request).id
        if not table.solo:
            record.channels = _channels(host, place, record.community)
        seats.add(table, seat := seats.seat_for_person(host, table, request.person))
        _check_community(host, table)
        check_channel(host, table, place)
        if table.solo:
            record.channels = [seats.private_chat(seat, place.name, 0)]
        queueing.seat_waiting(host, table)
        yield change


def channel_for(host: Host, link: Link) -> Channel:
    role = HouseRules.of(host.store.communities.get(link.community)).role(link.key, link.parent)
    return Channel(link.network, link.key, link.name, role, link.community)


def _channels(host: Host, place: Place, community: int) -> list[Channel]:
    """A new table's channels: this one, and all that are linked to it."""
    house_rules = HouseRules.of(host.store.communities.get(community))
    if place.obstacle:
        raise Refusal(place.obstacle)
    if not house_rules.plays_in(place.key, place.parent):
        raise Refusal(f"I do not deal in this channel. {house_rules.describe('')}")
    here = Link(place.network, place.key, place.name, community, place.parent)
    return [channel_for(host, link) for link in playing_with(host.store, here)]


def _check_community(host: Host, table: Table) -> None:
    # Slow tables do not count against a quick one, or a pile of them could shut every channel.
    others = [
        t for t in host.index.in_community(table.record.community) if table.slow or not t.slow
    ]
    if len(others) >= host.config.tables.per_community:
        raise Refusal("This community has as many tables as it may. Finish one first.")


def check_channel(host: Host, table: Table, place: Place) -> None:
    """Refuse a quick table unless it has its channels to itself."""
    if table.slow:
        return
    quick = [t for t in host.tables_in(place) if not t.slow and t is not table]
    taken = max(quick, key=lambda other: other.traits.interrupts, default=None)
    if taken and (taken.traits.interrupts or not table.traits.interrupts):
        advice = (
            f"{typed('join')} takes a seat." if taken.in_lobby else f"{typed('table')} shows it."
        )
        strangers = {seat.person for _, seat in table.people()}.isdisjoint(
            seat.person for _, seat in taken.people()
        )
        refusal = ChannelTaken if strangers and not table.id else Refusal
        raise refusal(f"There is a table here already. {advice} {typed('stop')} closes it.")
    for channel in table.record.channels[1:]:
        linked = host.index.in_channel(channel.network, channel.key)
        if any(not t.slow and t is not table for t in linked):
            raise Refusal(f"A game in the linked {quoted(channel.name)} must end first.")


def _invite(host: Host, table: Table, old: Seat) -> None:
    """Keep a place for somebody from the last game, unless they have gone or may not sit here."""
    known = host.store.people.get(old.person or 0)
    if not known.key or not table.feeds(known.network):
        return
    with suppress(Refusal):
        seat = seats.seat_for_person(host, table, Person.of(known))
        seat.invited = True
        if table.slow or not host.is_gone(table, seat):
            seats.add(table, seat)


def _lobby_opened(host: Host, table: Table, text: Text) -> Reply:
    if queued := [call(number) for number, seat in table.people() if number and not seat.invited]:
        text += f" Seated from the queue: {listed(queued)}."
    for feed in table.feeds():
        feed.tell(text)
        _call_watchers(host, feed)
    return Reply((), Audience.TABLE, table, opened=True, seated=True)


def _call_watchers(host: Host, feed: Feed) -> None:
    """Mention everybody who has asked with `notify`, and could come."""
    table, channel = feed.table, feed.channel
    seated = {seat.person for seat in table.seats}
    calls = [
        mention(person.key, person.name)
        for person in host.store.people.watching(channel.community)
        if seated.isdisjoint(person.ids)
        if not host.is_gone(table, Person.of(person))
        if not bans.is_banned(host.store, Person.of(person), channel.community)
    ]
    if calls and not host.limits.lobby_calls.spend(channel.community):
        first, *others = (
            f"You asked to be told: {', '.join(calls[start : start + _CALLS_A_MESSAGE])}."
            for start in range(0, len(calls), _CALLS_A_MESSAGE)
        )
        feed.notices[-1] += f" {first}"
        for more in others:
            host.announce(channel.network, channel.key, f"A table has opened. {more}")


def _split_game(words: str) -> tuple[AnyGame | None, str]:
    """The game that the first word names, unless that word is an option."""
    first, _, rest = words.replace(",", " ").lstrip().partition(" ")
    options = [option.name for game in GAMES.values() for option in game.options]
    known = [*PRESETS, *PACES, *LEVELS, *options]
    if not first or fold(first) in known or {"=", ":"} & {*first, rest[:1]}:
        return None, words
    return game_named(first), rest
