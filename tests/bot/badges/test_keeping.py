"""Showing badges, wearing one, and what takes them away or carries them."""

import re

from tests.support.badges import held, lose, win
from tests.support.chat import OTHER


def test_stats_shows_the_badges_of_somebody_with_no_rating(chat):
    assert "Still to earn: Delurked (finish a game);" in chat.say("red", "stats", None)
    chat.play_out(chat.deal("red"))
    assert "New badge for red" in chat.channel[-1]
    for stats in (chat.say("red", "stats", None), chat.say("blue", "stats red")):
        assert re.match(r"red: .*o rating here.* Badges, \d of 24: Delurked", stats)
        assert "Still to earn: Regular (finish 10 games);" in stats


def test_a_private_game_counts_and_strangers_cannot_look_it_up(chat):
    chat.duel("blue", "green")
    chat.say("red", "new usenet", None, origin="r@home")
    table = chat.table(None, "red!r@home")
    chat.play_out(table, None)
    assert "Delurked" in held(chat, "red!r@home")
    assert "Nobody called" in chat.say("blue", "stats red")


def test_a_title_shows_in_the_lobby_stats_and_leaderboard_but_not_in_the_news(chat):
    chat.duel("red", "blue")
    chat.say("red", "new")
    assert chat.say("red", "badge LAST") == "You wear Last Word (win at Usenet)."
    assert "red [Last Word], blue." in chat.say("blue", "join")
    assert chat.say("blue", "stats red").startswith("red [Last Word] in #games")
    assert "1. red [Last Word] 1053" in chat.say("blue", "top")
    heard = len(chat.channel)
    chat.say("red", "start")
    chat.play_round(chat.table())
    chat.say("red", "leave")
    assert "Last Word]" not in " ".join(chat.channel[heard:])
    assert chat.say("red", "badge off") == "You wear no title."
    assert "[" not in chat.say("blue", "top")


def test_only_a_badge_that_is_held_can_be_worn(chat):
    assert "no badge yet" in chat.say("red", "badge")
    lose(chat, "red")
    before = chat.stored()
    assert (
        chat.say("red", "badge older fart")
        == "To wear Older Fart, first return a returned OLD FART."
    )
    assert "Did you mean Delurked?" in chat.say("red", "badge delruked")
    assert "could be" in chat.say("red", "badge re")
    assert "puts on Delurked" in chat.say("red", "badge")
    assert chat.stored() == before


def test_a_void_takes_back_only_what_no_other_game_earned(chat):
    first, second = chat.duel("red", "blue"), chat.duel("red", "blue")
    chat.say("red", "badge last word")
    chat.mod(f"void {first}")
    assert held(chat, "red") == {"Delurked", "Last Word"}
    chat.mod(f"void {second}")
    assert not held(chat, "red") and "[" not in chat.say("red", "new")
    chat.mod(f"void {first} undo")
    assert "red [Last Word]" in chat.say("red", "stats")


def test_a_void_breaks_a_later_streak_or_joins_two(chat):
    first, _, loss, _ = (outcome(chat, "red") for outcome in (win, win, lose, win))
    for line, on_a_streak in (
        (f"void {loss}", True),
        (f"void {first}", False),
        (f"void {first} undo", True),
        (f"void {loss} undo", False),
    ):
        chat.mod(line)
        assert ("Thread Hog" in held(chat, "red")) == on_a_streak


def test_forget_erases_badges_and_the_title(chat):
    win(chat, "red")
    chat.say("red", "badge delurked")
    chat.duel("red", "blue")
    red = chat.host.store.people.find("test", "red").id
    chat.say("red", "forget me", None)
    left = [row for row in chat.stored() if f'"merits" VALUES({red},' in row or "Delurked" in row]
    assert left == []
    assert any('"merits" VALUES(' in row for row in chat.stored())  # blue's


def test_reclaim_carries_badges_and_the_title(chat):
    win(chat, home := "~red!r@home")
    win(chat, train := "~red!r@train", "wiki")
    chat.say(train, "badge notable")
    chat.say(train, f"reclaim {chat.code(home)}", None)
    assert held(chat, train) == {"Delurked", "Last Word", "Notable"}
    assert "You wear Notable" in chat.say(train, "badge")


def test_iam_pools_badges_until_it_is_undone(chat):
    win(chat, "red")
    win(chat, rouge := f"rouge@{OTHER}", "wiki")
    chat.say("red", "badge last word")
    code = re.search(r"iam (\w+) in", chat.say("red", "iam", None))[1]
    chat.say(rouge, f"iam {code}", None)
    win(chat, rouge, "bizarre")
    assert held(chat, "red") == held(chat, rouge) >= {"Crossposter", "Thread Hog"}
    assert "You wear Last Word" in chat.say(rouge, "badge", None)
    chat.say("red", "iam undo", None)
    assert held(chat, "red") == {"Delurked", "Last Word"}
    assert "no title" in chat.say(rouge, "badge", None)
