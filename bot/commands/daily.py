"""The `daily` command: one deal a day for a whole community, and one try at it for each person."""

import logging
from functools import partial

from bot.addresses import Person, Place
from bot.commands.daily_today import ASK_THERE, Today, places_of, streak_of, today_for, try_of
from bot.commands.leaderboard import TOP
from bot.commands.opening import open_table, shuffling
from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import own_identity
from bot.community import bans, daily_marks
from bot.community.house_rules import HouseRules
from bot.computers.levels import DEFAULT_LEVEL
from bot.delivery import prompts
from bot.errors import report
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
from games.registry import GAMES, daily_game
from storage.records import DailyDeal, DailyStanding, DailyTry, Identity

log = logging.getLogger(__name__)

_HELP = ("help", "score", "scoring", "rules", "par")
_PAR = "Par is what the best computer scored in your seat."
_WEEK = 7


def daily(host: Host, request: Request) -> Reply:
    if fold(request.words) not in ("", "top", *_HELP):
        raise Refusal(f"Say {typed('daily')} or {typed('daily top')}, not {echo(request.words)}.")
    identity = own_identity(host, request)
    today = today_for(host, request, identity)
    attempt = try_of(host, identity, today) if identity else None
    if fold(request.words) in _HELP:
        return Reply(
            (f"Today's is {today.game.title}. {daily_results.scoring(today.game)} {_PAR}",)
        )
    if request.words:
        return _top(host, today, identity, tried=bool(attempt))
    if attempt:
        return _again(host, request, today, attempt)
    channel = _check_allowed(host, request, today, identity)
    if not (deal := today.deal or host.store.dailies.spare(today.game.name)):
        return _keep_waiting(host, request, today.game)
    table = _begin(host, request, today, deal, channel)
    for day in (today.day, today.day + 1):  # for the next community, and for tomorrow
        host.daily_dealer.order(daily_game(day).name)
    return _sent(request, table)


def _keep_waiting(host: Host, request: Request, game: AnyGame) -> Reply:
    if request.buttons:  # a panel can appear in a channel only in answer to a tap
        host.daily_dealer.order(game.name)
        return Reply((f"I am shuffling. Give me a few seconds, then try {typed('daily')} again.",))
    host.daily_dealer.when_dealt(game.name, request.person, partial(_go_on, host, request))
    return Reply(("I am shuffling. Your daily comes in private in a few seconds.",))


def _go_on(host: Host, request: Request, dealt: bool) -> None:
    """Give somebody who has waited their daily, or tell them why not."""
    trouble = f"I could not deal your daily, and your try is unused. Say {typed('daily')} again."
    try:
        if dealt:
            daily(host, request)
            return
    except Refusal as refusal:
        trouble = str(refusal)
    except Exception as error:
        report(log, "A daily could not begin", error)
    host.announce(request.person.network, request.person.address, trouble)


def _check_allowed(host: Host, request: Request, today: Today, identity: Identity | None) -> Place:
    """Refuse somebody who may not begin a try, or return the channel that it belongs to."""
    person, place, house_rules = request.person, request.place, HouseRules.of(today.community)
    if (old := host.table_in(_own_place(person))) and old.traits.interrupts:
        raise Refusal(
            f"You are in the middle of a {old.record.kind}. "
            f"{typed('hand')} shows it, and {typed('stop')} gives it up."
        )
    if not (there := [p for p in places_of(request) if p.community_key == today.community.key]):
        raise Refusal(ASK_THERE)
    if not place.private and not house_rules.plays_in(place.key, place.parent):
        raise Refusal(f"I do not deal in this channel. {house_rules.describe('')}")
    bans.check(host.store, person, today.members)
    if identity:
        seats.check_room(host, identity)
    if person.guest and _is_an_accounts_nick(host, person):
        raise Refusal("That nick's daily belongs to an account. Log in, or take another nick.")
    if today.deal and daily_marks.has_tried(host.store, person, today.deal.id):
        who = "Somebody with your nick or your user@host has" if person.origin else "You have"
        raise Refusal(f"{who} had today's try. {today.next_one}")
    return there[0]


def _is_an_accounts_nick(host: Host, guest: Person) -> bool:
    """Whether an account plays the daily under this nick, whose try a guest must not use up."""
    name = fold(guest.name)
    return any(
        host.store.dailies.tries_of([other.id], 0)
        for other in host.store.people.ever_named(name)
        if (other.network, other.guest, fold(other.name)) == (guest.network, False, name)
    )


def _again(host: Host, request: Request, today: Today, attempt: DailyTry) -> Reply:
    if attempt.score is not None:
        facts = daily_results.summary(host.store, attempt)
        return Reply((f"You have had today's try: {facts} {today.next_one}",))
    table, person = host.tables.get(attempt.table_id), request.person
    if not table or table.seat_at(person.network, person.address) is None:
        raise Refusal("You have begun today's daily elsewhere. Finish it there.")
    prompts.resend(host, table, 0, "You were in the middle of this one.")
    return _sent(request, table)


def _begin(host: Host, request: Request, today: Today, deal: DailyDeal, place: Place) -> Table:
    game, person, dailies = GAMES[deal.game], request.person, host.store.dailies
    in_private = request._replace(place=_own_place(person))
    options = resolve(game.options, game.daily.options)
    with open_table(host, in_private, game, "daily", options, deal.seed) as change:
        table = change.table
        table.record.daily = deal.id
        home = today.community
        home = host.store.communities.enrol(home.network, home.key, home.name)
        identity = host.enrol(person, home.id)
        change.say(
            f"The daily in {quoted(home.name)}: {strong(game.title)}. You get one try."
            f" A win scores over {WIN}, par is {deal.par},"
            f" and a hint costs {daily_results.HINT_COST}."
        )
        seats.deal(host, change, game.daily.players, DEFAULT_LEVEL)
        host.store.tables.save(table.record)  # which gives it its id
        dailies.keep_secret(deal.id, today.ends_at)
        streak, where = streak_of(host, identity, today), (place.key, place.parent)
        dailies.begin(DailyTry(table.id, deal.id, identity.id, home.id, today.day, *where, streak))
        for each in (person, *(Person.of(host.store.people.get(id_)) for id_ in identity.ids)):
            daily_marks.leave(host.store, each, deal.id)
    return table


def _own_place(person: Person) -> Place:
    return Place(person.network, person.address, "#daily")


def _sent(request: Request, table: Table) -> Reply:
    if request.place.private or request.buttons:
        return shuffling(table)
    return Reply(("Your daily is in our private chat.",))


def _top(host: Host, today: Today, asker: Identity | None, *, tried: bool) -> Reply:
    day, deal = today.day, today.deal
    standings = partial(host.store.dailies.standings, today.community.id, today.members)
    rows, week = standings(day, day), standings(day - _WEEK + 1, day)
    # Each of two communities that were linked today may have had a deal of its own.
    others = {row.deal for row in rows} - {deal and deal.id}
    notes = {id_: f" ({daily_results.title(host.store.dailies.get(id_))})" for id_ in others}
    lines = [heading(f"Today's daily, {daily_results.title(deal) if deal else today.game.title}:")]
    lines += _ranked(rows, asker, notes) or ["Nobody has finished it yet."]
    if week and week != rows:
        lines += [heading("The last seven days:"), *_ranked(week, asker, {})]
    closing = today.next_one if tried else daily_results.INVITATION
    return Reply((*lines, closing), Audience.PUBLIC)


def _ranked(rows: list[DailyStanding], asker: Identity | None, notes: dict[int, str]) -> list[Text]:
    """List the first few and the asker, each with any note on their deal."""
    places = rank({row: row.score for row in rows})
    return [
        f"{marked(Mark.PLACE, f'{place}.')} {quoted(row.name)} {strong(str(row.score))}"
        + (f" ({counted(row.days, 'day')})" if row.days > 1 else notes.get(row.deal, ""))
        for number, (row, place) in enumerate(places.items())
        if number < TOP // 2 or (asker and row.person == asker.rated_as)
    ]
