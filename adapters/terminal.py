"""A table in the terminal: a network with one person on it, and no clock."""

import asyncio
import math
import os
import secrets
import sys
import textwrap
from shutil import get_terminal_size

import click

from bot import delivery
from bot.commands.dispatch import handle, parse
from bot.config import Config, TablesConfig
from bot.host import Host
from bot.messages import SOLO, Audience, Person, Place, Request
from bot.table import Table
from games.text import Mark, Text, clean, render, typed
from storage.store import Store

_NETWORK = "terminal"
_COMPUTER_SECONDS = 0.8
_WELCOME = (
    f"{typed('tutorial')} teaches the game, {typed('help')} lists the commands, "
    f"and {typed('quit')} keeps your game for later."
)
_STYLE = {
    Mark.STRONG: lambda words: click.style(words, bold=True),
    Mark.TYPED: lambda command: f"'{command}'",
}


class Terminal:
    name = _NETWORK

    def __init__(self, store: Store, player: str) -> None:
        self._typing = sys.stdin.isatty()
        pause = _COMPUTER_SECONDS if self._typing and sys.stdout.isatty() else 0
        config = Config(commands_per_minute=0, tables=TablesConfig(math.inf, math.inf, pause))
        self._host = Host(store, config, asyncio.get_running_loop())
        self._person = Person(_NETWORK, _NETWORK, _NETWORK, player)
        self._place = Place(_NETWORK, _NETWORK, SOLO)
        self._woken = asyncio.Event()
        self._last_kind = ""

    def wake(self, table: Table) -> None:
        self._woken.set()

    def announce(self, channel: str, text: Text) -> None:
        self._show(text)

    async def play(self, game: str | None, opening: str) -> None:
        """Resume the game that was left, of this kind if one is named, or else run `opening`."""
        host = self._host
        host.attach(self)
        try:
            table = self._choose_chair(game)
            host.connected(_NETWORK)
            if table and not opening.startswith("tutorial"):
                self._show(f"Back to your game of {table.game.title}. {typed('stop')} abandons it.")
                self._command("table")
            else:
                self._command(opening)
                self._show("" if opening.startswith("tutorial") else _WELCOME)
            while await self._catch_up() and (line := self._read()) is not None:
                if line.strip():
                    self._command(line)
        finally:
            host.close()

    def _choose_chair(self, game: str | None) -> Table | None:
        """Each game that was left has a private chat of its own, so starting one ends no other."""
        left = [t for t in self._host.tables.values() if t.playing and game in (None, t.game.name)]
        address = left[-1].record.channels[0].key if left else secrets.token_hex(4)
        self._person = self._person._replace(address=address)
        self._place = Place(_NETWORK, address, SOLO)
        for table in self._host.tables.values():
            for feed in table.feeds():
                feed.cut_off = feed.channel.key != address
        return self._host.table_in(self._place)

    async def _catch_up(self) -> bool:
        """Print until the player must decide. False if there is no point in reading on."""
        while True:
            self._woken.clear()
            current = self._host.table_in(self._place)
            for table in self._host.directory.heard_in(_NETWORK, self._place.key):
                if table.ended:
                    self._print_news(table)
            if current is None:
                if self._typing:
                    self._show(f"{typed('new')} deals another game, and {typed('quit')} leaves.")
                return self._typing
            self._print_news(current)
            if current.asked():
                return True
            await self._woken.wait()

    def _read(self) -> str | None:
        try:
            line = input("> ")
        except EOFError:
            click.echo()
            return None
        if not self._typing:
            click.echo(clean(line))
        return None if parse(line)[0] in ("quit", "exit", "q") else line

    def _command(self, line: str) -> None:
        command, words = parse(line.strip().lstrip("!/\ufeff"))
        reply = handle(self._host, Request(self._person, self._place, command, words))
        if reply.audience is not Audience.RECEIPT:
            self._show(*reply.lines)

    def _print_news(self, table: Table) -> None:
        (feed,) = table.feeds()
        for kind, text in delivery.paragraphs(delivery.news(self._host, feed)):
            if kind != "plain" and self._last_kind != "recap":
                click.echo()
            self._last_kind = kind
            self._show(table.named(text))
        self._show(*feed.notices)
        feed.notices.clear()
        delivery.news_arrived(self._host, feed, table.record.event_count)
        for seat, _ in table.people():
            if letter := delivery.due_letter(self._host, table, seat):
                delivery.sending(letter)
                self._print_letter(letter)
                delivery.arrived(letter)

    def _print_letter(self, letter: delivery.Letter) -> None:
        lines = [*letter.notes, letter.question, *(f"  {line}" for line in letter.numbered())]
        if letter.held:
            lines.append(letter.held_heading)
            lines += [f"     {delivery.entry(card)}" for card in letter.held]
        lines += letter.advice()
        self._show(*map(letter.table.named, lines))

    def _show(self, *lines: Text) -> None:
        for line in filter(None, lines):
            text = render(line, _STYLE)
            if sys.stdout.isatty():
                text = textwrap.fill(text, get_terminal_size().columns, subsequent_indent="  ")
            click.echo(text, color=False if os.environ.get("NO_COLOR") else None)
