"""Pictures as attachments. The text never waits long for one, and never fails because of one."""

import io
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar
from weakref import WeakKeyDictionary

import discord

from adapters.pictures.alt_text import alt_text
from adapters.pictures.painter import Painter
from bot.tables.table import Table
from games.api.scene import Scene

T = TypeVar("T")

_LONGEST_ALT_TEXT = 1024
# No permission; too large; taken for explicit; uploads are limited in this server.
_FILE_REFUSALS = (50013, 40005, 20009, 400001)


class Attachments:
    def __init__(self, painter: Painter | None) -> None:
        self._painter = painter
        self._barred: WeakKeyDictionary[Table, set[str]] = WeakKeyDictionary()

    async def files(self, scene: Scene | None) -> list[discord.File]:
        """The picture as a list of one file, or an empty list if it cannot be drawn in time."""
        if not (scene and self._painter and (png := await self._painter.paint(scene))):
            return []
        description = alt_text(scene)[:_LONGEST_ALT_TEXT]
        return [discord.File(io.BytesIO(png), "flamewar.png", description=description)]

    async def fresh_files(self, build: Callable[[], Scene | None]) -> list[discord.File]:
        """As `files`, but none if play has changed the scene while it was being drawn."""
        files = await self.files(scene := build())
        return files if files and build() == scene else []

    def allowed(self, table: Table, where: str) -> bool:
        return bool(self._painter) and where not in self._barred.get(table, ())

    async def attach(
        self,
        table: Table,
        where: str,
        files: list[discord.File],
        request: Callable[[list[discord.File]], Awaitable[T]],
    ) -> T:
        """Make a request with the files. If they are refused, this table offers no more there."""
        if files:
            try:
                return await request(files)
            except discord.HTTPException as error:
                if error.code not in _FILE_REFUSALS:
                    raise
                self._barred.setdefault(table, set()).add(where)
        return await request([])

    async def add_to_answer(
        self, interaction: discord.Interaction, build: Callable[[], Scene | None]
    ) -> None:
        """Drawing comes after the answer, which Discord wants at once."""
        barred = interaction.guild_id and not interaction.app_permissions.attach_files
        if barred or not self._painter:
            return
        if files := await self.fresh_files(build):
            with suppress(discord.HTTPException):
                await interaction.edit_original_response(attachments=files)

    def close(self) -> None:
        if self._painter:
            self._painter.close()
