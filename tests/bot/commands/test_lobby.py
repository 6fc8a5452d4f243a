import pytest

from bot.tables.clocks import LOBBY_SECONDS
from tests.support.chat import place


def test_from_lobby_to_deal(chat):
    assert chat.say("red", "new usenet").startswith("red opens a table of Usenet (2-8 players")
    assert chat.say("blue", "join") == "blue sits down. At the table: red, blue."
    assert chat.say("red", "addbot random").endswith(
        "red, blue, Eliza (random computer). That is about 8 minutes."
    )
    chat.say("blue", "start")
    table = chat.table()
    for number, seat in table.people():
        titles = {card.key: card.title for card in table.game.cards}
        (letter,) = chat.private[seat.name]
        assert all(titles[card] in letter for card in table.state.hands[number])


def test_start_alone_brings_a_computer(chat):
    assert sorted(seat.level for seat in chat.deal("red").seats) == ["", "normal"]


def test_seating_is_random(chat):
    firsts = {chat.deal(f"r{n}", f"b{n}", where=f"#{n}").seats[0].name[0] for n in range(30)}
    assert firsts == {"r", "b"}


def test_new_in_private_deals_at_once(chat):
    chat.say("red", "new usenet players=4 level=random", None)
    table = chat.table(None, "red")
    assert table.playing
    assert sorted(seat.level for seat in table.seats) == ["", "random", "random", "random"]


@pytest.mark.parametrize(
    "words",
    [
        "usenet as-written cred=7",
        "USENET  AS-WRITTEN,  Cred = 7",
        "usenet, preset=as_written; cred:7",
        "usenet cred=7 as-written",
    ],
)
def test_options_are_read_as_people_type_them(chat, words):
    assert "as-written cred=7" in chat.say("red", f"new {words}")
    options = chat.table().record.options
    assert (options["cred"], options["preset"], options["september"]) == (7, "as-written", 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("poker", 'no game "poker"'),
        ("usenet crad=7", "Did you mean cred?"),
        ("usenet zzz=1", "You can say standard, as-written, cred="),
        ("usenet cred=0", "cred can be 1 to 99"),
        ("usenet cred=lots", "cred can be 1 to 99"),
        ("usenet round_cap=off", "round_cap can be 1 to 100"),
        ("usenet three_rants=maybe", "on or off"),
        ("usenet mild_worm=off", "You can say standard, as-written, cred="),
        ("usenet cred", "Write cred=VALUE"),
        ("usenet cred=5 cred=6", "two values"),
        ("usenet players=3", 'no option "players"'),
    ],
)
def test_bad_options_are_refused_with_their_cause(chat, words, cause):
    assert cause in chat.say("red", f"new {words}")
    assert chat.table() is None


@pytest.mark.parametrize(
    ("who", "line", "cause"),
    [
        ("red", "join", "You have a seat already"),
        ("green", "new", "There is a table here already"),
        ("green", "start", "You have no seat"),
        ("green", "leave", "You have no seat"),
        ("blue", "stop", "Only red or a moderator"),
        ("red", "addbot genius", "random, easy, normal and hard"),
        ("red", "play 1", "No cards yet"),
        ("red", "hand", "No cards yet"),
        ("red", "joni", "Did you mean join?"),
        ("red", "windows sometimes", "ask, auto or never"),
        ("red", "card " + "x" * 1001, "over 1000 characters"),
    ],
)
def test_a_refusal_in_the_lobby_changes_nothing(chat, who, line, cause):
    chat.say("red", "new usenet")
    chat.say("blue", "join")
    before = chat.stored()
    assert cause in chat.say(who, line)
    assert chat.stored() == before


def test_a_person_takes_a_computers_seat_in_a_full_lobby(chat):
    chat.say("red", "new usenet")
    for _ in range(7):
        chat.say("red", "addbot")
    assert "All 8 seats are taken" in chat.say("red", "addbot")
    for name in "abcdefg":
        assert "sits down" in chat.say(name, "join")
    assert "All 8 seats are taken" in chat.say("late", "join")
    assert [seat.name for seat in chat.table().seats] == ["red", *"abcdefg"]


def test_two_players_with_one_name_stay_distinct(chat):
    chat.say("red", "new usenet")
    chat.say("red", "addbot")
    assert chat.say("eliza", "join").startswith("eliza2 sits down")


def test_the_lobby_passes_to_the_next_person_and_closes_with_the_last(chat):
    chat.say("red", "new usenet")
    chat.say("blue", "join")
    assert chat.say("red", "leave") == "red leaves. At the table: blue."
    chat.say("blue", "leave")
    assert chat.table() is None
    assert chat.channel[-1] == "blue leaves, and the table closes."


def test_an_idle_lobby_frees_the_channel(chat):
    chat.say("red", "new usenet")
    chat.wait(LOBBY_SECONDS - 1)
    assert chat.table()
    chat.wait(2)
    assert chat.table() is None


def test_stopping_a_game_takes_most_of_its_people(chat):
    table = chat.deal("red", "blue", "green", "al")
    assert "Only this table's players" in chat.say("passer-by", "stop")
    chat.say("red", "stop")
    assert "already" in chat.say("red", "stop")
    chat.say("blue", "stop")
    assert table.playing
    chat.say("green", "stop")
    assert table.record.status == "abandoned"
    assert "Nobody is ranked" in chat.say("red", "top")


def test_a_moderator_stops_only_their_own_channels_table(chat):
    table = chat.deal("red", "blue")
    chat.say("op", "stop", "#other", moderator=True, table=table.id)
    assert table.playing
    chat.say("op", "stop", moderator=True)
    assert table.record.status == "abandoned"


def test_join_in_private_finds_the_one_lobby_nearby(chat):
    chat.say("red", "new usenet")
    nearby = (place("#games"), place("#other"))
    assert "blue sits down" in chat.say("blue", "join", None, nearby=nearby)
    chat.say("al", "new usenet", "#other")
    assert "#games or #other" in chat.say("green", "join", None, nearby=nearby)
    assert "al, green" in chat.say("green", "join #Other", None, nearby=nearby)


def test_a_standing_choice_made_in_the_lobby_holds_after_the_deal(chat):
    chat.say("red", "new usenet")
    chat.say("red", "windows NEVER")
    chat.say("red", "start")
    table = chat.table()
    assert table.state.board.players[next(table.people())[0]].mode == "never"


def test_the_opener_changes_the_options_before_the_deal(chat):
    chat.say("red", "new usenet cred=7")
    chat.say("red", "addbot")
    chat.say("blue", "join")
    assert "red's table" in chat.say("blue", "options cred=9")
    assert "no option" in chat.say("red", "options crud=9 level=easy")
    assert "level=hard" in chat.say("red", "options September=Off, level=hard")
    table = chat.table()
    assert (table.record.options["cred"], table.record.options["september"]) == (7, 0)
    assert [seat.level for seat in table.seats] == ["", "hard", ""]
    chat.say("red", "start")
    assert "dealt already" in chat.say("red", "options cred=9")


def test_a_slow_lobby_cannot_turn_quick_in_a_channel_that_is_taken(chat):
    chat.say("red", "new usenet slow")
    (slow,) = chat.host.tables.values()
    chat.say("blue", "new wiki")
    assert "a table here already" in chat.say("red", f"options slow{slow.id} pace=quick")
    assert slow.slow


def test_a_game_in_private_gives_way_to_another_until_its_first_move(chat):
    chat.say("red", "new usenet", None)
    chat.say("red", "new wiki", None)
    (table,) = chat.host.tables.values()
    assert table.game.name == "wiki"
    chat.play_round(table, None)
    assert "There is a table here already" in chat.say("red", "new usenet", None)


def test_a_reply_says_what_changed(chat):
    def changed(who, line):
        reply = chat.send(who, line)
        facts = ("opened", "seated", "dealt", "moved", "left", "refused", "taken")
        return {fact for fact in facts if getattr(reply, fact)}

    assert changed("red", "new usenet") == {"opened", "seated"}
    assert changed("blue", "join") == {"seated"}
    assert changed("red", "addbot") == set()
    assert changed("green", "new usenet pace=slow") == {"opened", "seated"}
    assert changed("green", "options pace=quick") == {"refused"}  # no thread would help
    assert changed("white", "new usenet") == {"refused", "taken"}
    assert changed("blue", "leave") == {"left"}
    assert changed("red", "start") == {"dealt"}
    table = chat.table()
    while not table.asked():
        chat.wait(1)
    before = table.record.event_count
    reply = chat.send("red", "pass")
    assert (reply.moved, reply.first_event) == (True, before)
