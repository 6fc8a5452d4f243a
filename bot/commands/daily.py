"""The `daily` command: one deal a day for a whole community, and one try at it for each person."""

from contextlib import suppress

from bot.addresses import Person, Place
from bot.commands.daily_today import Today, deal_of, game_of, streak_of, today_for, try_of
from bot.commands.leaderboard import TOP
from bot.commands.opening import open_table, shuffling
from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import own_identity
from bot.community import bans
from bot.community.house_rules import HouseRules
from bot.computers.levels import DEFAULT_LEVEL
from bot.delivery import prompts
from bot.tables import daily_results, seats
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.daily import WIN
from games.api.game import AnyGame
from games.api.options import resolve
from games.api.ranking import rank
from games.api.text import (
    Mark,
    Refusal,
    Text,
    counted,
    echo,
    fold,
    heading,
    marked,
    quoted,
    strong,
    typed,
)
from games.registry import GAMES
from storage.records import DailyDeal, DailyStanding, DailyTry, Identity

_HELP = ("help", "score", "scoring", "rules", "par")
_PAR = "Par is what the best computer scored in your seat."
_WEEK = 7


def daily(host: Host, request: Request) -> Reply:
    if fold(request.words) not in ("", "top", *_HELP):
        raise Refusal(f"Say {typed('daily')} or {typed('daily top')}, not {echo(request.words)}.")
    identity = own_identity(host, request)
    today = today_for(host, request, identity)
    deal = deal_of(host, today)
    attempt = try_of(host, identity, today, deal) if identity else None
    if fold(request.words) in _HELP:
        return Reply(
            (f"Today's is {today.game.title}. {daily_results.scoring(today.game)} {_PAR}",)
        )
    if request.words:
        return _top(host, today, identity, deal, tried=bool(attempt))
    if attempt:
        return _again(host, request, today, attempt)
    _check_allowed(host, request, today, identity, deal)
    if not (deal := deal or host.store.dailies.spare(today.game.name)):
        return _keep_waiting(host, request, today.game)
    table = _begin(host, request, today, deal)
    for day in (today.day, today.day + 1):  # for the next community, and for tomorrow
        host.daily_dealer.order(game_of(day).name)
    return _sent(request, table)


def _check_bans(host: Host, identity: Identity, today: Today) -> None:
    if any(bans.is_banned(host.store, identity, community) for community in today.members):
        raise Refusal("A moderator has banned you from the tables here. Take it up with them.")


def _keep_waiting(host: Host, request: Request, game: AnyGame) -> Reply:
    if request.buttons:  # a panel can appear in a channel only in answer to a tap
        host.daily_dealer.order(game.name)
        return Reply((f"I am shuffling. Give me a few seconds, then try {typed('daily')} again.",))
    host.daily_dealer.when_dealt(game.name, request.person, lambda: _retry(host, request))
    return Reply(("I am shuffling. Your daily comes in private in a few seconds.",))


def _retry(host: Host, request: Request) -> None:
    with suppress(Refusal):  # which they will hear if they ask again
        daily(host, request)


def _check_allowed(
    host: Host, request: Request, today: Today, identity: Identity | None, deal: DailyDeal | None
) -> None:
    person, place, house_rules = request.person, request.place, HouseRules.of(today.community)
    if (old := host.table_in(_own_place(person))) and old.traits.interrupts:
        raise Refusal(
            f"You are in the middle of a {'daily' if old.record.daily else 'tutorial'}. "
            f"{typed('hand')} shows it, and {typed('stop')} gives it up."
        )
    if not place.private and not house_rules.plays_in(place.key, place.parent):
        raise Refusal(f"I do not deal in this channel. {house_rules.describe('')}")
    if identity:
        _check_bans(host, identity, today)
    source = person.network, person.origin
    if (
        deal
        and person.origin
        and host.store.dailies.is_tried_from(deal.id, *source, by_a_guest=not person.guest)
    ):
        raise Refusal(f"Somebody from your user@host has had today's try. {today.next_one}")


def _again(host: Host, request: Request, today: Today, attempt: DailyTry) -> Reply:
    if attempt.score is not None:
        facts = daily_results.summary(host.store, attempt)
        return Reply((f"You have had today's try: {facts} {today.next_one}",))
    table, person = host.tables.get(attempt.table_id), request.person
    if not table or table.seat_at(person.network, person.address) is None:
        raise Refusal("You have begun today's daily elsewhere. Finish it there.")
    prompts.resend(host, table, 0, "You were in the middle of this one.")
    return _sent(request, table)


def _begin(host: Host, request: Request, today: Today, deal: DailyDeal) -> Table:
    game, person, place = GAMES[deal.game], request.person, request.place
    in_private = request._replace(place=_own_place(person))
    options = resolve(game.options, game.daily.options)
    with open_table(host, in_private, game, "daily", options, deal.seed) as change:
        table = change.table
        table.record.daily = deal.id
        home = today.community
        home = host.store.communities.enrol(home.network, home.key, home.name)
        where = quoted(home.name)
        identity = host.enrol(person, home.id)
        _check_bans(host, identity, today)  # which may catch a guest who was unknown until now
        change.say(
            f"The daily in {where}: {strong(game.title)}. You get one try. A win scores over {WIN},"
            f" par is {deal.par}, and a hint costs {daily_results.HINT_COST}."
        )
        seats.deal(host, change, game.daily.players, DEFAULT_LEVEL)
        host.store.tables.save(table.record)  # which gives it its id
        host.store.dailies.keep_secret(deal.id, today.ends_at)
        near = request.nearby if place.private else [place]
        channel = next((p.key for p in near if p.community_key == home.key), "")
        who, streak = table.seats[0].person or 0, streak_of(host, identity, today)
        attempt = DailyTry(table.id, deal.id, who, home.id, today.day, channel, streak)
        host.store.dailies.begin(attempt)
    return table


def _own_place(person: Person) -> Place:
    return Place(person.network, person.address, "#daily")


def _sent(request: Request, table: Table) -> Reply:
    if request.place.private or request.buttons:
        return shuffling(table)
    return Reply(("Your daily is in our private chat.",))


def _top(
    host: Host, today: Today, asker: Identity | None, deal: DailyDeal | None, *, tried: bool
) -> Reply:
    dailies, day = host.store.dailies, today.day
    lines = [heading(f"Today's daily, {today.game.title}{f', par {deal.par}' if deal else ''}:")]
    lines += _ranked(dailies.standings(today.members, day, day), asker) or [
        "Nobody has finished it yet."
    ]
    week = dailies.standings(today.members, day - _WEEK + 1, day)
    if week and week != dailies.standings(today.members, day, day):
        lines += [heading("The last seven days:"), *_ranked(week, asker)]
    closing = today.next_one if tried else f"{typed('daily')} is your go."
    return Reply((*lines, closing), Audience.PUBLIC)


def _ranked(rows: list[DailyStanding], asker: Identity | None) -> list[Text]:
    """The first few, and the asker."""
    places = rank({row: row.score for row in rows})
    return [
        f"{marked(Mark.PLACE, f'{place}.')} {quoted(row.name)} {strong(str(row.score))}"
        + (f" ({counted(row.days, 'day')})" if row.days > 1 else "")
        for number, (row, place) in enumerate(places.items())
        if number < TOP // 2 or (asker and row.person == asker.rated_as)
    ]
