"""What holds for every card, and the sites."""

import importlib

import pytest
from msgspec.structs import replace

from games.api.options import resolve
from games.api.text import who
from games.usenet import GAME
from games.usenet.rules.card import Card
from games.usenet.rules.cards import ORIGINAL
from games.usenet.rules.decks import PRINTED
from games.usenet.rules.sites import SITES
from tests.games.usenet.catalogue import (
    COVERED,
    FACTS,
    ON_A_PLAYER,
    ON_A_SITE,
    TURN_CARDS,
    condition,
    effect,
    playable,
)
from tests.games.usenet.position import position


@pytest.mark.parametrize("aspect", ["effect", "condition"])
def test_no_original_card_lacks_a_test(aspect):
    for kind in ("instants", "continuous", "attacks"):
        importlib.import_module(f"tests.games.usenet.test_{kind}")  # which records what it covers
    assert COVERED[aspect] == set(FACTS)


def test_the_original_cards_are_the_47_of_the_rules_in_their_order():
    sites = [(s.id, (s.title, "site", "", s.power, s.copies)) for s in SITES.values()]
    cards = [(c.id, (c.title, c.kind, c.tag, c.power, c.copies)) for c in ORIGINAL]
    assert sites + cards == list(FACTS.items())
    assert len(FACTS) == 47


def test_every_card_can_be_looked_up():
    as_written = GAME.ui.cards(resolve(GAME.options, "as-written"))
    assert {entry.key: entry.title for entry in as_written} == {c: FACTS[c][0] for c in FACTS}
    assert [entry.key for entry in GAME.cards] == [*SITES, *PRINTED]


@pytest.mark.parametrize("card", [*ON_A_PLAYER, *ON_A_SITE])
def test_a_play_names_its_target(card):
    game, a, _, _ = playable(card)
    move = a.plays(card)[-1]
    game.apply(a, move)
    line = GAME.ui.narrate(game.events)[0].text
    assert who(move.target) in line


def test_a_trog_names_the_gainer():
    game, a, b = position("fame", "trog")
    b.has_up("mit")
    a.play("fame", a)
    b.play("trog", a)
    assert who(a.number) in GAME.ui.narrate(game.events)[0].text


@pytest.mark.parametrize("card", TURN_CARDS)
def test_a_card_needs_a_site_of_its_power(card):
    _, a, _, _ = playable(card)
    assert a.payers(card) == {site for site in a.sites if FACTS[site][3] >= FACTS[card][3]}


@pytest.mark.parametrize("part", ["jokes", "effect", "rules", "brief", "worth", "hint"])
def test_a_record_that_lacks_a_part_is_refused(part):
    with pytest.raises(ValueError, match=f"congress lacks: .*{part}"):
        replace(PRINTED["congress"], **{part: getattr(Card("", "", 1, "nobody"), part)}).check()


@pytest.mark.parametrize("card", [card for card in PRINTED if PRINTED[card].aim != "answer"])
def test_whatever_a_card_does_is_told(card):
    game, a, _, _ = playable(card)
    for seat in game.seats:
        seat.set_windows("never")
    for move in a.plays(card)[-1:]:  # a new card may need more than this position has
        game.apply(a, move)
        _, *sequels = GAME.ui.narrate(game.events)
        assert [line for line in sequels if not line.wordings]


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
