import re

from bot.history import export


def test_the_result_line_shows_each_persons_change(chat):
    chat.duel("red", "blue")
    assert chat.channel[-1].startswith("Game over: red wins. ")
    assert "1st red 1053 (+53), 2nd blue 947 (-53)" in chat.channel[-1]


def test_the_leaderboard_outlives_a_restart_and_belongs_to_its_community(chat):
    chat.duel("red", "blue")
    chat.duel("red", "green")
    chat.duel("blue", "red", "#other")
    chat.restart()
    board = chat.say("al", "top")
    assert board.startswith("Usenet in #games: 1. red 10")
    assert "(won 2 of 2)" in board
    assert chat.say("al", "leaderboard USENET", "#other").startswith("Usenet in #other: 1. blue")
    assert "Nobody is ranked" in chat.say("al", "top", "#empty")


def test_stats_gives_a_rank_and_a_record(chat):
    chat.duel("red", "blue")
    mine = (
        "blue in #games: Usenet 947?, 2nd, 0 wins in 1 game. Wins in a row: 0, at best 0."
        " Head to head with red: 0-1. Lately: 2nd at usenet (game 1)."
        " Still to earn: Delurked (finish a game); Last Word (win at Usenet);"
        " Respected Oldbie (win at TALK.BIZARRE)."
    )
    assert chat.say("blue", "stats") == chat.say("red", "stats BLUE") == mine
    assert chat.say("blue", "stats", None) == mine
    assert 'Nobody called "purple"' in chat.say("red", "stats purple")
    assert "You have no rating" in chat.say("green", "stats")


def test_a_game_against_computers_is_not_rated(chat):
    chat.play_out(chat.deal("red"))
    assert "Unrated" in chat.channel[-1]
    assert list(export.standings(chat.host.store)) == []


def test_computers_at_a_rated_table_are_not_ranked(chat):
    chat.say("red", "new usenet")
    for who, line in (("blue", "join"), ("red", "addbot"), ("red", "start")):
        chat.say(who, line)
    chat.play_round(chat.table())
    chat.say("blue", "leave")
    chat.say("red", "leave")
    rows = [(r["player"], r["rating"], r["wins"]) for r in export.standings(chat.host.store)]
    assert rows == [("red", 1053, 0), ("blue", 947, 0)]


def test_a_shared_win_moves_nobody(chat):
    table = chat.deal("red", "blue", game="usenet round_cap=1")
    for _ in range(2):
        chat.say(chat.awaited(table)[0], "pass")
    assert "share the win" in chat.channel[-1]
    assert chat.channel[-1].count("1000 (+0)") == 2


def test_your_own_rank_is_shown_below_the_top_ten(chat):
    for number in range(11):
        chat.duel(f"winner{number}", "loser")
    board = chat.say("loser", "top")
    assert re.findall(r"(\d+)\. (\w+)", board)[-2:] == [("10", "winner9"), ("12", "loser")]
    assert re.search(r"loser \d+ \(won 0 of 11\)", board)  # no longer provisional
    assert "loser" not in chat.say("winner0", "top")


def test_each_game_has_its_own_board_and_all_have_one_together(chat):
    chat.duel("red", "blue")
    chat.duel("blue", "green", game="bizarre")
    assert "green" not in chat.say("al", "top usenet")
    assert "red" not in chat.say("al", "top TALK.BIZARRE").replace("under", "")
    overall = chat.say("al", "top")
    assert overall.startswith("All games in #games: 1. ")
    assert "(won 1 of 2)" in overall
    assert "Leading: red at usenet and blue at bizarre." in overall


def test_stats_counts_streaks_and_sets_the_asker_beside_the_player(chat):
    for pair in ("red blue", "red green", "red blue", "blue red", "red green"):
        chat.duel(*pair.split())
    stats = chat.say("blue", "stats red")
    assert "Wins in a row: 1, at best 3. Head to head with blue: 2-1." in stats
    assert "Lately: 1st at usenet (game 5), 2nd at usenet (game 4)," in stats
