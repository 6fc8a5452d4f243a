"""Each card: its facts, its effect, and when it can be played."""

from collections import defaultdict

import pytest

from games.text import who
from games.usenet import GAME
from games.usenet.cards import CARDS, SITES
from tests.usenet.position import position

# Title, type, tag, power and copies, in the order of the rules' table.
FACTS = {
    "hamp": ("hamp.hampshire.edu", "site", "", 1, 2),
    "netcom": ("netcom.com", "site", "", 2, 3),
    "mit": ("mit.edu", "site", "", 3, 2),
    "aol": ("aol.com", "site", "", 3, 1),
    "worm": ("INTERNET WORM", "instant", "", 3, 1),
    "flaw": ("UNIX PASSWORD SECURITY FLAW", "instant", "", 2, 1),
    "congress": ("GULLIBLE CONGRESSMAN", "instant", "", 2, 1),
    "spam": ("FORGED SPAM", "instant", "spam", 1, 1),
    "lawyers": ("CANTOR AND SIEGEL", "instant", "spam", 2, 1),
    "cracker": ("MASTER CRACKER", "instant", "", 3, 1),
    "flamewar": ("FLAMEWAR", "instant", "", 1, 1),
    "childhood": ("CHILDHOODS' END", "instant", "", 2, 1),
    "gifs": ("DIRTY GIFS", "instant", "forgery", 1, 1),
    "hot": ("HOT SITE", "instant", "", 2, 1),
    "fart": ("OLD FART", "instant", "", 2, 3),
    "trog": ("TROGLODYTE FLAMER", "instant", "", 2, 2),
    "debug": ("RAPID DEBUGGING SKILL", "instant", "", 3, 1),
    "moose": ("CANCELMOOSE", "continuous", "", 2, 1),
    "risks": ("RISKS DIGEST", "continuous", "", 1, 1),
    "bot": ("TURKISH REVISIONIST 'BOT", "continuous", "spam", 1, 1),
    "bunny": ("CANCELBUNNY", "continuous", "", 2, 1),
    "archive": ("ARCHIVE SITE", "continuous", "", 3, 1),
    "pgp": ("PGP", "continuous", "", 1, 1),
    "super": ("SUPERCOMPUTER", "continuous", "", 3, 1),
    "t1": ("T1 LINE", "continuous", "", 2, 1),
    "oops": ("OOPS!", "attack", "", 1, 1),
    "biff": ("B1FF!!1!", "attack", "", 2, 1),
    "kabal": ("FEAR THE KABAL!", "attack", "", 2, 1),
    "initiation": ("INITIATION", "attack", "", 3, 1),
    "time": ("TIME", "attack", "", 1, 1),
    "again": ("TIME AGAIN", "attack", "", 2, 4),
    "fame": ("ETERNAL FAME", "attack", "", 2, 1),
    "epic": ("ETERNAL FAME ON AN EPIC SCALE", "attack", "", 3, 1),
    "fool": ("ETERNAL FOOL", "attack", "", 1, 1),
    "life": ("REAL LIFE", "attack", "", 1, 1),
    "punk": ("DROP THE KEYBOARD, PUNK!", "attack", "", 2, 1),
    "shub": ("SUMMON SHUB-INTERNET", "attack", "", 3, 1),
    "amiga": ("MY AMIGA IS BETTER THAN...", "attack", "", 1, 1),
    "macboy": ("BITE ME, MACBOY!!!", "attack", "", 2, 3),
    "rant": ("RIGHTEOUS RANT", "attack", "", 2, 2),
    "secrets": ("SECRETS MAN WAS NOT MEANT TO KNOW", "attack", "", 1, 1),
    "jargon": ("ENTRY ACCEPTED INTO JARGON FILE", "attack", "", 2, 2),
    "tnhd": ("TNHD EDITION PUBLISHED", "attack", "", 3, 1),
    "warlord": ("WARLORD OF THE WEST RESERVATION", "attack", "", 2, 1),
    "freeware": ("FREEWARE RELEASE", "attack", "", 3, 1),
    "bug": ("SERIOUS BUG REPORT", "attack", "", 1, 1),
    "fake": ("CONVINCINGLY FAKE POST", "attack", "forgery", 2, 2),
}
LOSSES = dict.fromkeys(("oops", "biff", "time", "fool", "life", "amiga", "secrets", "warlord"), 1)
LOSSES |= {"again": 2, "macboy": 2}
GAINS = {"initiation": 1, "fame": 1, "epic": 2, "shub": 1, "jargon": 1, "freeware": 3}
ANSWERS = ("fart", "trog", "debug")
ON_A_PLAYER = (*LOSSES, *GAINS, "flaw", "cracker", "flamewar", "bunny", "kabal", "punk", "bug")
ON_A_SITE = ("spam", "lawyers", "gifs", "hot", "super", "t1")
TURN_CARDS = [card for card in FACTS if FACTS[card][1] != "site" and card not in ANSWERS]

COVERED = defaultdict(set)


def covers(aspect, *cards):
    """Record what a test covers. A test of several cards runs once for each."""

    def record(test):
        COVERED[aspect].update(cards)
        return pytest.mark.parametrize("card", cards)(test) if len(cards) > 1 else test

    return record


def effect(*cards):
    return covers("effect", *cards)


def condition(*cards):
    return covers("condition", *cards)


def playable(card):
    """A position in which the first seat meets every card's condition."""
    game, a, b, c = position(card, "", "")
    b.has_on_table("freeware jargon")
    c.has_sites("mit netcom", up=False)
    c.has_in_pile("oops")
    return game, a, b, c


@pytest.mark.parametrize("aspect", ["effect", "condition"])
def test_no_card_lacks_a_test(aspect):
    assert COVERED[aspect] == set(FACTS)


def test_the_cards_are_the_47_of_the_rules_in_their_order():
    sites = [(s.id, (s.title, "site", "", s.power, s.copies)) for s in SITES.values()]
    cards = [(c.id, (c.title, c.kind, c.tag, c.power, c.copies)) for c in CARDS.values()]
    assert sites + cards == list(FACTS.items())
    assert len(FACTS) == 47


def test_every_card_can_be_looked_up():
    assert {entry.key: entry.title for entry in GAME.cards} == {c: FACTS[c][0] for c in FACTS}


@pytest.mark.parametrize("card", [*ON_A_PLAYER, *ON_A_SITE])
def test_the_flavour_names_the_target(card):
    game, a, _, _ = playable(card)
    move = a.plays(card)[-1]
    game.apply(a, move)
    line = GAME.narrate(game.events)[0].text
    assert who(move.target) in line.partition("): ")[2]


def test_the_flavour_of_trog_names_the_gainer():
    game, a, b = position("fame", "trog")
    b.has_up("mit")
    a.play("fame", a)
    b.play("trog", a)
    assert who(a.number) in GAME.narrate(game.events)[0].text


@pytest.mark.parametrize("card", TURN_CARDS)
def test_a_card_needs_a_site_of_its_power(card):
    _, a, _, _ = playable(card)
    assert a.payers(card) == {site for site in a.sites if FACTS[site][3] >= FACTS[card][3]}


# Sites.


@effect("hamp", "netcom", "mit", "aol")
def test_a_site_pays_for_one_card_and_only_aol_charges(card):
    _, a, b = position("oops", "")
    a.has_sites(f"{card} hamp")
    a.play("oops", b, pay=card)
    assert not a.site(card).up
    assert (len(a.up), a.cred) == (1, 9 if card == "aol" else 10)


@condition("hamp", "netcom", "mit", "aol")
def test_a_site_pays_up_to_its_power_and_only_while_up(card):
    _, a, _ = position("oops again epic", "")
    a.has_sites(card)
    by_power = ["oops", "again", "epic"]
    assert a.options & set(by_power) == set(by_power[: FACTS[card][3]])
    a.has_sites(f"{card} hamp")
    a.has_up(a.sites[1])
    assert a.payers("oops") == {a.sites[1]}


# Instants.


@effect("worm")
def test_worm_jams_all_but_each_rivals_weakest_site():
    _, a, b, c = position("worm", "", "")
    c.has_sites("mit netcom netcom")
    a.play("worm")
    assert (a.jammed, b.jammed, c.jammed) == ([], ["mit", "netcom"], ["mit", "netcom2"])
    assert (c.up, a.pile) == (["netcom"], ["worm"])


def test_worm_counts_a_t1_line_in_finding_the_weakest_site():
    _, a, b = position("worm", "")
    b.site("hamp").t1 = True
    a.play("worm")
    assert b.jammed == ["mit", "hamp"]


@condition("worm", "fake")
def test_a_card_with_no_condition_is_one_move_even_if_it_will_do_nothing(card):
    _, a, b = position(card, "")
    b.has_sites("hamp")
    b.has_on_table("pgp")
    assert len(a.plays(card)) == 1


@effect("flaw", "cracker")
def test_a_look_at_a_hand_shows_every_card_to_the_player_alone(card):
    game, a, b, c = position(card, "again again epic", "")
    a.play(card, b)
    titles = ("TIME AGAIN", "EPIC SCALE", "RISKS DIGEST")
    assert [game.told(a).count(title) for title in titles] == [2, 1, 1]
    assert not any(title in game.told(other) for title in titles for other in (b, c, None))
    assert b.hand == ["again", "again", "epic", "risks"]


@condition("flaw", "cracker")
def test_a_look_at_a_hand_needs_a_rival_with_a_card_and_no_risks(card):
    _, a, b, c, d = position(card, "", "", "")
    b.has_on_table("risks")
    c.hand.clear()
    assert a.targets(card) == [d]


def test_cracker_takes_one_card():
    game, a, b = position("cracker", "again again epic")
    a.play("cracker", b)
    assert game.asked == [a]
    assert sorted(move.card for move in a.legal) == ["", "again", "epic", "risks"]
    a.take("again")
    assert (a.hand, b.hand, a.pile) == (["risks", "again"], ["again", "epic", "risks"], ["cracker"])


def test_cracker_may_take_nothing():
    game, a, b = position("cracker", "epic")
    a.play("cracker", b)
    a.take()
    assert (a.hand, b.hand, game.to_move) == (["risks"], ["epic", "risks"], a)


@effect("congress")
def test_congress_draws_a_site_that_arrives_up():
    game, a, _ = position("congress", "")
    game.stack_sites("aol hamp")
    a.play("congress")
    assert (a.sites, a.up) == (["mit", "netcom", "hamp", "aol"], ["mit", "hamp", "aol"])
    assert game.state.site_deck == ["hamp"]


@condition("congress", "childhood")
def test_drawing_sites_needs_a_site_to_draw(card):
    game, a, _, _ = playable(card)
    assert card in a.options
    game.stack_sites("")
    assert card not in a.options


@effect("childhood")
def test_childhood_brings_everyone_up_to_three_sites():
    game, a, b, c = position("childhood", "", "")
    a.has_sites("netcom mit")
    b.has_sites("netcom", up=False)
    game.stack_sites("hamp mit aol hamp")
    a.play("childhood")
    assert (a.sites, a.up) == (["netcom", "mit", "hamp"], ["mit", "hamp"])
    assert (b.sites, b.up) == (["netcom", "mit", "aol"], ["mit", "aol"])
    assert (len(c.sites), game.state.site_deck) == (3, ["hamp"])


def test_childhood_needs_somebody_short_of_sites():
    _, a, b = position("childhood", "")
    assert "childhood" not in a.options
    b.has_sites("mit netcom")
    assert "childhood" in a.options


@effect("spam", "gifs")
def test_a_jamming_card_downs_and_marks_one_site(card):
    _, a, b = position(card, "")
    b.has_up("mit netcom")
    a.play(card, b, "netcom")
    assert (b.up, b.jammed, a.pile) == (["mit"], ["netcom"], [card])


@condition("spam", "gifs")
def test_a_jamming_card_needs_a_rivals_unjammed_site(card):
    _, a, b = position(card, "")
    b.site("mit").jammed = True
    assert (a.targets(card), a.target_sites(card, b)) == ([b], ["netcom", "hamp"])


@effect("lawyers")
def test_lawyers_remove_a_site():
    _, a, b = position("lawyers", "")
    a.play("lawyers", b, "mit")
    assert (b.sites, a.pile) == (["netcom", "hamp"], ["lawyers"])


@condition("lawyers", "hot")
def test_a_card_that_harms_a_site_can_choose_any_of_a_rivals(card):
    _, a, b = position(card, "")
    b.site("mit").jammed = True
    assert (a.targets(card), a.target_sites(card, b)) == ([b], ["mit", "netcom", "hamp"])


@effect("hot")
def test_hot_lowers_a_rating_for_good_or_removes_a_site_rated_1():
    game, a, b = position("hot hot", "epic")
    a.play("hot", b, "mit")
    a.play("hot", b, "hamp")
    game.go_to(b, round=5)
    assert (b.sites, b.site("mit").power) == (["mit", "netcom"], 2)
    assert "epic" not in b.options


@effect("flamewar")
def test_flamewar_costs_its_target_a_turn():
    game, a, b, c = position("flamewar", "", "")
    a.play("flamewar", b)
    a.end()
    assert (game.to_move, b.player.skip) == (c, False)


@effect("fart")
def test_fart_returns_a_loss_to_the_attacker():
    game, a, b = position("again", "fart")
    b.has_up("netcom")
    a.play("again", b)
    b.play("fart")
    a.passes()
    assert (game.creds, b.pile) == ([8, 10], ["fart"])


@effect("trog")
def test_trog_stops_a_whole_gain():
    game, a, b = position("epic", "trog")
    b.has_up("netcom")
    a.play("epic", a)
    b.play("trog", a)
    assert (game.creds, a.pile, b.pile) == ([10, 10], ["epic"], ["trog"])


@effect("debug")
def test_debug_stops_a_bug_and_returns_nothing():
    game, a, b = position("bug", "debug")
    b.has_on_table("freeware")
    b.has_up("mit")
    a.play("bug", b)
    b.play("debug")
    assert (game.creds, game.to_move, a.pile, b.pile) == ([10, 10], a, ["bug"], ["debug"])


@condition(*ANSWERS)
def test_an_answer_is_offered_in_its_own_window_and_never_as_a_move(card):
    offered = set()
    for opener in ("again", "bug", "fame", "rant"):
        game, a, b = position(f"{opener} {card}", card)
        b.has_on_table("freeware")
        b.has_up("mit")
        assert card not in a.options
        game.apply(a, a.plays(opener)[0])
        assert game.asked == [b]
        if card in b.options:
            offered.add(opener)
    assert offered == {"fart": {"again", "bug"}, "trog": {"fame"}, "debug": {"bug"}}[card]


# Continuous cards.


@effect("moose")
def test_moose_bans_spam_cards_for_everyone():
    game, a, b = position("moose spam lawyers bot gifs", "spam lawyers bot gifs")
    cards = {"spam", "lawyers", "bot", "gifs"}
    assert cards <= a.options
    a.play("moose")
    assert (a.table, a.options & cards) == (["moose"], {"gifs"})
    game.go_to(b, round=3)
    assert b.options & cards == {"gifs"}


@condition("moose", "bot")
def test_only_one_may_be_in_play(card):
    _, a, b = position(card, "")
    assert card in a.options
    b.has_on_table(card)
    assert card not in a.options


@effect("risks")
def test_risks_keeps_rivals_out_of_a_hand():
    game, a, b, c = position("", "flaw cracker", "")
    a.play("risks")
    game.go_to(b, round=3)
    assert a.table == ["risks"]
    assert b.targets("flaw") == b.targets("cracker") == [c]


@effect("pgp")
def test_pgp_keeps_forgeries_off_a_player_and_their_sites():
    game, a, b, c = position("pgp", "gifs fake", "")
    a.play("pgp")
    game.go_to(b, round=3)
    assert (a.table, b.targets("gifs")) == (["pgp"], [c])
    b.play("fake")
    assert (game.asked, game.creds) == ([], [10, 10, 9])


@condition("risks", "pgp")
def test_each_player_may_have_one(card):
    _, a, b = position(f"{card} {card}", "")
    b.has_on_table(card)
    a.play(card)
    assert card in a.hand
    assert card not in a.options


@effect("bot")
def test_bot_raises_every_cost_until_the_end_of_its_players_next_turn():
    game, a, b = position("bot oops", "oops epic")
    a.play("bot", pay="netcom")
    assert (a.table, a.player.counters, a.payers("oops")) == (["bot"], {"bot": 2}, {"mit"})
    game.go_to(b, round=3)
    assert b.payers("oops") == {"mit", "netcom"}
    assert "epic" not in b.options
    game.go_to(a, round=4)
    assert a.payers("oops") == {"mit", "netcom"}
    a.end()
    assert (a.table, a.pile) == ([], ["bot"])
    assert "epic" in b.options


@effect("bunny")
def test_bunny_holds_its_target_to_one_card_a_turn():
    game, a, b = position("bunny", "pgp oops")
    a.play("bunny", b)
    assert (b.table, b.player.counters, a.pile) == (["bunny"], {"bunny": 2}, [])
    a.end()
    b.play("pgp")
    assert game.to_move == a


@condition("bunny")
def test_bunny_needs_a_rival_with_none():
    _, a, b, c = position("bunny", "", "")
    b.has_on_table("bunny", counters=1)
    assert a.targets("bunny") == [c]


@effect("archive")
def test_archive_holds_a_discard_for_playing_later():
    game, a, b = position("archive", "")
    b.has_in_pile("again")
    a.archive("again", "hamp")
    assert (a.site("hamp").attached, a.pile, b.pile) == (["archive", "again"], [], [])
    a.play("again", b)
    assert (game.creds, a.site("hamp").attached, a.pile) == ([10, 8], [], ["again", "archive"])


@condition("archive")
def test_archive_needs_a_discard_and_an_own_site_with_no_archive():
    _, a, b = position("archive", "")
    assert "archive" not in a.options
    b.has_in_pile("oops")
    a.site("netcom").archived = "time"
    assert [a.sites[move.site] for move in a.plays("archive")] == ["mit", "hamp"]


@effect("super")
def test_super_lets_a_site_pay_twice_in_each_turn():
    game, a, b = position("super oops time fool life", "")
    b.has_sites("hamp", up=False)
    a.play("super", a, "hamp")
    for first, second in (("oops", "time"), ("fool", "life")):
        a.play(first, b, pay="hamp")
        a.play(second, b, pay="hamp")
        assert "hamp" not in a.up
        game.go_to(a, round=game.round + 1)
    assert (b.cred, a.site("hamp").attached) == (6, ["super"])


@effect("t1")
def test_t1_adds_one_to_a_sites_power():
    _, a, _ = position("t1 again", "")
    a.play("t1", a, "hamp")
    assert (a.site("hamp").attached, a.pile, a.payers("again")) == (["t1"], [], {"mit", "hamp"})


@condition("super", "t1")
def test_an_attachment_needs_an_own_site_without_one(card):
    _, a, _ = position(card, "")
    setattr(a.site("netcom"), card, True)
    assert (a.targets(card), a.target_sites(card, a)) == ([a], ["mit", "hamp"])


# Attacks.


@effect(*LOSSES)
def test_a_harmful_attack_costs_its_target_cred(card):
    game, a, _, c = position(card, "", "")
    a.play(card, c)
    assert (game.creds, a.pile) == ([10, 10, 10 - LOSSES[card]], [card])


@condition(*LOSSES, "flamewar")
def test_a_harmful_card_can_target_any_rival(card):
    _, a, b, c = position(card, "", "")
    assert a.targets(card) == [b, c]


@effect(*GAINS)
def test_a_helpful_attack_gives_its_player_cred(card):
    game, a, _ = position(card, "")
    a.play(card, a)
    assert game.creds == [10 + GAINS[card], 10]
    assert (a.table, a.pile) == (([card], []) if card in ("jargon", "freeware") else ([], [card]))


@condition(*GAINS)
def test_a_helpful_attack_can_target_only_its_player(card):
    _, a, _, _ = position(card, "", "")
    assert a.targets(card) == [a]


@effect("kabal")
@pytest.mark.parametrize(("vote", "cred"), [("gain", 11), ("lose", 9)])
def test_kabal_gives_or_takes_one_as_the_majority_votes(vote, cred):
    game, a, b, c = position("kabal", "", "")
    a.play("kabal", b, choice="lose" if vote == "gain" else "gain")
    b.vote(vote)
    c.vote(vote)
    game.all_pass()
    assert (game.creds, a.pile) == ([10, cred, 10], ["kabal"])


@effect("punk")
def test_punk_gives_a_cred_and_costs_a_turn():
    game, a, b, c = position("punk", "", "")
    a.play("punk", b)
    a.passes()
    a.end()
    assert (game.creds, game.to_move) == ([10, 11, 10], c)


@condition("kabal", "punk")
def test_a_two_edged_attack_can_target_anyone(card):
    _, a, b, c = position(card, "", "")
    assert a.targets(card) == [a, b, c]


@effect("rant")
def test_a_lone_rant_pays_one_in_its_players_next_turn():
    game, a, _ = position("rant", "")
    a.play("rant")
    assert (a.table, game.thread, a.cred) == (["rant"], [a], 10)
    game.go_to(a, round=4)
    assert (a.table, game.thread, a.cred, a.pile) == ([], [], 11, ["rant"])


@condition("rant")
def test_a_member_of_the_thread_cannot_rant_again():
    _, a, _ = position("rant rant", "")
    a.play("rant")
    assert "rant" not in a.options


@effect("tnhd")
def test_tnhd_pays_each_owner_of_jargon_two_and_discards_it_all():
    game, a, b, _ = position("tnhd", "", "")
    a.has_on_table("jargon")
    b.has_on_table("jargon jargon")
    a.play("tnhd")
    game.all_pass()
    assert (game.creds, a.table, b.table) == ([12, 12, 10], [], [])
    assert (a.pile, b.pile) == (["jargon", "tnhd"], ["jargon", "jargon"])


@condition("tnhd")
def test_tnhd_needs_jargon_on_any_table():
    _, a, b = position("tnhd", "")
    assert "tnhd" not in a.options
    b.has_on_table("jargon")
    assert "tnhd" in a.options


@effect("bug")
def test_bug_costs_one_however_much_freeware_there_is():
    _, a, b = position("bug", "")
    b.has_on_table("freeware freeware")
    a.play("bug", b)
    assert (b.cred, b.table) == (9, ["freeware", "freeware"])


@condition("bug")
def test_bug_needs_a_rival_with_freeware():
    _, a, _, c = position("bug", "", "")
    a.has_on_table("freeware")
    assert "bug" not in a.options
    c.has_on_table("freeware")
    assert a.targets("bug") == [c]


@effect("fake")
def test_fake_costs_each_rival_without_pgp_one():
    game, a, _, c, _ = position("fake", "", "", "")
    c.has_on_table("pgp")
    a.play("fake")
    assert (game.creds, a.pile) == ([10, 9, 10, 9], ["fake"])
