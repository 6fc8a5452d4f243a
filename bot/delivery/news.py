"""Puts a table's public events into paragraphs, and says whom it is waiting for."""

from collections.abc import Iterable
from itertools import dropwhile

from bot.tables.table import Feed, Table
from games.api.text import Text, call, listed
from storage.records import EventRecord

RUNNING_ON = ("sequel", "aside")  # an aside, such as a joke, can be left out where room is short


def whole_paragraphs(events: Iterable[EventRecord]) -> list[EventRecord]:
    """Drop the tail of a paragraph whose beginning was cut off."""
    return list(dropwhile(lambda event: event.kind in RUNNING_ON, events))


def paragraphs(events: Iterable[EventRecord]) -> list[tuple[str, Text]]:
    """Run each consequence on after the line that caused it. Returns kinds and texts."""
    merged: list[tuple[str, Text]] = []
    for event in events:
        runs_on = event.kind in RUNNING_ON
        if runs_on and merged and merged[-1][0] == "plain":
            merged[-1] = "plain", f"{merged[-1][1]} {event.text}"
        else:
            merged.append(("plain" if runs_on else event.kind, event.text))
    return merged


def out_of_turn(feed: Feed) -> tuple[Text, int]:
    """Say who must newly answer out of turn. Also returns the latest such decision."""
    table = feed.table
    asked = {seat: ask for seat, ask in table.asked().items() if ask.clock == "response"}
    latest = max((table.seats[seat].decision for seat in asked), default=0)
    if latest <= feed.announced or feed.channel.role != "public":
        return "", feed.announced
    verb = next(iter(asked.values())).verb
    return feed.named(f"Waiting for {listed(map(call, asked))} to {verb}."), latest


def is_urgent(feed: Feed) -> bool:
    """Whether a feed has news that is no part of play, such as a request to stop."""
    return bool(feed.notices) or feed.sent < feed.table.interrupted


def has_result(table: Table) -> bool:
    """Whether there is a result to post: not for a lobby, or a game that its one person gave up."""
    gave_up = [seat.has_left or seat.stop_until is not None for _, seat in table.people()]
    return bool(table.state) and gave_up != [True]
