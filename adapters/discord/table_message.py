"""The channel's side of a table: one message a turn, edited as the turn unfolds."""

import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import discord

from adapters.discord import buttons
from adapters.discord.attachments import Attachments
from adapters.discord.errors import edited
from adapters.discord.formatting import fitted, markdown, pinging
from bot.delivery import scenes
from bot.delivery.interface import Delivery
from bot.delivery.news import out_of_turn, paragraphs
from bot.tables.table import Feed
from games.api.scene import Scene
from games.api.text import Text
from storage.records import EventRecord

_LONGEST_BODY = 1200  # leaves room for the scores


class _Bookmark(NamedTuple):
    """The message that is being edited, and the first event in it."""

    message: int
    event: int


class TableMessage:
    def __init__(self, delivery: Delivery, attachments: Attachments) -> None:
        self._delivery, self._attachments = delivery, attachments

    async def post(self, feed: Feed, channel: discord.PartialMessageable, advice: Text) -> bool:
        """Bring the channel up to date. True if that took a new message."""
        table, posted = feed.table, False
        if notices := feed.notices[:]:
            view = buttons.lobby(table) if table.in_lobby else buttons.show_hand(table)
            await _send(channel, fitted([_label(feed), *notices]), view)
            feed.notices[:] = [text for text in feed.notices if text not in notices]
            posted = True
        upto = table.record.event_count
        if feed.sent < upto:
            posted |= await self._post_events(feed, channel, advice)
        self._delivery.news_arrived(feed, upto)

        # An edit alerts nobody, so those who are asked out of turn get a message of their own.
        text, decision = out_of_turn(feed)
        if text and upto == table.record.event_count:
            await _send(channel, fitted([_label(feed), text]), buttons.show_hand(table))
            feed.announced = decision
        return posted

    async def _post_events(
        self, feed: Feed, channel: discord.PartialMessageable, advice: Text
    ) -> bool:
        table, heard, posted = feed.table, feed.sent, False
        mark = _Bookmark(*map(int, feed.channel.bookmark.split() or (0, heard)))
        events = [event for event in self._delivery.news(feed, mark.event) if event.kind != "recap"]
        # Where a turn is one throw, its outcome heads the next message, which saves an edit.
        if table.game.ui.open_table and any(e.kind == "turn" and e.number >= heard for e in events):
            mark, events = _Bookmark(0, heard), [event for event in events if event.number >= heard]
        pages = _paginate(feed, events)
        for page in pages:
            if page[-1].number < heard:
                continue
            last = page is pages[-1]
            live = last and table.playing and not feed.private
            footer = _footer(self._delivery, feed, advice) if live else []
            content = fitted([_label(feed), *_lines(feed, page), *footer])
            view = buttons.on_turn(table) if live else buttons.after(table, page[-1].kind)
            begun = mark.message if page is pages[0] else 0
            request = partial(_edit_or_send, channel, begun, content, view, live)
            files = await self._attachments.files(self._scene(feed) if last else None)
            if new := await self._attachments.attach(table, feed.channel.key, files, request):
                feed.channel.bookmark, posted = f"{new.id} {page[0].number}", True
            self._delivery.news_arrived(feed, page[-1].number + 1)
        return posted

    def _scene(self, feed: Feed) -> Scene | None:
        """A board game is pictured at every turn, and a card game only when it has been won."""
        table = feed.table
        wanted = table.record.places or (table.playing and table.game.ui.open_table)
        allowed = self._attachments.allowed(table, feed.channel.key)
        return scenes.of_table(table) if wanted and allowed else None


async def _edit_or_send(
    channel: discord.PartialMessageable,
    begun: int,
    content: str,
    view: discord.ui.View,
    alerting: bool,
    files: list[discord.File],
) -> discord.Message | None:
    """Returns the message, if it is a new one."""
    edit = channel.get_partial_message(begun).edit
    if begun and await edited(edit(content=content, view=view, attachments=files), files):
        return None
    return await _send(channel, content, view, files, alerting=alerting)


async def _send(
    channel: discord.PartialMessageable,
    content: str,
    view: discord.ui.View,
    files: Sequence[discord.File] = (),
    *,
    alerting: bool = True,
) -> discord.Message:
    alerts = pinging(content) if alerting else discord.AllowedMentions.none()
    return await channel.send(content, view=view, files=files, allowed_mentions=alerts)


def _label(feed: Feed) -> Text:
    table = feed.table
    return f"-# {table.game.title}, {table.name_on('')}" if table.slow else ""


def _footer(delivery: Delivery, feed: Feed, advice: Text) -> list[Text]:
    table = feed.table
    scores = table.game.ui.scores(table.view(None))
    if clocks := [s for seat in table.asked() if (s := delivery.seconds_left(table, seat))]:
        scores += f" Time is up <t:{round(time.time() + min(clocks))}:R>."
    return [table.named(f"-# {scores}"), table.named(advice)]


def _lines(feed: Feed, page: list[EventRecord]) -> list[Text]:
    return [feed.named(f"▶ {text}" if kind == "turn" else text) for kind, text in paragraphs(page)]


def _paginate(feed: Feed, events: list[EventRecord]) -> list[list[EventRecord]]:
    """One page for each turn, with the deal on the first, and one for the result."""
    pages: list[list[EventRecord]] = []
    length = 0
    for event in events:
        size = len(markdown([feed.named(event.text)])) + 3
        opening = pages and all(earlier.kind != "turn" for earlier in pages[-1])
        leads_in = opening and (pages[-1][0].number == 0 or feed.table.game.ui.open_table)
        if (
            not pages
            or event.kind == "result"
            or (event.kind == "turn" and not leads_in)
            or length + size > _LONGEST_BODY
        ):
            pages.append([])
            length = 0
        pages[-1].append(event)
        length += size
    return pages
