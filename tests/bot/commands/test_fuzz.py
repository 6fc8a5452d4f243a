"""Generated commands, deck lines and configs: no traceback, and a refusal changes nothing."""

import json
import random
import re

import msgspec
import pytest

from adapters.discord.formatting import markdown
from adapters.irc.formatting import run_together, styled, wrap
from bot import config
from bot.addresses import Person
from bot.commands import dispatch, house_rules
from bot.commands.catalogue import COMMANDS
from bot.commands.request import Request
from games.api.options import resolve
from games.api.text import Refusal, clean
from games.registry import GAMES
from tests.support.chat import NETWORK, OTHER, place
from tests.support.paths import ROOT

NASTY = [
    *("@everyone", "<@1>", "<@&2>", "\r\nQUIT :bye", "\x01", "\x00", "\x0304", "\ufdd0c0\ufdd1"),
    *("\ufdd0s99\ufdd1", "\u202e", "\ud800", "²", "٣", "9" * 30, "9" * 900, "-1", "0", "1e9", "ß"),
    *(
        "'; drop table tables; --",
        "%s",
        "{0}",
        "\\",
        "`",
        "**",
        "🔥",
        "=",
        ":",
        ",",
        ";",
        "/",
        "//",
    ),
    *("/+", "/+9", "@0", "@99", "#", "#1", "[", "", " ", "x" * 300),
]
PEOPLE = ["red", "blue", "~green", f"al@{OTHER}", "@everyone <@1>\r\nQUIT".replace("@", "\uff20")]
PLAIN = """
    1 2 3 red blue green al me undo new slow slow1 slow2 #games #solo with back more
    add remove list save pick delete check flame clue forward lose rough easy auto never
"""
WORDS = [
    *COMMANDS,
    *GAMES,
    *(word for example in house_rules.EXAMPLES for word in example.split()),
    *(option.name + tail for g in GAMES.values() for option in g.options for tail in ("=", "=3")),
    *PLAIN.split(),
]
CARDS = [card.key for game in GAMES.values() for card in game.cards]


def phrase(rng, *vocabularies):
    words = [rng.choice(rng.choice(vocabularies)) for _ in range(rng.choice([0, 1, 1, 1, 2, 3, 6]))]
    return rng.choice([" ", " ", ", ", ""]).join(words)


def check_inert(lines):
    assert not re.search(r"<@[!&]?\d|@everyone", markdown(lines))
    for line in wrap(styled(run_together(lines), "!"), 380):
        assert not re.search("[\r\n\0\x01\ufdd0\ufdd1]", line)
        line.encode()


@pytest.mark.parametrize("seed", range(4))
def test_commands(chat, seed):
    rng, sql = random.Random(seed), chat.host.store._db.conn
    sql.execute("pragma synchronous = off")
    commands = [*COMMANDS, *["play"] * 20, *["join", "start"] * 3, "", "1", "what"]

    statements = []
    sql.set_trace_callback(lambda statement: statements.append(statement.split()[0].lower()))

    def records():
        for table in chat.host.tables.values():
            chat.host.clocks.note_time_left(table)
        return msgspec.msgpack.encode([table.record for table in chat.host.tables.values()])

    for count in range(10_000):
        who, where = rng.choice(PEOPLE), rng.choice(["#games", "#games", "#other", None])
        command = rng.choice(commands)
        words = rng.choice(["", "1", phrase(rng, WORDS, WORDS, CARDS, NASTY)])
        if command in ("stop", "leave", "ban", "house") and rng.random() < 0.8:
            continue
        away = any(t.is_away(n) for t in chat.host.tables.values() for n, _ in t.people())
        before, statements[:] = records(), []
        reply = chat.send(
            who, f"{command} {words}", where, moderator=bool(where) and rng.random() < 0.3
        )
        if reply.refused and not away:  # whoever speaks is back, even if they then fumble
            assert records() == before
            assert not {"commit", "insert"} <= set(statements)
            assert not {"commit", "update"} <= set(statements)
        if not reply.table:
            check_inert(reply.lines)
        for argument in COMMANDS[command].arguments if command in COMMANDS else ():
            asker = Person(NETWORK, who, who, who)
            request = Request(asker, place(where, who), command, words, moderator=True)
            dispatch.suggest(chat.host, request, argument)
        if count % 20 == 0:
            chat.wait(5)
    assert sql.execute("select count(*) from moves").fetchone()[0] > 200
    assert chat.host.store.faults() == []


@pytest.mark.parametrize(
    ("game", "loadout"),
    [pytest.param(g, loadout, id=loadout.name) for g in GAMES.values() for loadout in g.loadouts],
)
def test_kits(game, loadout):
    rng, saved, options = random.Random(0), "", resolve(game.options, "")
    own = [card.key for card in game.cards[-16:]] + [
        "4",
        "x4",
        "4x",
        "40",
        "3 clue:",
        "add flame lose",
    ]
    changes = 0
    for _ in range(12_000):
        words = clean(" ".join(phrase(rng, WORDS[-30:], own, own, NASTY) for _ in range(3)))
        words = rng.choice([words, f"save {words[:9]} rough"])
        try:
            edited, lines = loadout.edit(saved, words, options)
        except Refusal as refusal:
            edited, lines = saved, [str(refusal)]
        check_inert(lines)
        changes, saved = changes + (edited != saved), edited
        loadout.bring(saved, options)
    assert changes


def test_house_cards(chat):
    chat.host.store._db.conn.execute("pragma synchronous = off")
    rng, own, changes = random.Random(0), ["4", "3 clue:", "flame lose", "|", "remove", "U1"], 0
    for _ in range(4000):
        words = " ".join(phrase(rng, WORDS[-30:], own, own, NASTY) for _ in range(3))
        start = rng.choice(["", "add rival -1: A |", "add clue forward 2:", "propose", "remove"])
        words = rng.choice([f"{start} {words}"] * 9 + ["remove 1"])
        reply = chat.send("op", f"housecard {words}", moderator=True)
        check_inert(reply.lines)
        changes += reply.lines[0].startswith("Added")
    assert changes > 20


def test_configs(tmp_path):
    rng = random.Random(0)
    example = (ROOT / "config.example.toml").read_text()
    lines = re.sub(r"^# (?=\[\[|\w+ = )", "", example, flags=re.MULTILINE).splitlines()
    lines = [line for line in lines if line and not line.startswith("#")]
    values = [
        json.dumps(text) for text in (*NASTY, "irc://", "ircs://[", "irc://a:99999", "~nobody9/x")
    ]
    values += [
        "nan",
        "inf",
        "-1",
        "0",
        "1.5",
        "true",
        "[]",
        "[1]",
        "{}",
        "[{}]",
        "1979-05-27",
        "9" * 30,
    ]
    path, loaded = tmp_path / "config.toml", 0
    for _ in range(4000):
        edited = list(lines)
        for _ in range(rng.randint(1, 2)):
            key = edited[at := rng.randrange(len(edited))].partition(" ")[0].strip("[]")
            edited[at] = rng.choice(
                [f"{key} = {rng.choice(values)}"] * 4 + ["", f"x{edited[at]}", rng.choice(lines)]
            )
        path.write_text("\n".join(edited))
        try:
            loaded += bool(config.load(path))
        except config.ConfigError as error:
            assert str(path) in str(error)
    assert 100 < loaded < 3900
