"""One deal a day, one try each, and a clock that is turned by hand."""

import asyncio
import os
import re
import signal
import time
from contextlib import closing
from datetime import datetime
from itertools import pairwise
from statistics import median
from unittest.mock import Mock
from zoneinfo import ZoneInfo

import pytest

from bot import identities
from bot.commands.dispatch import handle
from bot.commands.request import Request
from bot.computers.daily_deals import find_deal, play
from bot.config import Config
from bot.history.replay import replay
from bot.tables.daily_dealer import DailyDealer
from bot.tables.host import Host
from games.api.chance import QuickChance, SecretChance
from games.registry import GAMES
from storage.store import Store
from tests.support.chat import NETWORK, OTHER, Network, person, place
from tests.support.discord_world import options, tap, text
from tests.support.irc_user import eventually
from tests.support.process import flamewar

DAY = 24 * 3600
FIRST_DAYS = {"usenet": "2027-01-02", "bizarre": "2027-01-03", "wiki": "2027-01-04"}


class WallClock:
    def set(self, moment):
        self.now = datetime.fromisoformat(f"{moment}+00:00").timestamp()


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = WallClock()
    clock.set(f"{FIRST_DAYS['usenet']} 12:00")
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock


def begin(chat, who, where="#games"):
    before = set(chat.host.tables)
    answer = chat.say(who, "daily", where)
    if "shuffling" in answer:
        chat.wait(1)
    begun = set(chat.host.tables) - before
    assert len(begun) == 1, answer
    return chat.host.tables[begun.pop()]


def finish(chat, who, where="#games"):
    chat.play_out(table := begin(chat, who, where), None)
    return table


def abandon(chat, who, command="stop"):
    assert "Giving up scores 0" in chat.say(who, command, None)
    chat.say(who, command, None)


def give_up(chat, who):
    begin(chat, who)
    abandon(chat, who)
    return int(re.search(r"streak (\d+)", chat.heard["#games"][-1])[1])


def score(chat, where="#games"):
    return int(re.search(r"played the daily: (\d+)", chat.heard[where][-1])[1])


@pytest.mark.parametrize("game", FIRST_DAYS)
def test_the_same_moves_give_the_same_game_on_linked_networks(chat, clock, game):
    clock.set(f"{FIRST_DAYS[game]} 12:00")
    chat.link()
    here, there = finish(chat, "red"), finish(chat, f"blue@{OTHER}", "#far")
    assert here.game.name == game
    assert (here.record.state, here.record.places) == (there.record.state, there.record.places)
    points = score(chat)
    assert chat.heard["#games"][-1] == chat.heard["#far"][-1]
    assert re.search(
        rf"blue played the daily: {points} \(par \d+\), 1st of 2 today, streak 1",
        chat.heard["#far"][-1],
    )
    assert f"1. red {points} 1. blue {points}" in chat.say("green", "daily top")


def test_the_channel_hears_one_line_and_nothing_of_the_deal(chat):
    finish(chat, "red")
    (line,) = chat.heard["#games"]
    assert not re.search(r"[A-Z]{3}|wins|cred", line)


def test_each_community_has_its_own_deal(chat):
    assert begin(chat, "red").record.seed != begin(chat, "blue", "#other").record.seed


def test_more_draws_in_one_turn_change_no_other_turns_luck():
    def second_turn(draws_in_the_first):
        chance = SecretChance(b"seed")
        chance.begin_turn(1)
        for _ in range(draws_in_the_first):
            chance.below(6)
        chance.begin_turn(2)
        return [chance.below(6) for _ in range(20)]

    assert second_turn(1) == second_turn(7)


@pytest.mark.parametrize("ending", ["stop", "leave", "finish"])
def test_there_is_no_second_try(chat, ending):
    table = begin(chat, "red")
    chat.restart()
    assert chat.say("red", "daily") == "Your daily is in our private chat."
    assert list(chat.host.tables) == [table.id]
    table = chat.host.tables[table.id]
    chat.play_out(table, None) if ending == "finish" else abandon(chat, "red", ending)
    assert (score(chat) == 0) == (ending != "finish")
    chat.restart()
    for where in ("#games", None):
        again = chat.say("red", "daily", where)
        assert re.search(r"had today's try: \d+ .* TALK.BIZARRE, begins in 12 hours", again)
    assert not chat.host.tables


def test_stats_know_somebody_who_has_played_only_the_daily(chat):
    finish(chat, "red")
    answer = chat.say("blue", "stats red")
    assert f"Last daily: {score(chat)} (par" in answer
    assert "Delurked" in answer
    assert "called that has" in chat.say("blue", "stats <@123>")
    assert "✓ Delurked (finish a game); Regular" in chat.say("red", "badges list")


def test_the_score_is_explained_before_and_after(chat):
    assert "A win adds 100, and 3 for each round" in chat.say("red", "daily score")
    finish(chat, "red")
    assert "a hint costs 5" in chat.heard["red"][0]
    assert "A win adds 100" in chat.heard["red"][-1]


def test_a_rematch_is_another_deal(chat):
    table = finish(chat, "red")
    chat.say("red", "rematch", None)
    assert all(t.record.seed != table.record.seed for t in chat.host.tables.values())


def test_a_guest_gets_no_second_try_under_another_nick(chat):
    begin(chat, "~red!r@home")
    assert "has had today's try" in chat.say("~rouge!r@home", "daily")


def test_a_hint_costs_once_a_decision(chat):
    finish(chat, "red")
    unaided, table = score(chat), begin(chat, "blue")
    while not table.asked():
        chat.wait(1)
    chat.say("blue", "hint", None)
    chat.say("blue", "hint", None)
    chat.play_out(table, None)
    assert score(chat) == unaided - 5


def test_a_daily_leaves_a_game_of_ones_own_and_the_ratings_alone(chat):
    chat.say("red", "new wiki", None)
    (own,) = chat.host.tables.values()
    finish(chat, "red")
    assert own.playing
    assert not chat.standings()


def test_midnight_in_mid_game_counts_for_the_day_on_which_it_began(chat, clock):
    clock.set("2027-01-03 23:59")
    table = begin(chat, "red")
    clock.set("2027-01-04 00:01")
    assert "middle of a daily" in chat.say("red", "daily")
    chat.play_out(table, None)
    assert "Nobody has finished" in chat.say("blue", "daily top")
    assert give_up(chat, "red") == 2


def test_a_day_missed_ends_a_streak_and_the_week_adds_up(chat, clock):
    finish(chat, "red")
    first = score(chat)
    clock.now += DAY
    assert give_up(chat, "red") == 2
    clock.now += 2 * DAY
    assert give_up(chat, "red") == 1
    assert f"seven days: 1. red {first} (3 days)" in chat.say("red", "daily top")


@pytest.mark.parametrize("saturday", ["2027-03-27", "2027-10-30"])
def test_summer_time_gives_one_try_a_day(chat, clock, saturday):
    clock.set(f"{saturday} 12:00")
    clock.now -= 3 * DAY
    chat.mod("house timezone Europe/London")
    clock.set(f"{saturday} 01:00")
    streaks = []
    for _ in range(3 * 24 - 4):
        if "had today's try" not in chat.say("red", "daily"):
            chat.wait(1)
            abandon(chat, "red")
            streaks.append(int(re.search(r"streak (\d+)", chat.heard["#games"][-1])[1]))
            local = datetime.fromtimestamp(clock.now, ZoneInfo("Europe/London"))
            assert local.hour == 0 or len(streaks) == 1
        clock.now += 3600
    assert streaks == [1, 2, 3]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago", "kolkata", "UTC"])
def test_a_new_zone_gives_no_extra_try_and_breaks_no_streak(chat, clock, zone):
    assert give_up(chat, "red") == 1
    assert "After today's" in chat.mod(f"house timezone {zone}")
    chat.mod("house reset")
    begun = [clock.now - 12 * 3600]
    for _ in range(5 * 24):
        if "had today's try" not in chat.say("red", "daily"):
            chat.wait(1)
            abandon(chat, "red")
            begun.append(clock.now)
            assert f"streak {len(begun)}." in chat.heard["#games"][-1]
        clock.now += 3600
    assert all(20 * 3600 <= b - a <= 44 * 3600 for a, b in pairwise(begun))
    assert len(begun) >= 5


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Europe/Londn", "Did you mean Europe/London?"),
        ("new york", "midnight in America/New_York"),
        ("AMERICA/new_york", "midnight in America/New_York"),
        ("../../etc/passwd", "cannot tell which time zone"),
        ("GMT+3", "midnight in UTC+3"),
        ("utc \u22125:00", "midnight in UTC-5"),
        ("+0", "midnight in UTC"),
        ("Etc/GMT+3", "midnight in UTC-3"),
        *(
            (word, "Name its chief city")
            for word in ("PST", "BST", "IST", "EST", "UTC+5:30", "+20")
        ),
    ],
)
def test_time_zones_as_people_type_them(chat, typed, answer):
    assert answer in chat.mod(f"house timezone {typed}")


def test_only_a_moderator_sets_the_zone(chat):
    assert chat.send("red", "house timezone Paris").refused


def test_nothing_of_the_deal_is_exported_until_its_day_is_over(chat, clock):
    table = finish(chat, "red")
    late = begin(chat, "blue")
    for seconds in (0, 13 * 3600):  # and while somebody has yet to finish it
        clock.now += seconds
        for export in chat.exports():
            assert (export.seed, export.entries, export.moves, export.turns) == (None, [], [], None)
            assert list(replay(export)) == ["Nothing to check: this daily's day is not over."]
    chat.play_out(late, None)
    assert chat.exports()[0].seed == table.record.seed.hex()
    assert len(list(replay(chat.exports()[0]))) > 20


def test_nobody_else_can_read_a_dailys_log(chat):
    table = finish(chat, "red")
    for line in ("log", f"log {table.id}", "table", f"table {table.id}"):
        for where in ("#games", None):
            assert "plays" not in chat.say("blue", line, where)
            assert "plays" not in chat.say("blue", line, where, table=table.id)
        assert "plays" not in chat.say("red", line)


def test_forget_takes_a_person_off_the_list(chat):
    finish(chat, "red")
    chat.say("red", "forget me")
    assert "red" not in chat.say("blue", "daily top")


@pytest.mark.parametrize("name", FIRST_DAYS)
def test_a_deal_is_one_that_its_judge_wins_in_few_prompts(chat, name):
    deals = [find_deal(name, "normal") for _ in range(9)]
    outcomes = [play(GAMES[name], deal.seed, "normal", QuickChance(0)) for deal in deals]
    assert all(deal.par > 100 for deal in deals)
    assert median(outcome.prompts for outcome in outcomes) <= 30  # Usenet's is about 25


async def test_the_dealer_works_in_another_process(tmp_path, clock):
    clock.set(f"{FIRST_DAYS['wiki']} 12:00")
    host = Host(Store(tmp_path / "db"), Config(), asyncio.get_running_loop())
    host.attach(Network(NETWORK, Mock()))
    host.connected(NETWORK)
    reply = handle(host, Request(person("red"), place("#games"), "daily", ""))
    assert "shuffling" in reply.lines[0]
    await host.daily_dealer.served()
    assert [table.record.kind for table in host.tables.values()] == ["daily"]
    host.close()
    host.store.close()


async def test_on_discord_it_is_played_by_taps(world, members):
    red = members[0]
    for name in FIRST_DAYS:
        world.host.store.dailies.stock(name, *find_deal(name, "normal"))
    world.host.daily_dealer.order = lambda game: None
    await tap(red, (await red.slash(world.channel, "help")).response, "Today's daily")
    while options(panel := world.panel(red)):
        await tap(red, panel, options(panel)[0])
    assert "Your daily:" in text(panel)
    assert [text(message).count("played the daily") for message in world.public()] == [1]
    assert "🥇 red" in text((await tap(red, panel, "Standings")).response)
    [line], blue = world.public(), members[1]
    assert "/daily" not in text(line)
    await tap(blue, line, "Play the daily")
    assert options(world.panel(blue))
    assert [text(message) for message in world.public()] == [text(line)]


def test_the_terminal_gives_one_try(tmp_path):
    first = flamewar("play", "usenet", cwd=tmp_path, input=b"daily\n" + b"1\n" * 400)
    assert "Your daily: " in first.stdout
    assert "had today's try" in flamewar("play", cwd=tmp_path, input=b"daily\n").stdout


@pytest.mark.parametrize("order", [1, -1])
def test_logging_in_or_out_gives_no_second_try(chat, order):
    first, second = ["~red!r@home", "red!r@home"][::order]
    begin(chat, first)
    assert re.search("has had today's try|to an account", chat.say(second, "daily"))
    begin(chat, "blue!r@elsewhere")


def test_two_accounts_on_one_host_get_a_try_each(chat):
    assert begin(chat, "red!znc@bouncer") is not begin(chat, "blue!znc@bouncer")


@pytest.mark.parametrize(("zone", "hour"), [("Berlin", "23:30"), ("Los_Angeles", "01:00")])
def test_linking_across_zones_gives_no_try_breaks_no_streak_and_shows_no_deal(
    chat, clock, zone, hour
):
    clock.now -= 5 * DAY
    chat.mod(f"house timezone {zone}", "#far", f"op@{OTHER}")
    clock.set(f"2027-01-02 {hour}")
    finish(chat, "red")
    finish(chat, f"blue@{OTHER}", "#far")
    chat.link()
    for _ in range(24 * 2):
        if "had today's try" not in chat.say("red", "daily top") + chat.say("red", "daily"):
            break
        assert "had today's try" in chat.say(f"blue@{OTHER}", "daily", "#far")
        assert not any(export.seed for export in chat.exports())
        clock.now += 1800
    assert clock.now > datetime.fromisoformat(f"2027-01-02 {hour}Z").timestamp()
    chat.wait(1)
    abandon(chat, "red")
    finish(chat, f"blue@{OTHER}", "#far")
    assert ["streak 2" in line for line in chat.heard["#games"][-2:]] == [True, True]


def test_unlinking_in_mid_day_keeps_the_deal(chat):
    chat.link()
    table = finish(chat, f"red@{OTHER}", "#far")
    chat.mod("unlink")
    assert begin(chat, f"blue@{OTHER}", "#far").record.seed == table.record.seed


def test_only_the_first_of_two_tries_counts_once_the_lists_are_joined(chat):
    give_up(chat, "red")
    finish(chat, "red", "#other")
    chat.link("#games", "#other", "op")
    assert "1. red 0 " in chat.say("blue", "daily top")


def test_a_streak_survives_coming_back_from_another_host(chat, clock):
    for _ in range(2):
        give_up(chat, "~red!r@home")
        clock.now += DAY
    code = chat.code("~red!r@home")
    assert give_up(chat, "~red!r@train") == 1
    chat.say("~red!r@train", f"reclaim {code}", None)
    clock.now += DAY
    assert give_up(chat, "~red!r@train") == 4


def test_a_banned_guest_cannot_play_it_under_a_new_nick(chat):
    finish(chat, "blue")
    chat.duel("~pest!p@home", "blue")
    chat.mod("ban pest")
    assert "banned" in chat.say("~angel!p@home", "daily")


def test_a_restart_does_not_charge_again_for_a_hint(chat):
    table = begin(chat, "red")
    chat.say("red", "hint", None)
    chat.restart()
    chat.say("red", "hint", None)
    assert chat.host.tables[table.id].seats[0].hints == 1


async def test_the_dealer_carries_on_when_its_process_has_died(tmp_path):
    with closing(Store(tmp_path / "db")) as store, closing(DailyDealer(store)) as dealer:
        for game in ("wiki", "bizarre"):
            dealer.when_dealt(game, "red", lambda dealt: None)
            await dealer.served()
            assert store.dailies.spare(game)
            os.kill(dealer._worker.result(), signal.SIGKILL)
            await eventually(lambda: dealer._pool._broken)


def test_the_warning_against_giving_up_lapses(chat):
    table = begin(chat, "red")
    assert "Giving up scores 0" in chat.say("red", "stop", None)
    chat.wait(3 * 3600)
    abandon(chat, "red")
    assert table.ended


def forgets(chat):
    give_up(chat, "~mask!r@home")
    assert "Forgotten" in chat.say("~mask!r@home", "forget me", None)
    assert not re.search(b"mask|@home", chat.on_disk())
    return "~red!r@home"


def logs_in_and_is_cloaked(chat):
    give_up(chat, "~guest7!r@home")
    identities.follow(chat.host, person("~guest7!r@home"), person("red!r@cloak"))
    return "red!r@cloak"


def comes_back_cloaked(chat):
    give_up(chat, "~red!r@home")
    return "red!r@cloak"


def changes_username(chat):
    give_up(chat, "~red!r@home")
    return "~red!x@home"


def moves_and_forgets(chat):
    give_up(chat, "~red!r@home")
    chat.say("~al!a@train", f"reclaim {chat.code('~red!r@home')}", None)
    chat.say("~al!a@train", "forget me", None)
    return "~al!a@train"


def pairs_and_parts(chat):
    chat.link()
    code = re.search(r"iam (\w+) in", chat.say("red", "iam", None))[1]
    chat.say(f"rouge@{OTHER}", f"iam {code}", None)
    give_up(chat, "red")
    chat.say("red", "iam undo", None)
    return f"rouge@{OTHER}"


@pytest.mark.parametrize(
    "trick",
    [
        forgets,
        logs_in_and_is_cloaked,
        comes_back_cloaked,
        changes_username,
        moves_and_forgets,
        pairs_and_parts,
    ],
)
def test_no_change_of_name_gives_the_same_deal_again(chat, clock, trick):
    finish(chat, "green")
    who = trick(chat)
    where = "#far" if OTHER in who else "#games"
    chat.restart()
    assert "had today's try" in chat.say(who, "daily", where)
    begin(chat, "~blue!b@home")
    clock.now += DAY
    begin(chat, who, where)


def test_a_stranger_under_a_regulars_nick_does_not_take_their_try(chat, clock):
    give_up(chat, "red!r@cloak")
    clock.now += DAY
    assert "belongs to an account" in chat.say("~red!x@lair", "daily")
    assert give_up(chat, "red!r@cloak") == 2


@pytest.mark.parametrize("off", ["#games", "#far"])
def test_no_line_goes_to_a_channel_that_is_off(chat, off):
    chat.link("#games", "#far", "op")
    begin(chat, "red")
    chat.mod("house channel off", off)
    abandon(chat, "red")
    told = {where for where, lines in chat.heard.items() if "played the daily" in lines[-1]}
    assert told == {"#games", "#far"} - {off}


def test_somebody_who_is_banned_in_mid_game_is_neither_announced_nor_listed(chat):
    table = begin(chat, "troll")
    chat.mod("ban troll")
    chat.play_out(table, None)
    assert "does not count" in chat.heard["troll"][-1]
    assert "troll" not in " ".join([*chat.heard["#games"], chat.say("red", "daily top")])


def test_it_is_not_dealt_to_somebody_who_has_left_the_channel(chat, clock):
    give_up(chat, "red")
    clock.now += DAY
    assert "in one of its channels" in chat.say("red", "daily", None)
    for channel in ("#other", "#games"):
        chat.say("red", "daily", None, nearby=(place(channel),))
        chat.wait(1)
        abandon(chat, "red")
        assert f"The daily in {channel}" in " ".join(chat.heard["red"][-9:])
    assert [len(chat.heard[channel]) for channel in ("#games", "#other")] == [2, 1]


def test_a_try_can_be_voided_by_its_own_communitys_moderator(chat):
    table = finish(chat, "red")
    assert "no rated game" in chat.mod(f"void {table.id}", "#other")
    assert "another moderator" in chat.mod("void daily red", who="red")
    assert f"void {table.id} undo" in chat.mod("void daily Red")
    assert "Nobody has finished" in chat.say("blue", "daily top")
    assert "it was made void" in chat.say("red", "daily")
    chat.mod(f"void {table.id} undo")
    assert "1. red" in chat.say("blue", "daily top")


def test_stats_show_no_daily_from_an_unlinked_channel(chat):
    chat.duel("red", "blue", "#other")
    finish(chat, "red")
    for who, line in (("red", "stats"), ("blue", "stats red")):
        assert "Last daily" not in chat.say(who, line, "#other")
        assert "Last daily" in chat.say(who, line)


def test_whoever_waits_for_a_deal_is_told_if_it_cannot_come(chat):
    assert "shuffling" in chat.say("red", "daily")
    for who in ("red", "blue"):
        for _ in range(5):
            chat.say(who, "new slow")
    assert "5 tables" in chat.say("blue", "daily")
    chat.wait(1)
    assert "5 tables" in chat.heard["red"][-1]


@pytest.mark.logs_errors
async def test_whoever_waits_for_a_deal_is_told_if_the_worker_dies(tmp_path):
    with closing(Store(tmp_path / "db")) as store:
        host = Host(store, Config(), asyncio.get_running_loop())
        host.attach(Network(NETWORK, chat := Mock()))
        host.connected(NETWORK)
        handle(host, Request(person("red"), place("#games"), "daily", ""))
        os.kill(host.daily_dealer._worker.result(), signal.SIGKILL)
        await host.daily_dealer.served()
        host.close()
    ((_, to, words),) = [call.args for call in chat.hear.call_args_list]
    assert (to, "your try is unused" in words) == ("red", True)


def test_after_a_link_all_that_is_said_is_of_the_game_that_was_dealt(chat, clock):
    clock.now -= 5 * DAY
    chat.mod("house timezone Berlin", "#far", f"op@{OTHER}")
    clock.set("2027-01-02 23:30")
    here, there = finish(chat, "red").game, finish(chat, f"blue@{OTHER}", "#far").game
    chat.link()
    assert here is not there
    assert f"Today's is {here.title}" in chat.say("green", "daily score")
    listing = chat.say("green", "daily top")
    assert listing.startswith(f"Today's daily, {here.title}, par")
    assert re.search(rf"blue \d+ \({there.title}, par", listing)
    assert begin(chat, "green").game is here


def test_a_try_that_ends_after_midnight_is_not_called_todays(chat, clock):
    begin(chat, "red")
    clock.now += DAY
    abandon(chat, "red")
    assert re.search("an earlier day's daily: 0 .* 1st of 1 that day", chat.heard["#games"][-1])


def test_each_login_is_its_own_player_in_the_terminal(tmp_path):
    def sit(login, keys):
        return flamewar("play", cwd=tmp_path, input=keys, env={"USER": login}).stdout

    assert "Your daily: " in sit("ann", b"daily\nstop\nstop\ndeck save mine rough\n")
    other = sit("bob", b"deck\ndaily\nstop\nstop\n")
    assert "2 today" in other
    assert not re.search(r"Back to your game|\bmine\b", other)
    assert "Back to your game" in sit("ann", b"")
