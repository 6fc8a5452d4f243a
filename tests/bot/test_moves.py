"""Moves as people type them."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.commands.request import Audience
from bot.config import Config
from tests.support.chat import Chat
from tests.support.rigged import creds, rig


@pytest.fixture
def duel(chat):
    return lambda *hands, **details: rig(chat, chat.deal("red", "blue"), *hands, **details)


@pytest.fixture
def trio(chat):
    return lambda *hands, **more: rig(chat, chat.deal("red", "blue", "green"), *hands, **more)


@pytest.mark.parametrize(
    "line",
    [
        "play macboy blue",
        "p MACBOY   Blue",
        "p macboy on blue",
        "p macboy @blue",
        "p macboy <@blue>",
        "p Bite me, Macboy!!! blue",
        "p bite me,macboy blue",
        "p bite bl",
        "p 1 blue",
        "1) blue",
        "p macboy blue,",
        "p macbyo bleu",
        "p bite me macboi blue",
        "macboy blue",
        "bite me blue",
        "p play macboy blue",
    ],
)
def test_every_way_to_type_one_move(chat, trio, line):
    table = trio("macboy macboy time")
    chat.say("red", line)
    assert creds(table) == [10, 8, 10]
    assert table.state.hands[0] == ["macboy", "time"]
    assert "Not played" not in chat.private["red"][-1]


@pytest.mark.parametrize(
    ("hand", "line", "cause"),
    [
        ("again", "p time blue", "You hold no TIME."),
        ("time", "p time again blue", "You hold no TIME AGAIN."),
        ("epic", "p eternal fame", "You hold no ETERNAL FAME."),
        ("time", "p cantor", "You hold no CANTOR AND SIEGEL."),
        ("fame fool", "p eternal", "could be fame or fool"),
        ("time", "p timmme", "Did you mean time?"),
        ("time", "p freeware relase", "You hold no FREEWARE RELEASE."),
        ("time", "p xyzzy", 'I do not know "xyzzy". hand lists'),
        ("time", "p time purple", "Say blue or green"),
        ("time", "p time red", "red is not an option there"),
        ("time fame", "p time blue fame", "Put a comma between moves"),
        ("time", "p 9", "There is no option 9"),
        ("time", "p 0", "There is no option 0"),
        ("fart", "p old fart", "OLD FART is an answer"),
        ("archive", "p archive", "needs a card in a discard pile"),
        ("epic", "p epic with hamp", "can be done with mit, not"),
        ("time", "p time with mit", "Finish the move"),
        ("time", "p mit", "A site is not played"),
        ("time", "p " + "time, " * 13, "more than 12 moves"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(chat, trio, hand, line, cause):
    trio(hand)
    before, heard = chat.stored(), len(chat.channel)
    assert cause in chat.say("red", line)
    assert (chat.stored(), len(chat.channel)) == (before, heard)


def test_a_refusal_that_tells_of_the_hand_is_secret(chat, duel):
    duel("time")
    assert chat.send("red", "p epic").audience is Audience.SECRET


def test_a_move_out_of_turn_says_whose_turn_it_is(chat, duel):
    table = duel("time", "time")
    for line in ("p time", "p 1", "pass"):
        assert "Waiting for red to play" in chat.say("blue", line)
    assert creds(table) == [10, 10]


def test_a_name_is_not_taken_for_a_longer_one(chat):
    table = rig(chat, chat.deal("red", "blue", "al", "alice"), "time time")
    chat.say("al", "leave")
    assert "al is not an option" in chat.say("red", "p time al")
    chat.say("red", "p time ali")
    assert creds(table) == [10, 10, 10, 9]


def test_names_that_differ_only_in_punctuation_stay_apart(chat):
    names = ("red", "blue", "blue_")
    table = rig(chat, chat.deal(*names), "time again", names=names)
    chat.say("red", "p time blue_, again blue")
    assert creds(table) == [10, 8, 9]


def test_a_named_site_pays(chat, duel):
    table = duel("spam time")
    chat.say("red", "p spam blue's netcom with mit.edu")
    assert [site.up for site in table.state.board.players[0].sites] == [False, True, True]
    assert [site.jammed for site in table.state.board.players[1].sites] == [False, True, False]


def test_a_move_is_chosen_in_steps_and_shows_nothing_until_it_is_whole(chat, trio):
    table = trio("spam time")
    heard = len(chat.channel)
    chat.say("red", "p 1")
    assert chat.private["red"][-1].endswith(
        "on whom? 1) blue (10 cred)  2) green (10 cred)  3) back"
    )
    chat.say("red", "p back")
    assert "2) TIME" in chat.private["red"][-1]
    chat.say("red", "p spam")
    chat.say("red", "p green")
    chat.say("red", "hand")
    assert "which site? 1) mit" in chat.private["red"][-1]
    assert len(chat.channel) == heard
    chat.say("red", "p 3")
    assert table.state.board.players[2].sites[2].jammed


def test_a_long_list_is_paged_with_the_last_option_on_every_page(chat, duel):
    table = duel("time oops fool life amiga secrets biff again fame epic shub")
    assert "9) more (page 1 of 2)  10) end turn" in chat.private["red"][-1]
    chat.say("red", "p 9")
    assert "5) more (page 2 of 2)  6) end turn" in chat.private["red"][-1]
    chat.say("red", "p 2")
    assert creds(table) == [12, 10]


@pytest.mark.parametrize("line", ["p 1, 2, 5", "p 1 2 5", "p time; epic; pass", "1,2,end turn"])
def test_the_numbers_of_a_chain_refer_to_the_list_that_was_shown(chat, duel, line):
    table = duel("time epic again")
    letters = len(chat.private["red"])
    chat.say("red", line)
    assert creds(table) == [12, 9]
    assert chat.awaited(table) == ["blue"]
    assert len(chat.private["red"]) == letters


def test_a_chain_waits_while_others_answer_even_across_a_restart(chat, duel):
    duel("time again risks", guarded=[1])
    chat.say("red", "p time, again, pass")
    chat.restart()
    table = chat.table()
    chat.say("blue", "pass")
    assert (creds(table), chat.awaited(table)) == ([10, 9], ["blue"])
    chat.say("blue", "pass")
    assert (creds(table), table.state.board.active) == ([10, 7], 1)


def test_a_chain_stops_at_an_illegal_move_and_says_what_is_left(chat, duel):
    table = duel("time again")
    chat.say("red", "p time, epic, 2, pass")
    assert "You hold no ETERNAL FAME ON AN EPIC SCALE." in chat.private["red"][-1]
    assert "Not played: epic, again, pass." in chat.private["red"][-1]
    assert creds(table) == [10, 9]


def test_a_chain_stops_at_another_kind_of_decision(chat, duel):
    table = duel("time again fart", "fart", guarded=[1])
    chat.say("red", "p time, again, pass")
    chat.say("blue", "p fart")
    assert "Not played: again, pass. blue sends the loss of 1 back" in chat.private["red"][-1]
    assert chat.awaited(table) == ["red"]


def test_a_chain_does_not_spill_into_the_next_turn(chat, duel):
    table = duel("time again epic oops")
    chat.say("red", "p time, again, epic, oops")
    assert chat.private["red"][-1] == "[#games] The turn is over. Not played: oops."
    chat.say("blue", "pass")
    assert creds(table) == [12, 7]


def test_a_number_means_what_it_meant_in_the_last_list_sent(chat, duel):
    table = duel("time epic again")
    chat.delivering = False
    chat.say("red", "p 1")
    chat.say("red", "p 2")
    assert creds(table) == [12, 9]
    chat.say("red", "p 1")
    assert creds(table) == [12, 9]
    chat.delivering = True
    chat.deliver()
    assert "You hold no TIME." in chat.private["red"][-1]
    assert "1) TIME AGAIN" in chat.private["red"][-1]


def test_a_doubled_click_counts_once(chat, duel):
    table = duel("time time")
    decision = table.seats[0].decision
    for _ in range(2):
        chat.say("red", "play /time", table=table.id, decision=decision)
    assert creds(table) == [10, 9]
    assert "That moment has passed." in chat.private["red"][-1]


def test_only_its_player_sees_what_a_card_reveals(chat, trio):
    trio("flaw time", "freeware")
    chat.say("red", "p flaw blue")
    assert "blue holds FREEWARE." in chat.private["red"][-1]
    assert "FREEWARE" not in " ".join(chat.channel)


def test_an_event_card_can_be_played_out_of_turn_as_written(chat):
    table = chat.deal("red", "blue", game="usenet as-written")
    rig(chat, table, "epic time", "spam time", guarded=[1])
    assert "must wait for your turn" in chat.say("blue", "p time")
    chat.say("blue", "hand")
    assert "1) FORGED SPAM" in chat.private["blue"][-1]
    chat.say("blue", "p spam red mit")
    assert (
        "Can pay 2 1. Against blue 5 (trap?). 1) TIME" in chat.private["red"][-1]
    )  # red's options have changed under them


def test_a_private_move_reaches_the_right_table(chat):
    first = rig(chat, chat.deal("red", "blue"), "time time")
    second = rig(chat, chat.deal("red", "blue", where="#other"), "again")
    assert "At which table, #games or #other?" in chat.say("red", "p 1", None)
    chat.say("red", "p #other 1", None)
    chat.say("red", "p 1", None)
    assert (creds(first), creds(second)) == ([10, 9], [10, 8])


def test_a_legal_move_is_never_refused_for_the_rate_limit(tmp_path):
    chat = Chat(tmp_path / "db", Config(commands_per_minute=5))
    table = rig(chat, chat.deal("red", "blue"), "time oops")
    replies = [chat.say("red", "help") for _ in range(6)]
    assert [reply[:8] for reply in replies] == ["I host u"] * 3 + ["Too many", "", ""]
    chat.say("red", "p time")
    assert creds(table) == [10, 9]
    chat.wait(60)
    assert chat.say("red", "help")


VOCABULARY = "time again spam blue green mit with , ; 1 2 99 / /time /+1 @1 pass discard the"


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(words=st.lists(st.sampled_from(VOCABULARY.split()) | st.text(max_size=5), max_size=6))
def test_any_words_are_a_move_a_step_or_a_refusal(chat, words):
    table = rig(chat, chat.table() or chat.deal("red", "blue", "green"), "time again spam")
    for player in table.state.board.players:
        player.cred = 10
    moves = table.record.move_count
    reply = chat.send("red", f"play {' '.join(words)}")
    assert reply.audience is Audience.RECEIPT or table.record.move_count == moves


@pytest.mark.parametrize(
    ("line", "after"), [("p Freeware Relase", [13, 10]), ("p time agian", [10, 8])]
)
def test_a_small_slip_is_understood(chat, duel, line, after):
    table = duel("freeware again time")
    chat.say("red", line)
    assert creds(table) == after


def test_a_slip_that_could_be_either_of_two_players_plays_nothing(chat):
    names = ("red", "anna", "anne")
    table = rig(chat, chat.deal(*names), "time", names=names)
    assert chat.send("red", "p time anni").refused
    assert creds(table) == [10, 10, 10]


@pytest.mark.parametrize(("word", "after"), [("yes", [9, 10]), ("n", [10, 9]), ("hello", [10, 10])])
def test_a_bare_word_answers_the_open_question(chat, duel, word, after):
    table = duel("time", "fart", guarded=[1])
    chat.say("red", "p time")
    chat.say("blue", word, None)
    assert creds(table) == after


def test_a_bare_gain_votes(chat, trio):
    table = trio("kabal")
    chat.say("red", "p kabal blue lose")
    chat.say("blue", "gain", None)
    chat.say("green", "GAIN", None)
    assert creds(table) == [10, 11, 10]


def test_a_pass_that_an_answer_cuts_off_is_not_dropped_in_silence(chat, duel):
    duel("time fart", "fart", guarded=[1])
    chat.say("red", "p time, pass")
    chat.say("blue", "p fart")
    assert "This cuts your moves short. Not played: pass." in chat.private["red"][-1]


def test_a_turn_with_nothing_left_to_do_ends_just_as_a_chained_pass_does(chat):
    heard = []
    for where, hand, line in (
        ("#a", "oops trog fart", "p discard trog, oops"),
        ("#b", "oops trog time", "p discard trog, oops, pass"),
    ):
        names = (f"red{where[1]}", f"blue{where[1]}")
        table = rig(chat, chat.deal(*names, where=where), hand, names=names, windows="auto")
        table.record.jokes = {"oops": 3}
        before = table.record.event_count
        chat.say(names[0], line, where)
        heard.append([(event.seat, event.text) for event in chat.host.events(table, before)])
        assert chat.awaited(table) == [names[1]]
    assert heard[0] == heard[1]


def test_playing_an_answer_in_ones_own_turn_sets_it_as_a_trap(chat, duel):
    table = duel("fart time", "again", windows="auto")
    chat.say("red", "p old fart")
    chat.say("blue", "p again")
    assert creds(table) == [10, 8]


def test_a_card_that_shares_a_commands_name_is_played_in_private_only(chat):
    table = chat.deal("red", "blue", game="wiki")
    board = table.state.board
    (pile,), name = board.owned(board.active), table.seats[board.active].name
    pile.height, table.state.holdings[board.active].hand[:] = 2, ["start"]
    table._menus = None
    assert "dealt already" in chat.say(name, "start") + chat.say(name, "start", None)
    assert pile.height == 2
    chat.say(name, f"start {pile.topic}", None)
    assert pile.height == 3


def test_a_computer_with_nothing_to_do_takes_its_usual_time(chat):
    table = rig(chat, chat.deal("red"), "time", "trog", names=("red",), windows="auto")
    chat.say("red", "pass")
    with chat.host.changing(table):
        table.state.hands[1][:], table.state.board.discarded = ["trog"], True
    assert table.state.board.active == 1
    chat.wait(2)
    assert table.state.board.active == 0


@pytest.mark.parametrize("words", ["discard, /@9", "/x/@9"])
def test_a_seat_that_does_not_exist_can_be_repeated_back(chat, words):
    rig(chat, chat.deal("red", "blue"), "time oops")
    answer = chat.say("red", f"play {words}")
    assert "nobody" in answer + chat.private["red"][-1]


def test_a_dig_that_is_not_on_offer_is_explained(chat):
    table = chat.deal("red", "blue", game="wiki")
    table.state.holdings[table.state.board.active].hand[:] = ["dyk"]
    table._menus = None
    assert "A dig takes a move and 3 cards" in chat.say(chat.awaited(table)[0], "play dig")
