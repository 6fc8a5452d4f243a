"""Erasing a community, by the host's command."""

import re

import pytest

from bot.history import export
from bot.history.erasing import Eraser
from storage.file import lock_for
from tests.support.badges import held
from tests.support.chat import OTHER
from tests.support.process import flamewar

FAR = f"{OTHER}/#far"


@pytest.fixture
def linked(chat):
    """#far has a little of everything, and has played with #games."""
    op = f"op@{OTHER}"
    chat.link()
    for line in ("house game wiki", "housecard add rival -1: MASTODON | Ha."):
        chat.mod(line, "#far", op)
    chat.duel("red", "blue")
    for who, line, where in (("red", "new", "#games"), (f"both@{OTHER}", "join", "#far")):
        chat.say(who, f"{line} usenet" if line == "new" else line, where)
    chat.say("red", "start")
    chat.play_out(chat.table())
    chat.duel(f"zebedee@{OTHER}", f"pest@{OTHER}", "#far")
    chat.mod("ban pest", "#far", op)
    chat.say(f"zebedee@{OTHER}", "daily", "#far")
    chat.wait(1)
    chat.play_out(chat.table(None, f"zebedee@{OTHER}", OTHER), None)
    for who, line, where in ((f"zebedee@{OTHER}", "new", "#far"), ("blue", "join", "#games")):
        chat.say(who, f"{line} usenet" if line == "new" else line, where)
    chat.say("blue", "start")
    chat.say("blue", "leave")
    chat.deal("red", "blue", game="wiki slow")
    chat.deal(f"zebedee@{OTHER}", game="wiki slow", where="#far")
    return chat


@pytest.mark.parametrize("running", [True, False])
def test_a_community_is_erased_and_those_linked_to_it_keep_their_own_results(linked, running):
    chat, folder = linked, linked.path.parent
    own = [game for game in chat.exports() if game.community == "test/#games"]
    badges = held(chat, "blue")
    if running:
        eraser = Eraser(chat.host, chat.loop)
        with lock_for(chat.path, "run"):
            assert "within a minute" in flamewar("erase", FAR, "--yes", cwd=folder).stdout
        chat.wait(60)
        eraser.close()
    else:
        chat.close()
        assert "Erased" in flamewar("erase", FAR.upper(), cwd=folder, input=b"y\n").stdout
        chat._boot()
    assert chat.exports() == own
    assert not re.findall(rb"#far|zebedee|pest|MASTODON", chat.on_disk())
    assert {row["player"] for row in export.standings(chat.host.store)} == {"red", "blue", "both"}
    assert "1 game." in chat.say("blue", "stats")
    assert held(chat, "blue") == badges
    assert "not linked" in chat.mod("unlink")
    assert chat.host.store._db.execute("pragma foreign_key_check").fetchall() == []
    (slow,) = chat.host.tables.values()
    chat.play_out(slow)
    chat.duel(f"zebedee@{OTHER}", f"pest@{OTHER}", "#far")
    assert "(won 1 of 1)" in chat.say(f"pest@{OTHER}", "top", "#far")


def test_nothing_is_erased_on_a_guess_or_unconfirmed(chat):
    chat.duel("red", "blue")
    before, folder = chat.stored(), chat.path.parent
    assert flamewar("erase", cwd=folder).stdout == "test/#games  #games\n"
    for words, keys in ((("#games", "--yes"), b""), (("test/#games",), b"n\n")):
        done = flamewar("erase", *words, cwd=folder, input=keys)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert chat.stored() == before
