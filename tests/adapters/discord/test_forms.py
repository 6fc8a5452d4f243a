"""Decks, pieces and house cards, without typing a command."""

import pytest

from bot.commands import card_editor
from bot.community import house_cards
from tests.support.discord_world import labels, tap, text


async def test_a_deck_is_picked_changed_and_deleted(world, members):
    red = members[0]
    await red.slash(world.channel, "new", game="wiki")
    editor = (await tap(red, world.live(), "My deck")).response
    await tap(red, editor, "Pick a deck", "rough")
    form = await tap(red, editor, "Swap cards")
    await world.restart()
    await red.submit_modal(form, {"0": ["meat"], "1": ["cu"], "2": ["2"]})
    assert "Saved as custom" in text(editor)
    assert "1 Sockpuppet, 2 Mercenary vandal, 2 Checkuser" in text(editor)
    await tap(red, editor, "Delete a deck")
    assert "Deleted custom" in text(editor)
    assert "/deck" not in text(editor)


async def test_a_pasted_deck_is_saved_and_a_bad_one_leaves_the_editor(world, members):
    red = members[0]
    editor = (await red.slash(world.channel, "deck")).response
    lines = "stub4\r\ndyk4\nstart4\nc4\nb4\nga4\na4\nfa4\n\n4 sock\n4 merc"
    bad = await red.submit_modal(await tap(red, editor, "Paste"), {"0": "x", "1": lines[:-7]})
    assert "36 cards, need 40" in text(bad.response)
    await red.submit_modal(await tap(red, editor, "Paste"), {"0": "Mine", "1": lines})
    assert "Saved as mine" in text(editor)


async def test_a_house_card_is_added_and_removed(world, members):
    offered = labels((await members[0].slash(world.channel, "housecard")).response)
    assert {label.split()[0] for label in offered} == {"Propose"}
    mod = world.moderator("mod")
    editor = (await mod.slash(world.channel, "housecard")).response
    form = await tap(mod, editor, "Add a clue card")
    await mod.submit_modal(form, {"0": ["clue clue 2"], "1": "You read {0} the manual."})
    assert '"You read {0} the manual." (clue deck, gain 2 clue)' in text(editor)
    await tap(mod, editor, "Remove a card")
    assert "Removed from TALK.BIZARRE" in text(editor)


async def test_a_card_is_proposed_accepted_and_held(world, members, monkeypatch):
    monkeypatch.setattr("games.usenet.rules.decks.PLAY_DECK", ["life"] + ["oops"] * 6)
    red, mod = members[0], world.moderator("mod")
    editor = (await red.slash(world.channel, "housecard")).response
    form = await tap(red, editor, "Propose a Usenet card")
    await red.submit_modal(form, {"0": ["rival -1"], "1": "**Re:** hi", "2": "@everyone {0}"})
    card = "\\*\\*RE\\:\\*\\* HI"
    assert card in text(editor)
    desk = (await mod.slash(world.channel, "housecard")).response
    await tap(mod, desk, "Proposals")
    await tap(mod, desk, "Accept a proposal")
    assert "Accepted" in text(desk)
    await red.slash(world.channel, "new", game="usenet")
    await red.slash(world.channel, "start")
    panel = (await red.slash(world.channel, "hand")).response
    await tap(red, panel, "Cards")
    assert f"**{card}** A rival loses 1 cred. By red." in text(panel)
    assert "@\u200beveryone {0}" in text(panel)


@pytest.mark.parametrize("form", card_editor.forms("add"), ids=lambda form: form.title)
def test_every_effect_on_a_form_makes_that_card(chat, form):
    assert len(form.fields[0].picks) <= 25
    for pick in form.fields[0].picks:
        fields = (pick.words, "Words", "Ha.")[: len(form.fields)]
        reply = chat.say("op", f"housecard {form.words}", moderator=True, fields=fields)
        assert f"({pick.label.lower()})" in reply
        chat.mod("housecard remove words")


@pytest.mark.parametrize("title", ["A | B", "A: B", "USENET", "U2", "COST 2 ZERO"])
async def test_a_title_and_a_joke_stay_in_their_fields(world, title):
    mod = world.moderator("mod")
    editor = (await mod.slash(world.channel, "housecard")).response
    for fields in ({"1": title, "2": "x | y: z"}, {"1": "OTHER", "2": "Ha."}):
        form = await tap(mod, editor, "Add a Usenet card")
        await mod.submit_modal(form, {"0": ["rival -1"], **fields})
    first, other = house_cards.load(world.host.store, 1, "usenet")
    assert first == ("rival -1", f"{title}\tx | y: z\tthe house")
    await tap(mod, editor, "Remove a card", 0)
    assert house_cards.load(world.host.store, 1, "usenet") == [other]


async def test_a_decks_name_takes_nothing_from_its_list(world, members):
    red = members[0]
    editor = (await red.slash(world.channel, "deck")).response
    rest = "dyk4 start4 c4 b4 ga4 a4 fa4 sock4 merc4"
    for form, fields in (("Paste", {"0": "mine stub4", "1": rest}), ("Save", {"0": "my rough"})):
        answer = await red.submit_modal(await tap(red, editor, form), fields)
        assert "name is one word" in text(answer.response)


async def test_a_piece_is_picked_or_named(world, members):
    red = members[0]
    editor = (await red.slash(world.channel, "piece")).response
    await tap(red, editor, "box", "Any key")
    assert "the Any key" in text(editor)
    await red.submit_modal(await tap(red, editor, "Name your own"), {"0": "a duck"})
    assert "a duck" in text(editor)
    await red.submit_modal(await tap(red, editor, "Name your own"), {"0": "Random"})
    assert "next deal on: Random" in text(editor)
