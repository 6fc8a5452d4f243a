"""One sitting: reads commands, and prints whatever the table has to tell."""

import asyncio
import math
import os
import secrets
import sys

import click

from adapters.terminal.keyboard import Keyboard
from adapters.terminal.screen import Screen
from bot.addresses import Capabilities, Person, Place
from bot.commands.catalogue import COMMANDS
from bot.commands.dispatch import handle, parse, suggest
from bot.commands.request import Audience, Request
from bot.config import Config, TablesConfig
from bot.delivery import scenes
from bot.delivery.interface import Delivery
from bot.delivery.news import paragraphs
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.options import Options
from games.api.scene import Layout
from games.api.text import Text, fold, typed
from storage.store import Store

_NETWORK = "terminal"
_COMPUTER_SECONDS = 0.8
_MOST_SAVED = 50
_HOME = Place(_NETWORK, "", "", _NETWORK, "this terminal")  # the community of its daily
_QUIT = ("quit", "exit", "q")
_WELCOME = (
    f"{typed('tutorial')} teaches the game, {typed('daily')} is today's challenge, "
    f"{typed('help')} lists the commands, and {typed('quit')} keeps your game for later."
)


class Terminal:
    name = _NETWORK
    capabilities = Capabilities()

    def __init__(self, store: Store, player: str) -> None:
        self._keyboard, self._screen = Keyboard(self._complete), _open_screen()
        pause = _COMPUTER_SECONDS if self._keyboard.typing and sys.stdout.isatty() else 0
        tables = TablesConfig(math.inf, math.inf, pause, per_person=_MOST_SAVED)
        config = Config(commands_per_minute=0, tables=tables)
        self._host = Host(store, config, asyncio.get_running_loop())
        self._delivery = Delivery(self._host, _NETWORK)
        self._person = Person(_NETWORK, _NETWORK, player, player)
        self._woken = asyncio.Event()
        self._last_kind = ""
        self._drawn = (0, 0)  # the table and the turn that were last drawn

    def wake(self, table: Table) -> None:
        self._woken.set()

    def announce(self, channel: str, text: Text) -> None:
        self._screen.say(text)

    def is_gone(self, table: Table, address: str) -> bool:
        return False

    async def play(self, game: str | None, wanted: Options, opening: str, *, resume: bool) -> None:
        """Run `opening`, unless it may `resume` a game that is of the kind asked for."""
        host = self._host
        host.attach(self)
        try:
            table = self._find_saved_game(game, wanted)
            self._delivery.connected()
            if table and resume:
                self._screen.say(
                    f"Back to your game of {table.game.title}. {typed('stop')} abandons it."
                )
                self._command("table")
            else:
                self._command(opening)
                self._screen.say(_WELCOME if resume else "")
            while await self._catch_up() and (line := self._read()) is not None:
                if line.strip():
                    self._command(line)
                    await host.daily_dealer.served()
        finally:
            host.close()

    @property
    def _place(self) -> Place:
        return Place.chat_with(self._person)

    def _find_saved_game(self, game: str | None, wanted: Options) -> Table | None:
        """Go to the private chat of a saved game of this kind, or else to a new one."""
        left = [
            table
            for table in self._delivery.tables()
            if table.playing and game in (None, table.game.name)
            if any(seat.name == self._person.clean_name for _, seat in table.people())
        ]
        if left and not (left := [table for table in left if _is_set_up(table, wanted)]):
            self._screen.say("Your saved game was set up differently, so it is kept for later.")
        address = left[-1].feeds()[0].channel.key if left else secrets.token_hex(4)
        self._person = self._person._replace(address=address)
        for table in self._delivery.tables():
            for feed in table.feeds():
                if feed.channel.key != address:
                    self._delivery.cut_off(feed)
        return self._delivery.table_in(self._place)

    async def _catch_up(self) -> bool:
        """Print until the player must decide. False if there is no point in reading on."""
        while True:
            self._woken.clear()
            current = self._delivery.table_in(self._place)
            for table in self._delivery.tables_heard_in(self._place.key):
                if table.ended:
                    self._print_news(table)
            if current is None:
                if self._keyboard.typing:
                    self._screen.say(
                        f"{typed('new')} deals another game, and {typed('quit')} leaves."
                    )
                return self._keyboard.typing
            self._print_news(current)
            if current.asked():
                return True
            await self._woken.wait()

    def _read(self) -> str | None:
        line = self._keyboard.read()
        if line is not None and parse(line)[0] not in _QUIT:
            return line
        if self._keyboard.typing and self._delivery.table_in(self._place):
            self._screen.say("Your game is saved. It resumes when you next play.")
        return None

    def _request(self, line: str) -> Request:
        line = line.lstrip().lstrip("\ufeff")
        command, words = parse(line.lstrip("!/"))
        nearby = (_HOME,) if command in ("daily", "stats") else ()
        bare = not line.startswith(("!", "/"))
        return Request(self._person, self._place, command, words, nearby=nearby, bare=bare)

    def _complete(self, line: str) -> list[str]:
        request = self._request(line)
        if " " not in line.lstrip():
            names = [name for name, command in COMMANDS.items() if not command.moderators_only]
            return [f"{name} " for name in (*names, _QUIT[0]) if name.startswith(request.command)]
        arguments = COMMANDS[request.command].arguments if request.command in COMMANDS else ()
        offers = [offer for a in arguments[:1] for offer in suggest(self._host, request, a)]
        lines = [f"{request.command} {offer.label}" for offer in offers]
        return [whole for whole in lines if fold(whole).startswith(fold(line))]

    def _command(self, line: str) -> None:
        reply = handle(self._host, self._request(line))
        if reply.audience is Audience.RECEIPT:
            return
        if not self._screen.draw(scene := reply.scene and reply.scene()):
            self._screen.say(*reply.lines)
        elif isinstance(scene, Layout) and (table := self._delivery.table_in(self._place)):
            self._drawn = table.id, self._delivery.progress(table).turn

    def _print_news(self, table: Table) -> None:
        (feed,), progress = table.feeds(), self._delivery.progress(table)
        for kind, text in paragraphs(self._delivery.news(feed)):
            if kind != "plain" and self._last_kind != "recap":
                click.echo()
            if kind == "result" and progress.placed:
                self._screen.draw(scenes.of_table(table))
            self._last_kind = kind
            self._screen.say(table.named(text))
        self._screen.say(*feed.notices)
        self._delivery.notices_sent(feed, feed.notices)
        self._delivery.news_arrived(feed, progress.events)
        for seat, _ in table.people():
            if prompt := self._delivery.due_prompt(table, seat):
                self._delivery.prompt_sending(prompt)
                self._draw_once_a_turn(table, seat)
                self._screen.ask(prompt)
                self._delivery.prompt_arrived(prompt)

    def _draw_once_a_turn(self, table: Table, seat: int) -> None:
        now, ask = (table.id, self._delivery.progress(table).turn), table.asked().get(seat)
        if ask and ask.clock != "response" and now != self._drawn:
            self._drawn = now
            self._screen.draw(scenes.of_table(table))


def _is_set_up(table: Table, wanted: Options) -> bool:
    level = next((seat.level for seat in table.seats if seat.level), "")
    actual = table.options | {"players": len(table.seats), "level": level}
    return all(actual.get(name) == value for name, value in wanted.items())


def _open_screen() -> Screen:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return Screen()
    from adapters.terminal.colour_screen import ColourScreen  # a pipe need not wait for `rich`

    return ColourScreen()
