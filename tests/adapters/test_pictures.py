"""Scenes, and how they are drawn."""

import asyncio
import io
import math
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import msgspec
import pytest
from PIL import Image, ImageChops, ImageColor

from adapters.palette import seat_colour
from adapters.pictures import illustrations, lettering, painter
from adapters.pictures.alt_text import LONGEST, alt_text
from adapters.pictures.drawing import png
from bot.delivery import scenes, table_words
from bot.tables.table import Table
from games.api.scene import Chart, Finisher, Podium
from games.api.text import render
from games.api.ui import CardEntry
from games.registry import GAMES
from games.usenet.rules.placings import put_out
from games.wiki.rules.cards import CARDS as WIKI_CARDS
from games.wiki.rules.state import Mark, Pile
from tests.games.example_game import GAME as EXAMPLE
from tests.support.positions import AWKWARD_NAMES, positions

CHART = Chart("Rating", [1000, 1053, 990])
THREE = ("red", "blue", "green")


def drawn(scene):
    return Image.open(io.BytesIO(png(scene))).convert("RGB")


def check(scene):
    file = png(scene)
    width, height = Image.open(io.BytesIO(file)).size
    assert 80 < height <= width * 350 / 300  # a phone shrinks anything taller
    assert len(file) < 150_000
    assert "\ufdd0" not in alt_text(scene)
    assert len(alt_text(scene)) <= LONGEST
    assert pickle.loads(pickle.dumps(scene)) == scene


def dealt(game):
    """A table of three, and the seat that is to play."""
    table = next(positions(game, THREE))
    return table, next(iter(table.asked()))


def dimmed(table, seat):
    return {face.title for face in scenes.of_hand(table, seat).faces if face.dimmed}


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_with_awkward_names_is_drawn_all_through_a_game(game):
    names = AWKWARD_NAMES[: GAMES[game].players[-1]]
    for table in islice(positions(game, names), 0, None, 25):
        check(layout := scenes.of_table(table))
        assert all(name in alt_text(layout) for name in names[:2])
        if hand := scenes.of_hand(table, 0):
            check(hand)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_cards_picture_says_only_what_its_text_does(game):
    for card in game.cards:
        face, text = scenes.of_card(card), render(card.text, {})
        parts = (face.rules, face.facts, face.flavour, face.look.badge_in_words)
        assert all(render(part, {}) in text for part in parts)
        check(face)


def test_every_card_has_art_and_all_the_art_is_used():
    used = {"trophy", "usenet/house"}
    for game, cover in zip(GAMES.values(), scenes.of_games().covers, strict=True):
        if (illustrations.FOLDER / game.name).exists():  # a game need have no art at all
            used.add(cover.art)
        art = [card.look.art for card in game.cards]
        used.update(art)
        if game.name != "bizarre":  # whose cards share their deck's
            assert len(set(art)) == len(art)
    files = list(illustrations.FOLDER.rglob("*.*"))
    assert {file.relative_to(illustrations.FOLDER).as_posix() for file in files} == {
        f"{name}.svg" for name in used
    }
    assert len({file.read_bytes() for file in files}) == len(files)


def test_a_game_with_no_art_shows_its_emblems(monkeypatch):
    monkeypatch.setitem(GAMES, EXAMPLE.name, EXAMPLE)
    face = scenes.of_card(CardEntry("post", "Post", "", "Adds a post."))
    assert png(face) != png(face._replace(emblem=face.emblem._replace(text="?")))
    check(face)
    check(scenes.of_games())


@pytest.mark.parametrize("values", [[1000, 1000], [1000, 1053, 990], range(1200, 900, -7)])
def test_a_chart_is_drawn(values):
    check(Chart(f"Rating of {AWKWARD_NAMES[0]}", list(values)))


def test_usenet_dims_what_cannot_be_played_but_not_a_trap():
    table, seat = dealt("usenet")
    for site in (player := table.state.board.players[seat]).sites:
        site.rating = 2
    table.state.hands[seat] = ["time", "time", "epic", "fart"]
    time, epic, fart = scenes.of_hand(table, seat).faces
    assert (time.copies, time.look.badge, time.dimmed) == (2, "1", False)
    assert epic.dimmed  # though it could be discarded
    assert (fart.dimmed, fart.ribbon) == (False, "trap")
    assert "2 copies" in alt_text(scenes.of_hand(table, seat))
    for site in player.sites:
        site.up = False
    assert dimmed(table, seat) == {time.title, epic.title, fart.title}
    assert dimmed(table, (seat + 1) % 3) == set()


def test_a_dimmed_card_is_drawn_darker():
    table, seat = dealt("usenet")
    hand = scenes.of_hand(table, seat)
    lit, dim = (
        sum(drawn(hand._replace(faces=[hand.faces[0]._replace(dimmed=flag)])).tobytes())
        for flag in (False, True)
    )
    assert dim < 0.7 * lit


def test_a_wikipedia_hand_lights_a_whole_run_and_shows_its_own_articles():
    table, seat = dealt("wiki")
    rival = (seat + 1) % 3
    table.state.holdings[seat].hand = ["start", "c", "a", "crat", "sock"]
    table.state.board.piles = {
        "moth": Pile("moth", [seat], 2),
        "tuba": Pile("tuba", [seat], 1, mark=Mark(rival, "user")),
        "oboe": Pile("oboe", [rival], 1),
    }
    assert dimmed(table, seat) == {"A", "Bureaucrat"}
    moth, tuba = (hand := scenes.of_hand(table, seat)).ladders
    assert (moth.needs.name, moth.vandal, tuba.vandal) == ("Start", None, rival)
    assert "moth is at DYK, worth 3, and needs Start." in alt_text(hand)
    for cards in ([], list(WIKI_CARDS)):
        table.state.holdings[seat].hand = cards
        check(scenes.of_hand(table, seat))


@pytest.mark.parametrize("game", ["usenet", "wiki"])
def test_a_hand_does_not_change_with_its_rivals_affairs(game):
    table, seat = dealt(game)
    board, waiting = table.state.board, (seat + 1) % 3
    if game == "usenet":
        table.state.hands[waiting].append("fake")  # whose text names those who have PGP
    before = scenes.of_hand(table, waiting)
    if game == "usenet":
        board.players[seat].cred -= 3
        board.players[seat].table.append("pgp")
    else:
        board.players[seat].score += 7
        board.piles["moth"] = Pile("moth", [seat], 3)
    board.round += 1
    assert scenes.of_hand(table, waiting) == before


def test_a_race_has_no_hand():
    assert scenes.of_hand(next(positions("bizarre", THREE)), 0) is None


def test_a_piece_keeps_its_letter_when_the_lead_changes():
    table = next(positions("bizarre", THREE))
    for leader in range(3):
        table.state.board.players[leader].square = 30 + leader
        rows = scenes.of_table(table).rows
        assert {row.seat: row.piece for row in rows} == {0: "A", 1: "B", 2: "C"}
        text = render(table.named(" ".join(table_words.in_full(scenes.of_table(table)))), {})
        assert all(entry in text for entry in ("A) red", "B) blue", "C) green"))


def test_the_last_move_is_the_last_one_that_a_player_made_along_the_track():
    squares, mover, expected = [0, 0, 0], 0, None
    for table in positions("bizarre", THREE, words="as-written"):
        now = [player.square for player in table.state.board.players]
        if now[mover] != squares[mover]:
            expected = (mover, squares[mover], now[mover])
        assert (layout := scenes.of_table(table)).last_move == expected
        squares, mover = now, table.state.board.active
    assert f"from {expected[1]} to {expected[2]}." in alt_text(layout)
    assert png(layout) != png(layout._replace(last_move=None))


def test_a_race_that_was_stored_without_its_last_move_is_drawn():
    table = next(islice(positions("bizarre", THREE, words="as-written"), 20, None))
    stored = msgspec.to_builtins(table.state)
    del stored["board"]["last_move"]
    table.record.state = msgspec.msgpack.encode(stored)
    check(scenes.of_table(Table(table.record)))


def test_ten_pieces_on_one_square_can_all_be_seen():
    picture = drawn(scenes.of_table(next(positions("bizarre", AWKWARD_NAMES))))
    colours = picture.crop((0, 0, 180, 180)).getcolors()
    for seat in range(10):
        wanted = ImageColor.getrgb(seat_colour(seat))
        assert sum(count for count, rgb in colours if math.dist(rgb, wanted) < 16) > 400


def test_the_winner_is_not_out_when_the_last_two_go_out_together():
    table = next(positions("usenet", THREE[:2]))
    board = table.state.board
    board.players[0].cred, board.players[1].cred = -1, 0
    put_out(board, [])
    loser, winner = scenes.of_table(table).rows
    assert (loser.out, winner.out, winner.standing) == ("out", "", "0 cred")


def test_a_result_has_its_places_and_ratings_and_keeps_them(chat):
    table = chat.deal("red", "blue")
    chat.play_round(table)
    assert scenes.of_result(table) is None
    chat.say("red", "leave")
    check(result := scenes.of_result(table))
    assert alt_text(result).startswith(
        "The result of Usenet. 1st: blue, rated 1053 (+53). 2nd: red, rated 9"
    )
    assert scenes.of_result(Table(chat.host.store.tables.get(table.id))) == result


@pytest.mark.parametrize("winners", [1, 3, 10])
def test_a_full_result_is_drawn(winners):
    places = [1 if seat < winners else seat + 1 for seat in range(10)]
    check(Podium("A game", list(map(Finisher, range(10), AWKWARD_NAMES, places))))


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_cut_to_its_room(name):
    assert 0 < lettering.width(lettering.elided(name, 24, 80), 24) <= 80


def test_a_script_that_roboto_lacks_is_not_drawn_as_boxes():
    assert lettering.stencil("山", 24).tobytes() != lettering.stencil("田", 24).tobytes()


@pytest.mark.parametrize(
    ("name", "from_the_left"),
    [
        ("בן-דוד", "דוד-ןב"),
        ("בן דוד 12", "12 דוד ןב"),
        ("דן (red)", "(red) ןד"),
        ("red דן (לב)", "red (בל) ןד"),
        ("\u05d3\u05b8\u05df", ["\u05df", "\u05d3\u05b8"]),  # a vowel stays under its letter
        ("محمد", "\ufeaa\ufee4\ufea4\ufee3"),  # each letter in the form that joins its neighbours
        ("\u200d\u200d\u0644\u0627", "\ufefb"),
    ],
)
def test_a_name_that_reads_from_the_right_is_drawn_so(name, from_the_left):
    whole, x = lettering.stencil(name, 32), 0
    for letter in from_the_left:
        alone, across = lettering.stencil(letter, 32), lettering.width(letter, 32)
        found = whole.crop((x, 0, x + across, whole.height))
        assert sum(ImageChops.difference(found, alone).tobytes()) <= sum(alone.tobytes()) / 10
        x += across
    assert x == lettering.width(name, 32)


async def test_a_process_draws_and_is_replaced_if_it_dies(caplog):
    artist = painter.Painter(patience=60)
    assert await artist.paint(CHART) == png(CHART)
    for process in artist._pool._processes.values():
        process.kill()
    assert await artist.paint(CHART) is None
    assert await artist.paint(CHART) == png(CHART)
    artist.close()
    assert "the text goes alone" in caplog.text
    caplog.clear()


async def test_nothing_waits_behind_a_late_picture(monkeypatch):
    done, calls = threading.Event(), []
    monkeypatch.setattr(painter, "_png", lambda scene: calls.append(done.wait()))
    artist = painter.Painter(ThreadPoolExecutor, patience=0.01)
    assert [await artist.paint(CHART) for _ in range(5)] == [None] * 5
    done.set()
    await asyncio.to_thread(artist._pool.shutdown)
    assert len(calls) == 1
