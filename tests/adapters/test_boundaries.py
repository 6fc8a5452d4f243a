"""Adapters read and ask, and `bot/` writes."""

import ast
import dataclasses

import pytest

from adapters.discord.panel import Panel
from bot.delivery.interface import READABLE
from storage.records import Channel, Seat, TableRecord
from tests.support.paths import ROOT

NETWORKS = [
    path
    for network in ("discord", "irc", "terminal")
    for path in sorted((ROOT / "adapters" / network).rglob("*.py"))
]
# These only lay out what a table shows, for which they read its views and its record.
LAYOUTS = [path for path in NETWORKS if "screens" in path.parts or path.stem == "prompt_line"]
STORED = {field for record in (TableRecord, Seat, Channel) for field in record.__struct_fields__}
THE_BOTS = {"table", "record", "seat", "seats", "player", "feed", "channel"}
CHANGING = {"add", "append", "clear", "extend", "insert", "pop", "remove", "tell", "update"}
OF_THE_HOST = {"config", "attach", "close", "daily_dealer"}  # the last three run the terminal


def names(node):
    """`table.seats[n].cursor` gives table, seats and cursor."""
    match node:
        case ast.Attribute():
            return [*names(node.value), node.attr]
        case ast.Subscript():
            return names(node.value)
        case ast.Call():
            return names(node.func)
    return [getattr(node, "id", "")]


def is_assigned(node):
    return isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)


def writes(node):
    *owners, last = names(node)
    if is_assigned(node):
        is_stored = isinstance(node, ast.Attribute) and last in STORED and owners != ["self"]
        return is_stored or not THE_BOTS.isdisjoint(owners)
    return last == "setattr" or (last in CHANGING and not THE_BOTS.isdisjoint(owners))


def goes_round_delivery(node):
    if not isinstance(node, ast.Attribute):
        return False
    owner = names(node.value)[-1].lstrip("_")
    return owner == "store" or (owner == "host" and node.attr not in OF_THE_HOST)


def reads_too_much(node):
    of_a_table = isinstance(node, ast.Attribute) and names(node.value)[-1] == "table"
    return of_a_table and node.attr not in READABLE


def sets_a_panel(node):
    fields = {field.name for field in dataclasses.fields(Panel)}
    *owners, last = names(node)
    return is_assigned(node) and last in fields and owners != ["self"]


def faults(rule, source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if rule(node)]


@pytest.mark.parametrize(
    ("rule", "excused"),
    [
        (writes, []),
        (goes_round_delivery, []),
        (reads_too_much, LAYOUTS),
        (sets_a_panel, [ROOT / "adapters" / "discord" / "panel.py"]),
    ],
)
def test_no_network_breaks_the_rule(rule, excused):
    sources = {path: path.read_text(encoding="utf-8") for path in NETWORKS if path not in excused}
    found = [f"{path.name}:{n}" for path, source in sources.items() for n in faults(rule, source)]
    assert sources and found == []


@pytest.mark.parametrize(
    ("rule", "line"),
    [
        (writes, "table.seats[seat].pinged = 3"),
        (writes, "here.bookmark = '12'"),
        (writes, "feed.notices[:] = []"),
        (writes, "partial(feed.notices.insert, 0, text)"),
        (writes, "partial(setattr, feed, 'announced', 3)"),
        (goes_round_delivery, "self._host.index.at_address(network, address)"),
        (goes_round_delivery, "self._store.transaction()"),
        (reads_too_much, "feed.table.record.event_count"),
        (sets_a_panel, "self._panels.of(table, key).home = Home.DM"),
    ],
)
def test_a_breach_is_noticed(rule, line):
    assert faults(rule, line)
