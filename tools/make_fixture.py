"""Keeps a database and an export of the present format: `python -m tools.make_fixture`.

Run it once for each new `storage.schema.VERSION`. It never overwrites an earlier one.
"""

import re
import tempfile
from contextlib import closing
from pathlib import Path

from games.registry import GAMES
from storage.file import back_up
from storage.schema import VERSION
from tests.support.chat import OTHER, Chat
from tests.support.paths import FIXTURES
from tests.support.process import flamewar


def populate(chat):
    chat.link()
    chat.say("red", "deck save mine rough")
    chat.say("red", "piece teapot")
    chat.say("blue", "notify on")
    chat.mod("housecard add clue forward 2: You read the FAQ.")
    chat.mod("house game wiki")
    code = re.search(r"iam (\w+) in", chat.say("red", "iam", None))[1]
    chat.say(f"rouge@{OTHER}", f"iam {code}", None)
    chat.duel("blue", "pest")
    chat.mod("ban pest")
    chat.mod("season new")
    for game in GAMES:
        chat.play_out(chat.deal("red", "blue", "~green", game=game))
    chat.mod(f"void {chat.duel('red', 'blue')}")
    for game in GAMES:
        table = chat.deal("red", "blue", "~green", game=game, where=f"#{game}")
        while table.record.move_count < 12:
            for seat in list(table.asked())[:1]:
                chat.say(chat.holder(table, seat), "play 1", f"#{game}")
            chat.wait(1)
    chat.say("blue", "new usenet pace=slow")


if __name__ == "__main__":
    path = FIXTURES / f"version-{VERSION}.sqlite"
    with tempfile.TemporaryDirectory() as folder, closing(Chat(Path(folder) / "db")) as chat:
        populate(chat)
        back_up(chat.path, path)
        export = flamewar("export", "--db", chat.path, cwd=folder).stdout
        path.with_suffix(".jsonl").write_text(export, encoding="utf-8")
