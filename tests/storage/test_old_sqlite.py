"""The bot runs on the oldest SQLite that it accepts, which is that of RHEL 9."""

import ast
import re
import sqlite3

import pytest

from adapters.cli.doctor.checks import examine
from bot.config import Config
from storage.errors import StorageError
from storage.file import OLDEST_SQLITE
from storage.store import Store
from tests.support.paths import ROOT

# What later releases added to the language.
ADDED = {
    (3, 35): r"on conflict do update|on conflict.*on conflict|returning|drop column|materialized"
    r"|(ceil|ceiling|floor|trunc|mod|pow|power|sqrt|exp|ln|log|log2|log10|sign) ?\(",
    (3, 37): r"(?<=\) )strict|rowid, strict|table_list",
    (3, 38): r"\w+ ?->|(unixepoch|format) ?\(",
    (3, 39): r"(right|full)( outer)? join|distinct from",
    (3, 41): r"unhex ?\(",
    (3, 43): r"(octet_length|timediff) ?\(",
    (3, 44): r"(concat|concat_ws|string_agg) ?\(|group_\w+\([^)]*order by",
    (3, 45): r"jsonb\w* ?\(",
    (3, 48): r"if ?\(",
}


def strings(path):
    """Each string in a module, on one line, but for docstrings and SQL's comments."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and node not in docstrings:
            yield " ".join(re.sub("--.*", "", str(node.value)).lower().split())


def test_no_query_needs_a_later_sqlite():
    too_new = "|".join(words for version, words in ADDED.items() if version > OLDEST_SQLITE)
    assert not [
        (path.name, statement)
        for path in (ROOT / "storage").rglob("*.py")
        for text in strings(path)
        for statement in text.split(";")
        if re.search(rf"\b({too_new})", statement)
    ]


async def test_an_older_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    with pytest.raises(StorageError, match=r"has SQLite 3\.31\.1; use one with 3\.34") as refusal:
        Store(tmp_path / "flamewar.db")
    results = [result async for result in examine(Config(), tmp_path / "flamewar.db")]
    assert ("fault", str(refusal.value)) in results
    assert not list(tmp_path.iterdir())
