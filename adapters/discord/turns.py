"""The channel's side of a table: one message a turn, edited as the turn unfolds."""

from typing import NamedTuple

import discord

from adapters.discord import buttons
from adapters.discord.editing import edited
from adapters.discord.formatting import fitted, markdown, pinging
from bot import delivery
from bot.host import Host
from bot.table import Table
from games.text import Text
from storage.records import EventRecord

_LONGEST_BODY = 1200  # leaves room for the scores


class _Bookmark(NamedTuple):
    """The message that is being edited, and the first event in it."""

    message: int
    event: int


async def post_news(host: Host, client: discord.Client, table: Table, advice: Text) -> bool:
    """Bring the channel up to date. True if that took a new message."""
    record = table.record.channels[0]
    channel = client.get_partial_messageable(int(record.key))
    heard, upto = record.cursor, table.record.event_count
    mark = _Bookmark(*map(int, record.bookmark.split())) if record.bookmark else _Bookmark(0, heard)
    events = delivery.public_events(host, table, mark.event) if heard < upto else []
    pages = _paginate(table, [event for event in events if event.kind != "recap"])
    posted = False
    for page in pages:
        if page[-1].number < heard:
            continue
        live = page is pages[-1] and table.playing and not table.record.private
        footer = [f"-# {table.game.scores(table.view(None))}", advice] if live else []
        content = fitted([*_lines(table, page), *map(table.named, footer)])
        view = buttons.show_hand(table) if live else buttons.none()
        begun = mark.message and page is pages[0] and channel.get_partial_message(mark.message)
        if not (begun and await edited(begun.edit(content=content, view=view))):
            alerts = pinging(content) if live else discord.AllowedMentions.none()
            message = await channel.send(content, view=view, allowed_mentions=alerts)
            table.record.channels[0].bookmark = f"{message.id} {page[0].number}"
            posted = True
        delivery.channel_heard(host, table, page[-1].number + 1)
    delivery.channel_heard(host, table, upto)

    # An edit alerts nobody, so those who are asked out of turn get a message of their own.
    text, decisions = delivery.out_of_turn(table)
    if decisions - table.announced and upto == table.record.event_count:
        content = markdown([table.named(text, calling=record.network)])
        await channel.send(
            content, view=buttons.show_hand(table), allowed_mentions=pinging(content)
        )
        table.announced = decisions
    if notice := table.notice:
        table.notice = ""
        await channel.send(markdown([notice]))
    return posted


def _lines(table: Table, page: list[EventRecord]) -> list[Text]:
    calling = "" if table.record.private else table.record.channels[0].network
    return [table.named(text, calling=calling) for _, text in delivery.paragraphs(page)]


def _paginate(table: Table, events: list[EventRecord]) -> list[list[EventRecord]]:
    """One page for each turn, with the deal on the first, and one for the result."""
    pages: list[list[EventRecord]] = []
    for event in events:
        dealing = pages and pages[-1][0].number == 0 and all(e.kind != "turn" for e in pages[-1])
        if (
            not pages
            or event.kind == "result"
            or (event.kind == "turn" and not dealing)
            or len(markdown(_lines(table, [*pages[-1], event]))) > _LONGEST_BODY
        ):
            pages.append([])
        pages[-1].append(event)
    return pages
