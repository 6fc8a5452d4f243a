"""The rules that keep a standard game brisk: traps, sudden death, crowds and stronger cards."""

import pytest

from games.api.options import resolve
from games.api.text import who
from games.usenet import GAME
from games.usenet.rules.decks import PRINTED
from games.usenet.rules.state import Move
from tests.games.usenet.position import dealt, guarded, position


def test_a_trap_fires_with_nobody_asked_and_so_does_the_return():
    game, a, b = guarded("again fart", "fart", windows="auto")
    a.play("again", b)
    assert (game.creds, game.to_move, a.hand, b.hand) == ([10, 8], a, ["risks"], ["risks"])
    assert game.told(None).count("was waiting with") == 2


def test_a_bluff_and_a_trap_look_alike_until_one_fires():
    heard = []
    for hand in ("fart", "time"):
        game, a, _ = position(hand, "", windows="auto")
        a.end()
        heard.append((game.told(None), GAME.ui.layout(GAME.engine.view(game.state, None))))
    assert heard[0] == heard[1]


@pytest.mark.parametrize(("sites", "creds"), [("netcom", [11, 10]), ("mit netcom", [10, 10])])
def test_old_fart_keeps_the_last_site_for_itself(sites, creds):
    game, a, b = position("fame", "fart trog", windows="auto")
    b.has_up(sites)
    a.play("fame", a)
    assert game.creds == creds


@pytest.mark.parametrize(
    ("sites", "words"),
    [
        ("mit", ("end turn and set a trap: OLD FART", "")),
        ("aol", ("end turn", "aol never springs a trap")),
    ],
)
def test_ending_the_turn_says_what_it_would_set(sites, words):
    _, a, _ = position("fart", "", windows="auto")
    a.has_sites(sites)
    [step] = a.steps(Move("end"))
    assert (step.label, step.effect) == words


def test_with_traps_a_vote_is_still_put_and_windows_ask_still_asks():
    game, a, b, c = guarded("kabal", "", "", windows="auto")
    c.set_windows("ask")
    a.play("kabal", c, choice="lose")
    assert game.asked == [b, c]
    b.vote("lose")
    c.vote("gain")
    assert game.asked == [c]


def test_the_first_knockout_ends_the_game_whoever_struck_the_blow():
    game, a, b, c = position("time", "", "")
    a.cred, b.cred, c.cred = 4, 1, 5
    warning = a.steps(a.plays("time")[0])[1].effect
    assert warning == f"1 cred: ends the game, with {who(2)} ahead"
    a.play("time", b)
    assert game.places == [2, 3, 1]


def test_a_tie_goes_to_whoever_did_more_harm_and_a_returned_loss_counts():
    game, a, b, c = position("again time", "", "fart", windows="auto")
    c.has_up("mit")
    a.cred, b.cred, c.cred = 7, 1, 5
    a.play("again", c)
    a.play("time", b)
    assert (game.creds, game.places) == ([5, 0, 5], [2, 3, 1])
    assert "more harm: 2 to 1" in GAME.ui.story(a.view)


def test_september_begins_in_round_15():
    game, *_ = position("", "")
    game.end_round(13)
    assert game.creds == [10, 10] and "After this round it is September" in game.told(None)
    game.end_round(14)
    assert game.creds == [9, 9]


def test_leaving_is_no_knockout():
    game, a, b, c = position("", "", "")
    b.leave()
    assert game.still_in == [a, c] and not game.over


@pytest.mark.parametrize(("players", "cred", "still_playing"), [(5, 10, True), (6, 12, False)])
def test_a_crowd_has_more_cred_and_two_cards_a_turn(players, cred, still_playing):
    assert dealt(players)[0].creds == [cred] * players
    game, a, b, *_ = position("time oops", *[""] * (players - 1))
    a.play("time", b)
    a.play("oops", b)
    assert (game.to_move is a, a.up) == (still_playing, ["mit"])


@pytest.mark.parametrize("card", ["moose", "risks", "pgp"])
def test_a_standard_shield_stings_the_leading_rival(card):
    game, a, _, c = position(card, "", "")
    a.cred, c.cred = 12, 11
    a.play(card)
    assert (game.creds, a.table) == ([12, 10, 10], [card])


@pytest.mark.parametrize(("table", "cred"), [("", 9), ("freeware", 7)])
def test_a_standard_bug_report_needs_no_freeware(table, cred):
    _, a, b = position("bug", "")
    b.has_on_table(table)
    a.play("bug", b)
    assert b.cred == cred


def test_the_other_stronger_cards():
    game, a, b = position("flaw tnhd childhood bot time", "debug")
    a.has_sites("mit mit mit mit hamp")
    a.play("flaw", b)
    assert b.cred == 9 and "DEBUG" in game.told(a)
    a.play("tnhd")
    a.play("childhood")
    assert (a.cred, len(a.sites), len(b.sites)) == (12, 6, 3)
    b.has_up("mit")
    a.play("time", b, pay="mit4")
    b.play("debug")
    assert b.cred == 9


def test_a_standard_bot_taxes_only_rivals():
    game, a, b = position("bot time", "time")
    a.play("bot", pay="mit")
    assert "hamp" in a.payers("time")
    game.go_to(b, 3)
    assert "hamp" not in b.payers("time")


def test_an_archive_can_be_filled_again_on_its_own_site():
    game, a, b = position("archive", "", options="as-written")
    a.has_sites("mit mit hamp hamp")
    a.has_in_pile("time")
    a.archive("time", "hamp2")
    a.play("time", b, pay="hamp")
    assert (a.pile, a.site("hamp2").attached) == (["time"], ["archive"])
    assert {move.site for move in a.plays("archive")} == {3}
    a.archive("time", "hamp2")
    a.play("time", b)
    assert (game.creds, a.pile) == ([10, 8], ["time"])


@pytest.mark.parametrize(("preset", "fades"), [("standard", True), ("as-written", False)])
def test_cards_and_rules_are_those_of_the_table_and_name_no_option(preset, fades):
    options = resolve(GAME.options, preset)
    cards = {card.key: card.text for card in GAME.ui.cards(options)}
    rules = " ".join(line for topic in GAME.ui.rules(options).values() for line in topic)
    assert ("fades" in cards["bot"], "September" in rules) == (fades, fades)
    assert "_" not in rules + "".join(cards.values())


def test_every_card_has_three_jokes_or_more_and_none_is_shared():
    told = [card.jokes for card in PRINTED.values()]
    assert min(map(len, told)) >= 3
    assert len({joke for wordings in told for joke in wordings}) == sum(map(len, told))


def test_jams_and_removals_leave_two_sites_working():
    _, a, b = position("worm spam gifs lawyers hot", "")
    a.has_sites("mit mit mit")
    a.play("worm")
    assert b.jammed == ["mit"]
    assert a.options.isdisjoint({"spam", "gifs", "lawyers"})
    assert a.target_sites("hot", b) == ["mit", "netcom"]


def test_a_card_that_is_blocked_says_so_before_and_after():
    game, a, b = position("fake", "")
    b.has_on_table("pgp")
    assert "(PGP)" in a.steps(a.plays("fake")[0])[0].effect
    a.play("fake")
    assert "has PGP" in game.told(None)


def test_september_is_not_blamed_for_a_knockout_by_a_card():
    game, a, b = position("again", "")
    game.state.board.round, game.state.board.players[1].cred = 15, 2
    a.play("again", b)
    story = GAME.ui.story(GAME.engine.view(game.state, None))
    assert story == f"It ended in September, and {who(0)} had most cred left: 10."


def test_ending_the_turn_names_the_trap_where_room_is_scarce():
    _, a, _ = position("trog", "", windows="auto")
    assert a.steps(Move("end"))[0].caption == "End + TROG trap"


@pytest.mark.parametrize(
    ("hand", "up", "warned"),
    [
        ("fart again", "netcom hamp", True),
        ("fart again", "mit netcom", False),
        ("fart oops", "netcom hamp", False),
        ("again", "netcom hamp", False),
    ],
)
def test_a_prompt_warns_when_a_card_would_take_the_traps_site(hand, up, warned):
    _, a, _ = position(hand, "", windows="auto")
    a.has_up(up)
    question = GAME.ui.question(a.view)
    assert ("trap" in question.text, "trap" in question.with_facts) == (warned, warned)


def test_a_dead_card_says_why_it_cannot_be_played():
    _, a, b = position("spam flaw again", "")
    b.has_on_table("moose risks")
    effects = {step.key: step.obstacle or step.effect for step in GAME.ui.hand(a.view)}
    assert (effects["spam"], effects["again"]) == ("banned by MOOSE", "rival -2")
    assert "RISKS DIGEST" in effects["flaw"]


def test_a_knockout_is_not_told_as_a_debt():
    game, a, b = position("again", "")
    b.cred = 1
    a.play("again", b)
    assert f"{who(1)} 1→0." in game.told(None)
