"""The one ruling for how a game ends and counts."""

import random
import re

import pytest

from bot import identities
from bot.history import export
from games.registry import GAMES
from tests.support.chat import NETWORK, person
from tests.support.rigged import rig

NEWCOMERS = ["red", "blue", "green", "al", "alice", "bo", "cy", "di"]


def places(table):
    return {seat.name: place for seat, place in zip(table.seats, table.record.places, strict=True)}


def with_a_computer(chat, *names, game="usenet"):
    chat.say(names[0], f"new {game}")
    for name in names[1:]:
        chat.say(name, "join")
    for line in ("addbot", "start"):
        chat.say(names[0], line)
    return chat.table()


def test_stopping_while_the_other_is_away_is_their_loss(chat):
    chat.play_round(table := chat.deal("red", "blue"))
    chat.walk_away(table, "blue")
    chat.say("red", "stop")
    assert chat.standings() == {"red": 1053, "blue": 947}
    assert "1st red 1053 (+53), 2nd blue (away) 947 (-53)" in chat.channel[-1]


def test_a_stand_in_wins_nothing_for_its_player(chat):
    table = rig(chat, chat.deal("red", "blue"), "risks", "risks")
    chat.walk_away(table, "blue")
    table.state.board.players[0].cred, table.state.hands[1] = 1, ["time"] * 5
    chat.play_round(table, rounds=50)
    assert table.game.engine.placings(table.state) == [2, 1]
    assert chat.standings() == {"red": 1053, "blue": 947}


def test_somebody_who_is_away_gains_nothing_when_the_other_leaves(chat):
    chat.play_round(table := chat.deal("red", "blue"))
    chat.walk_away(table, "blue")
    chat.say("red", "leave")
    assert chat.standings() == {"blue": 1000, "red": 947}
    assert "0 wins in 1 game" in chat.say("blue", "stats")


def test_a_stop_that_would_concede_warns_and_lets_the_rest_agree(chat):
    chat.play_round(table := chat.deal("red", "blue", "green"))
    chat.say("blue", "stop")
    chat.say("green", "stop")
    assert "costs nothing if red will say stop too" in chat.channel[-1]
    chat.say("red", "stop")
    assert (table.record.status, chat.standings()) == ("abandoned", {})


def test_a_stop_warns_even_if_it_became_a_majority_by_somebody_leaving(chat):
    chat.play_round(table := chat.deal("red", "blue", "green", "al"))
    for who, line in (("red", "stop"), ("blue", "stop"), ("al", "leave"), ("red", "stop")):
        chat.say(who, line)
    assert (table.playing, "say it again" in chat.channel[-1]) == (True, True)


def test_a_request_to_stop_can_be_taken_back(chat):
    chat.play_round(table := chat.deal("red", "blue", "green"))
    for who, line in (("blue", "stop"), ("green", "stop"), ("blue", "stop UNDO")):
        chat.say(who, line)
    assert "asked to stop already" in chat.say("green", "stop")
    assert table.playing


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("rounds", [1, 6])
def test_a_request_to_stop_lapses_with_its_round(chat, game, rounds):
    table = chat.deal("red", "blue", game=game)
    chat.say("red", "stop")
    chat.play_round(table, rounds=rounds)
    chat.say("blue", "stop")
    assert table.playing
    chat.say("red", "stop")
    assert table.ended


@pytest.mark.parametrize("ending", ["stop", "moderator", "leave", "silence"])
def test_a_leavers_last_place_counts_however_the_game_ends(chat, ending):
    chat.play_round(table := with_a_computer(chat, "red", "blue"))
    chat.say("blue", "leave")
    if ending == "silence":
        chat.wait(3600)
    else:
        chat.mod("stop") if ending == "moderator" else chat.say("red", ending)
    assert (places(table)["blue"], chat.standings()["blue"]) == (3, 947)
    assert chat.standings()["red"] == (1000 if ending == "silence" else 1053)


def test_leaving_before_the_first_roll_is_a_loss_too(chat):
    chat.deal("red", "blue", "green", game="bizarre as-written")
    chat.say("blue", "leave")
    assert chat.table() is None
    assert chat.standings() == {"red": 1000, "green": 1000, "blue": 928}


def test_a_moderator_cannot_unseat_or_ban_their_way_out_of_a_loss(chat):
    chat.play_round(table := chat.deal("red", "blue"))
    for line in ("unseat blue", "ban blue"):
        assert "another moderator" in chat.mod(line, who="red")
    chat.say("red", "leave")
    assert (table.ended, chat.standings()) == (True, {"blue": 1053, "red": 947})


def test_a_weak_player_who_concedes_with_a_strong_one_gains_nothing(chat):
    for _ in range(15):
        chat.duel("green", "blue")
    before = chat.standings()
    chat.play_round(chat.deal("red", "blue", "green"))
    for who in ("blue", "green", "green"):
        chat.say(who, "stop")
    after = chat.standings()
    assert after["blue"] <= before["blue"]
    assert after["green"] < before["green"]
    assert after["red"] > 1000


def test_among_equals_gains_follow_places(chat):
    table = chat.deal(*NEWCOMERS, game="usenet round_cap=1")
    chat.rigged.add(table.id)
    for player, cred in zip(table.state.board.players, [9, 8, 7, 7, 5, 4, 3, 2], strict=True):
        player.cred = cred
    chat.play_round(table)
    assert table.record.places == [1, 2, 3, 3, 5, 6, 7, 8]
    ratings = [chat.standings()[seat.name] for seat in table.seats]
    assert ratings == sorted(ratings, reverse=True)
    assert (ratings[2] == ratings[3], len(set(ratings))) == (True, 7)


@pytest.mark.parametrize("game", GAMES)
def test_a_win_before_everyone_has_had_a_turn_earns_nothing(chat, game):
    for number in range(20):
        chat.deal("red", guest := f"~g{number}!g{number}@host", game=game)
        chat.say(guest, "leave")
    assert "earns nothing" in chat.channel[-1]
    assert "1000?, 1st, 0 wins in 0 games" in chat.say("red", "stats")
    assert chat.standings()["g19"] == 947


def test_outlasting_somebody_who_never_moved_earns_nothing(chat):
    table = with_a_computer(chat, "red", "~ghost")
    chat.walk_away(table, "ghost")
    chat.say("red", "stop")
    assert chat.standings() == {"red": 1000, "ghost": 947}


def test_whoever_has_gone_from_a_lobby_is_not_dealt_in(chat):
    chat.say("red", "new usenet")
    for who in ("blue", "green"):
        chat.say(who, "join")
    chat.gone.add("green")
    chat.say("red", "start")
    assert "green has gone. At the table: red, blue." in chat.channel
    assert {seat.name for seat in chat.table().seats} == {"red", "blue"}


def test_a_lobby_passes_on_from_an_opener_who_has_gone(chat):
    chat.say("red", "new usenet")
    chat.say("blue", "join")
    chat.gone.add("red")
    chat.say("blue", "stop")
    assert chat.channel[-1].startswith("blue calls it off.")


def test_a_slow_lobby_keeps_the_place_of_somebody_who_is_offline(chat):
    chat.gone.add("blue")
    assert chat.deal("red", "blue", game="usenet slow").rated


@pytest.mark.parametrize("again", ["~pest!p@lair", "~saint!p@lair", "saint!p@lair"])
def test_one_seat_a_game(chat, again):
    table = with_a_computer(chat, "red")
    chat.say("~pest!p@lair", "join")
    chat.mod("unseat pest")
    chat.restart()
    assert "one is the limit" in chat.say(again, "join")
    chat.say("blue", "join")
    assert chat.table().seat_at(NETWORK, "blue") is not None
    chat.play_out(table := chat.table())
    assert len(table.record.handovers) == 3


class Evening:
    """Rated games among four people, with every way of getting out of one."""

    def __init__(self, chat, seed):
        self.chat, self.rng = chat, random.Random(seed)
        self.who = {key: person(f"~{key}0!u{key}@h{key}") for key in ("qxa", "qxb", "qxc", "qxd")}
        self.asleep, self.renames = set(), 0

    def ratings(self):
        rows = export.standings(self.chat.host.store, overall=True)
        return {row["player"][:3]: (row["rating"], row["played"]) for row in rows}

    def say(self, key, line, **details):
        return self.chat.say(self.who[key], line, **details)

    def deal(self):
        chat, rng = self.chat, self.rng
        first, *others = rng.sample(list(self.who), rng.randint(2, 4))
        if rng.random() < 0.5 or "wants a rematch" not in self.say(first, "rematch"):
            self.say(first, f"new {rng.choice(list(GAMES))}")
        joined = {first}
        for key in others:
            if chat.table().in_lobby and rng.random() < 0.9:
                self.say(key, "join")
                joined.add(key)
        for line in ["addbot"] * rng.randint(0, 1) + ["start"]:
            self.say(first, line)
        assert {seat.name[:3] for _, seat in chat.table().people()} == joined
        return chat.table()

    def stir(self, table):
        """One thing happens. Returns who did it, if it was a player."""
        chat, rng = self.chat, self.rng
        key = rng.choice([seat.name[:3] for _, seat in table.people()])
        kinds = {"play": 60, "stop": 6, "leave": 1, "sleep": 2, "rename": 2, "login": 0.3}
        (kind,) = rng.choices([*kinds, "unseat", "moderate"], [*kinds.values(), 0.3, 2])
        if kind == "play":
            awake = [n for n in table.asked() if table.seats[n].name[:3] not in self.asleep]
            if not awake:
                chat.wait(30)
                return None
            key = table.seats[awake[0]].name[:3]
            self.say(key, f"play {rng.randint(1, max(1, len(table.prompt_state(awake[0]).shown)))}")
        elif kind == "sleep":
            self.asleep ^= {key}
            self.say(key, "table" if key in self.asleep else "hand")
        elif kind in ("rename", "login"):
            self.become(key, logs_in=kind == "login")
        elif kind == "unseat":
            chat.mod(f"unseat {self.who[key].name}")
            return None
        elif kind == "moderate":
            other = rng.choice(table.seats).name
            self.say(key, rng.choice(["stop", f"unseat {other}"]), moderator=True)
        else:
            self.say(key, kind)
        return key

    def become(self, key, logs_in):
        self.renames += 1
        before, name = self.who[key], f"{key}{self.renames}"
        after = before._replace(name=name)
        if before.guest:
            after = person(f"{'' if logs_in else '~'}{name}!{before.origin}")
        identities.follow(self.chat.host, before, after)
        self.who[key] = after
        self.chat.deliver()


@pytest.mark.parametrize("seed", range(8))
def test_no_way_out_of_a_game_pays(chat, seed):
    chat.host.store._db.conn.execute("pragma synchronous = off")
    evening, counted = Evening(chat, seed), 0
    for _ in range(25):
        before, table, stopped = evening.ratings(), evening.deal(), set()
        evening.asleep.clear()
        while table.playing:
            seats = {seat.name[:3]: number for number, seat in table.people()}
            stopped = {key for key, number in seats.items() if table.seats[number].stop_until}
            turns, actor = table.game.engine.turn(table.state), evening.stir(table)
            if actor:  # nobody is taken out of the game by another player
                assert len(list(table.people())) == len(seats)
        after = evening.ratings()
        seats = {seat.name[:3]: number for number, seat in table.people()}
        old = {key: before.get(key, (1000, 0)) for key in evening.who}
        gains = {key: after.get(key, (1000, 0))[0] - old[key][0] for key in evening.who}
        assert not any(gain for key, gain in gains.items() if key not in seats)
        if len(seats) < 2:
            continue
        left = {key for key, number in seats.items() if table.seats[number].has_left}
        away = {key for key, number in seats.items() if table.is_away(number)}
        if left == set(seats) and table.record.places:  # the last to leave walked out on nobody
            left.remove(min(left, key=lambda key: table.record.places[seats[key]]))
        assert all(gains[key] <= 0 for key in left | away)
        assert all(after[key][1] == old[key][1] + 1 for key in left)
        if not table.record.places:
            unanimous = set(seats) <= {*stopped, actor}
            assert not left
            assert away == set(seats) or unanimous or turns <= len(table.seats)
            continue
        counted += 1
        place = {key: table.record.places[number] for key, number in seats.items()}
        assert all(gains[key] <= 0 for key in seats if place[key] == max(place.values()))
        present = set(seats) - left - away
        assert all(place[gone] > place[here] for gone in left | away for here in present)
    assert counted >= 10
    assert len(evening.ratings()) == len(list(export.standings(chat.host.store, overall=True)))
    for key in ("qxa", "qxb"):
        assert key.encode() in chat.on_disk()
        assert "Forgotten" in evening.say(key, "forget me", where=None)
        assert not re.search(f"{key}\\d|[uh]{key}".encode(), chat.on_disk())
