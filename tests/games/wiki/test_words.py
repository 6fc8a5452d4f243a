"""What players read: prompts, menus, narration, look-ups and teaching."""

import copy
from typing import get_args, get_type_hints

import pytest

from bot.computers.levels import choose
from bot.delivery import table_words
from bot.delivery.prompts import entry
from bot.moves.menu import Menu
from games.api.chance import QuickChance, SecretChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.api.text import call, who
from games.wiki import GAME
from games.wiki.rules.cards import CARDS
from games.wiki.rules.events import Event
from games.wiki.rules.moves import NO, YES
from games.wiki.rules.options import rules_of
from games.wiki.rules.topics import TOPICS, topic
from games.wiki.ui import jokes
from games.wiki.ui.tips import wordings
from games.wiki.ui.tutorial import TEACHING
from tests.games.wiki.position import dealt, decisions, plain, position

IRC_LINE = 380
STANDARD = resolve(GAME.options, "")
TABLES = ["standard", "as-written"]
LONG_NAMES = [f"wikipedian_{number}" for number in range(6)]


def lists(view, moves):
    """Every page of every list that the player could be sent, as its heading and its entries."""
    menu = Menu((GAME.ui.offer(view, move), move) for move in moves)
    nodes = {node.path: node for trail in menu.root.trails() for node in trail}
    for path in ["", *(path for path, node in nodes.items() if len(node.children) > 1)]:
        for page in range(4):
            question, choices = menu.listing(f"{path}/+{page}")
            yield (
                question or max(GAME.ui.question(view), key=len),
                [choice.step for choice in choices],
            )


def assert_fits(view, moves):
    for heading, steps in lists(view, moves):
        entries = [f"{n}) {entry(step)}" for n, step in enumerate(steps, 1)]
        text = plain("  ".join([heading, *entries]), LONG_NAMES)
        assert len(text.encode()) <= 2 * IRC_LINE, text
        assert len(steps) <= 25
        assert all(len(plain(step.label, LONG_NAMES)) <= 100 for step in steps)  # Discord's limit
        assert not any(step.key.isdigit() or step.key.startswith("+") for step in steps)


@pytest.mark.parametrize("preset", TABLES)
@pytest.mark.parametrize("player", [None, GAME.ai.heuristic], ids=["random", "normal"])
def test_prompts_fit_at_a_full_table(preset, player):
    for seed in range(3):
        for view, moves in decisions(dealt(6, preset, seed), QuickChance(seed), player):
            assert_fits(view, moves)


def crowded():
    table, ann, *rivals = position(6)
    for rival in rivals:
        rival.has(rogues="meat")
        for top in ("stub", "dyk", "start", "c"):
            table.pile(top, rival)
    for top in ("b", "ga", "a"):
        table.pile(top, ann)
    table.pile("c", ann, mark=(rivals[0], "main"))
    hand = " ".join(card for card in CARDS if card != "user")
    ann.has(f"{hand} {hand}", "fa fa", rogues="sock meat merc", strikes=3)
    table.begin()
    return table, ann


def test_a_hundred_moves_still_fit():
    _, ann = crowded()
    assert len(ann.moves) > 100
    assert_fits(ann.view, ann.moves)
    assert list(ann.menu.root.children)[-1] == "end"


def test_a_piles_name_is_one_word_that_means_nothing_else():
    _, ann = crowded()
    taken = {*CARDS, *ann.menu.root.children, "more", "back"}
    names = [topic(5, number) for number in range(3 * len(TOPICS))]
    assert len(set(names) - taken) == len(names)
    assert all(name.isalnum() for name in names)


def test_an_approver_is_told_the_reward_or_that_it_would_end_the_game():
    for top, card, label in (("b", "ga", "draw 2 cards"), ("a", "fa", "Ann wins")):
        table, ann, bob = position(2, "standard" if card == "ga" else "as-written")
        table.pile(top, ann)
        ann.has(card)
        bob.has("", "c c c c")
        table.begin()
        ann.play("request #1")
        assert list(bob.menu.root.children) == ["approve", "refuse"]
        assert label in plain(GAME.ui.offer(bob.view, YES).steps[0].effect)


def test_a_turn_opens_by_calling_its_player():
    table, ann, _ = position()
    table.begin()
    ann.play("end")
    line = GAME.ui.narrate(table.events)[-1]
    assert (line.kind, line.text) == ("turn", f"{call(1)} to play.")


def test_a_move_is_one_line_that_stands_without_its_joke():
    table, ann, _ = position()
    ann.has("stub stub")
    table.begin()
    ann.play("new")
    deed, joke, score = GAME.ui.narrate(table.events)
    assert [line.kind for line in (deed, joke, score)] == ["plain", "sequel", "sequel"]
    assert "One sentence, confirming that toaster exists." in joke.wordings
    assert plain(deed.text) == "Ann writes a new article, toaster, rated Stub."
    assert plain(score.text) == "Ann 0→1."


def test_every_card_that_is_played_has_three_jokes_or_more():
    for card in CARDS.keys() - {"user"}:
        assert len(set(jokes.about(card, "moth").wordings)) >= 3


def test_a_rollbacker_is_listed_by_its_name_and_still_answers_to_roll():
    table, ann, _ = position()
    ann.has("roll")
    table.begin()
    (step,) = GAME.ui.offer(ann.view, ann.move("roll")).steps
    assert (step.key, GAME.ui.hand(ann.view)[0].key) == ("rollbacker", "rollbacker")
    assert "roll" in step.names


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ("fa", "You hold no FA."),
        ("sock", "in play already"),
        ("dyk", "play stub places your DYK too"),
        ("b", "toaster is vandalized"),
        ("a", "A goes on GA"),
        ("rollbacker", "You have made Rollbacker already."),
        ("crat", "your next is Administrator"),
        ("cu", "You have a Checkuser already."),
    ],
)
def test_why_a_card_is_not_an_option(card, why):
    table, ann, bob = position()
    table.pile("c", ann, mark=(bob, "main"))
    ann.has("stub dyk b a roll crat cu", rank="roll", rogues="sock", checkuser=True)
    table.begin()
    assert why in plain(GAME.ui.why_not(ann.view, card))


def test_the_table_shows_marks_strikes_and_partners_but_no_hand():
    table, ann, bob, cy = position(3)
    table.pile("c", ann, bob, mark=(cy, "sock"))
    cy.has("fa fa", "b", rogues="sock", strikes=2)
    table.begin()
    layout = GAME.ui.layout(GAME.engine.view(table.state, None))
    assert list(map(plain, table_words.in_full(layout)[2:])) == [
        "Bob: 0 points; toaster (C 30, with Ann, vandalized by Cy's Sockpuppet, the partner "
        "builds next); hand 0, deck 0.",
        "Cy: 0 points; 2 strikes; Sockpuppet; hand 2, deck 1.",
    ]


def test_a_finished_article_can_be_told_of_when_it_falls_short_of_the_target():
    table, ann, _ = position(2, "standard target=400")
    table.pile("fa", ann)
    table.pile("c", ann)
    ann.has("b")
    table.begin()
    assert GAME.ui.question(ann.view).with_facts == "Your turn: 2 moves. 270/400, moth needs B."


def test_a_whole_move_takes_the_best_article_and_the_safest_vandal():
    table, ann, bob, _ = position(3, "standard")
    for top, owner in (("c", bob), ("b", bob), ("c", ann)):
        table.pile(top, owner)
    ann.has("b", rogues="sock merc")
    table.begin()
    choices = map(ann.menu.shortcut, ann.menu.listing("/")[1])
    assert [plain(entry(choice.step)) for choice in choices] == [
        "B on gravel (+16, or offer it)",
        "vandalize Bob's moth (-31, by Mercenary, banned if reverted)",
        "end turn",
    ]


def test_every_kind_of_event_has_its_line():
    kinds = [kind for kind in get_args(Event) if "what" in kind.__struct_fields__]
    facts = {"card": "ga", "topic": "moth"}
    for kind in kinds:
        for what in get_args(get_type_hints(kind)["what"]):
            event = kind(what, *(facts.get(name, 1) for name in kind.__struct_fields__[1:]))
            assert GAME.ui.narrate([event])[0].text.endswith((".", "?"))


@pytest.mark.parametrize("words", TABLES)
def test_the_summary_is_five_lines_and_every_rule_card_and_tip_is_one(words):
    options = resolve(GAME.options, words)
    cards, tips = GAME.ui.cards(options), wordings(rules_of(options))
    assert (len(GAME.ui.summary(options)), len(cards)) == (5, 16)
    rules = [line for lines in GAME.ui.rules(options).values() for line in lines]
    for text in [*rules, *(card.text for card in cards), *tips.values()]:
        assert len(plain(text).encode()) <= IRC_LINE - 40
        assert "_" not in text
        assert "=" not in text


@pytest.mark.parametrize(
    ("option", "phrase"),
    [
        ("target=300", "250"),
        ("as-written", "may dig"),
        ("as-written", "unused draws"),
        ("as-written", "a Stub in play"),
        ("as-written", "1.5 times"),
        ("as-written", "waits a turn"),
        ("as-written", "bans"),
        ("as-written", "draws 2 cards"),
        ("rounds=off", "round 25"),
    ],
)
def test_the_rules_and_cards_are_those_of_the_table(option, phrase):
    def everything(words):
        options = resolve(GAME.options, words)
        rules = [line for lines in GAME.ui.rules(options).values() for line in lines]
        return " ".join([*rules, *(card.text for card in GAME.ui.cards(options))])

    assert phrase in everything("")
    assert phrase not in everything(option)


def test_every_tip_comes_up_and_every_move_has_a_reason():
    seen = set()
    for seed in range(18):
        for view, moves in decisions(dealt(3, TABLES[seed % 2], seed), QuickChance(seed)):
            seen |= {tip.key for tip in TEACHING.tips(view, moves)}
            assert all(plain(TEACHING.reason(view, move)).endswith(".") for move in moves)
    assert seen == set(wordings(rules_of(STANDARD)))


def test_table_talk_does_not_tell_an_answer():
    assert TEACHING.talk(YES) == TEACHING.talk(NO) == ()


@pytest.mark.parametrize("seed", range(5))
def test_the_tutorial_is_short_and_shows_the_main_ideas_to_one_who_follows_hints(seed):
    tutorial = TEACHING.tutorial
    entrants = [Entrant(person=True), *[Entrant()] * (tutorial.players - 1)]
    chance, players, tips = SecretChance(tutorial.seed), QuickChance(seed), []
    state, _ = GAME.engine.deal(Setup(entrants, resolve(GAME.options, tutorial.options)), chance)
    assert list(GAME.engine.waiting(state)) == [0]
    while waiting := GAME.engine.waiting(state):
        seat = next(iter(waiting))
        if seat == 0:
            tips.append(
                [
                    tip.key
                    for tip in TEACHING.tips(
                        GAME.engine.view(state, 0), GAME.engine.legal(state, 0)
                    )
                ]
            )
        move = choose(GAME, state, seat, "easy" if seat else "normal", players)
        GAME.engine.apply(state, seat, move, chance)
    assert len(tips) <= 30
    assert tips[0][0] == "articles"
    assert {"ranks", "research", "dig", "vandalize", "offer", "partner"} <= set().union(*tips)


def test_an_offer_says_who_would_win_by_it():
    endings = set()
    for seed in range(40):
        state = dealt(3, "target=60", seed)
        for view, moves in decisions(state, QuickChance(seed), GAME.ai.heuristic):
            for offer in (move for move in moves if move.verb == "offer"):
                twin = copy.deepcopy(state)
                GAME.engine.apply(twin, view.seat, offer, QuickChance(0))
                GAME.engine.apply(twin, *GAME.engine.waiting(twin), YES, QuickChance(0))
                winner = GAME.engine.placings(twin).index(1) if twin.board.over else None
                ending = {None: "", view.seat: "you win"}.get(winner, f"{who(winner)} wins")
                assert GAME.ui.offer(view, offer).steps[-1].effect.partition(", ")[2] == ending
                endings.add(ending[-4:])
    assert endings == {"", " win", "wins"}
