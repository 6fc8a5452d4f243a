"""Each badge is earned by one game, and missed by one that comes close."""

import pytest

from bot.community import badges
from bot.tables import awards
from games.bizarre.rules import events as bizarre
from games.bizarre.rules.cards import CARDS
from games.registry import GAMES
from games.usenet.rules import events as usenet
from games.wiki.rules import events as wiki
from tests.support.badges import held, lose, result_of, win
from tests.support.rigged import rig


def threw(*, led):
    return bizarre.Threw(0, [6, 6], 112, leads=True, led=led)


def wrote(*cards):
    return wiki.Wrote(0, "Toast", cards, is_new=True)


AOL, REVERT = usenet.CredChanged(0, 9, 8, by_aol=True), wiki.OfArticle("reverts", 0, "Toast")
BACKFIRED, SHRUGGED_OFF = bizarre.Flamed(0, 1, "lurk", 3), bizarre.Flamed(1, 0, "lurk", 3)
# The events that earn each feat for seat 0, and others that fall short.
FEATS = {
    "usenet-trog": (
        [usenet.Played(0, "trog", "mit", 1, in_answer=True)],
        [usenet.Played(0, "fart", "mit", 1, in_answer=True)],
    ),
    "usenet-aol": ([AOL, AOL], [AOL, usenet.CredChanged(0, 8, 7)]),
    "usenet-theft": ([usenet.OfPlayer("takes", 0)], [usenet.OfPlayer("takes nothing", 0)]),
    "usenet-comeback": ([usenet.CredChanged(0, 3, 1)], [usenet.CredChanged(0, 3, 2)]),
    "usenet-volley": (
        [usenet.OfPlayer("volleys", 0)],
        [usenet.Played(0, "fart", "mit", 0, in_answer=True), usenet.OfPlayer("volleys", 1)],
    ),
    "bizarre-ones": ([bizarre.Lurked(0)] * 6, [bizarre.Lurked(0)] * 5),
    "bizarre-defence": ([SHRUGGED_OFF] * 2, [SHRUGGED_OFF, bizarre.Flamed(1, 0, "post", 3)]),
    "bizarre-upset": ([BACKFIRED] * 2, [BACKFIRED, bizarre.Flamed(0, 1, "post", 3)]),
    "bizarre-volcano": ([bizarre.Drew(0, CARDS["volcano1"])], [bizarre.Drew(0, CARDS["flame1"])]),
    "bizarre-comeback": ([threw(led=False)], [threw(led=True)]),
    "wiki-approvals": (
        [wiki.OfQuestion("approves", 1, 0, "ga", "Toast")],
        [wiki.OfQuestion("approves", 0, 1, "a", "T"), wiki.OfQuestion("allows", 1, 0, "b", "T")],
    ),
    "wiki-reverts": ([REVERT] * 3, [REVERT, REVERT, wiki.OfArticle("snubs", 0, "Toast")]),
    "wiki-run": ([wrote("stub", "dyk", "start", "c")], [wrote("stub", "dyk", "start")]),
    "wiki-admin": (
        [wiki.OfCard("becomes", 0, "admin")],
        [wiki.OfCard("stands", 0, "admin"), wiki.OfCard("becomes", 0, "roll")],
    ),
    "wiki-comeback": ([wiki.Struck(0, "user", 3)], [wiki.Struck(0, "user", 2)]),
}  # fmt: skip


@pytest.mark.parametrize("game", GAMES)
def test_each_feat_is_missed_and_then_earned(chat, game):
    for badge in (badge for badge in GAMES[game].badges if badge.feat):
        enough, too_little = FEATS[badge.key]
        result_of(chat, badge.key, game, 1, too_little)
        if badge.win:
            result_of(chat, badge.key, game, 2, enough)
        assert badge.name not in held(chat, badge.key)
        result_of(chat, badge.key, game, 1 if badge.win else 2, enough)
        assert badge.name in held(chat, badge.key)


def test_each_first_win_and_then_all_three(chat):
    for game, name in (
        ("usenet", "Last Word"),
        ("bizarre", "Respected Oldbie"),
        ("wiki", "Notable"),
    ):
        lose(chat, "red", game)
        assert not {name, "Crossposter"} & held(chat, "red")
        win(chat, "red", game)
        assert name in held(chat, "red")
    assert "Crossposter" in held(chat, "red")


def test_games_finished_are_counted(chat):
    earned_at = {}
    for number in range(1, 51):
        lose(chat, "red")
        earned_at = dict.fromkeys(held(chat, "red"), number) | earned_at
    assert earned_at == {"Delurked": 1, "Regular": 10, "Terminally Online": 50}


@pytest.mark.parametrize(("name", "length"), [("Thread Hog", 3), ("Net Legend", 5)])
def test_a_streak_has_no_loss_in_it(chat, name, length):
    for outcome in [*[win] * (length - 1), lose, *[win] * (length - 1)]:
        outcome(chat, "red")
    assert name not in held(chat, "red")
    win(chat, "red", "wiki")
    assert name in held(chat, "red")


def test_stopping_a_game_against_computers_earns_nothing_and_breaks_a_streak(chat):
    win(chat, "red")
    win(chat, "red")
    for who in ("red", "blue"):
        chat.say(who, "new usenet", None)
        chat.play_round(table := chat.table(None, who), None, rounds=2)
        assert table.playing and not next(table.people())[1].yet_to_move
        chat.say(who, "stop", None)
        assert table.ended
    win(chat, "red")
    assert (held(chat, "red"), held(chat, "blue")) == ({"Delurked", "Last Word"}, set())


def test_a_walkover_a_leaver_and_the_tutorial_earn_nothing(chat):
    chat.deal("red", "blue")
    chat.say("blue", "leave")
    chat.duel("green", "blue")
    chat.say("red", "tutorial usenet", None)
    chat.play_out(chat.table(None, "red"), None)
    assert held(chat, "red") == held(chat, "blue") == set()
    assert held(chat, "green") == {"Delurked", "Last Word"}


def test_a_feat_outlives_a_restart_and_is_told_only_with_the_result(chat):
    table = chat.deal("red", "blue")
    rig(chat, table, "again fart", "fart", guarded=[1], windows="auto")
    chat.say("red", "play again")
    chat.restart()
    assert not held(chat, "red") and "Older Fart" not in " ".join(chat.channel)
    chat.say("blue", "leave")
    assert held(chat, "red") == {"Delurked", "Last Word", "Older Fart"}
    assert chat.channel[-1].count("badge") == 1
    assert " New badge for red: Older Fart (" in chat.channel[-1]


def test_a_badge_is_announced_once(chat):
    chat.duel("red", "blue")
    assert "New badge for red: Last Word (win at Usenet)." in chat.channel[-1]
    chat.duel("red", "blue")
    assert "badge" not in chat.channel[-1]


def test_a_stand_ins_feat_is_nobodys(chat):
    table = chat.deal("red", "blue")
    table.seats[0].lapses = 2
    awards.note_feats(table, [usenet.OfPlayer("takes", seat) for seat in (0, 1)])
    assert [seat.feats for seat in table.seats] == [(), ("usenet-theft",)]


def test_no_two_badges_share_a_key_or_a_name_and_all_fit_one_menu():
    every = badges.every()
    assert len({b.key for b in every}) == len({b.name for b in every}) == len(every) < 25


@pytest.mark.parametrize("setup", ["cred=1 level=random", "cred=1", "level=easy"])
def test_a_game_that_its_player_has_made_easy_earns_only_the_first_badge(chat, setup):
    wins = 0
    while wins < 3:
        chat.say("red", f"new usenet players=2 {setup}", None)
        chat.play_out(table := chat.table(None, "red"), None)
        wins += table.record.places[table.seat_at("test", "red")] == 1
    assert held(chat, "red") == {"Delurked"}
