"""Each player's panel: a private message with their hand and options, edited where they act."""

import copy
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import discord
from discord import ui

from adapters.discord import NETWORK, buttons
from adapters.discord.attachments import Attachments
from adapters.discord.dm_channels import dm_channel
from adapters.discord.errors import edited, is_final
from adapters.discord.formatting import fitted
from bot.commands.request import Reply
from bot.delivery import scenes
from bot.delivery.interface import Delivery
from bot.delivery.prompts import Prompt, entry
from bot.tables.table import Table
from games.api.text import Text, listed, strong, who
from storage.records import Seat

log = logging.getLogger(__name__)

_NOTES_KEPT = 6


@dataclass(slots=True)
class _Panel:
    """Where one player's hand is."""

    address: str
    ephemeral: discord.Interaction | None = None
    message: discord.PartialMessage | None = None  # in their DMs
    dms_closed: bool = False  # asking again would count towards a ban
    responding: int = 0  # interactions being answered; the sender keeps out of their way
    notes: list[Text] = field(default_factory=list)  # kept until they move, as edits are silent


class Panels:
    def __init__(
        self, delivery: Delivery, client: discord.Client, attachments: Attachments
    ) -> None:
        self._delivery, self._client, self._attachments = delivery, client, attachments
        self._panels: WeakKeyDictionary[Table, dict[int, _Panel]] = WeakKeyDictionary()

    def advice(self, table: Table) -> Text:
        """For the channel, about those who have no way yet to see their hand."""
        panels = {} if table.game.ui.open_table else self._panels.get(table, {})
        stuck = [who(n) for n, panel in panels.items() if panel.dms_closed and not panel.ephemeral]
        return f"I cannot DM {listed(stuck)}. Press {strong('My hand')} instead." if stuck else ""

    def dms_closed(self, table: Table, seat: int) -> bool:
        return self._panel(table, seat).dms_closed

    def close_dms(self, table: Table, seat: int) -> None:
        log.info("Table %d: a player cannot be sent DMs", table.id)
        self._panel(table, seat).dms_closed = True

    def keep(self, table: Table, seat: int, notes: Sequence[Text]) -> None:
        """Show these above the hand, until the player next moves."""
        panel = self._panel(table, seat)
        panel.notes = list(dict.fromkeys([*panel.notes, *notes]))[-_NOTES_KEPT:]

    def move_down(self, table: Table, seat: int, *, from_channel: bool = False) -> None:
        """The hand has scrolled away in their DMs, so next time it is sent anew."""
        panel = self._panel(table, seat)
        panel.message = None
        if from_channel:
            panel.ephemeral, panel.dms_closed = None, False

    async def respond(
        self, interaction: discord.Interaction, table: Table, seat: int, reply: Reply
    ) -> None:
        """Answer a command or a click with the hand, which stays there from now on."""
        panel = self._panel(table, seat)
        if reply.moved:
            panel.notes.clear()
        prompt = self._delivery.whole_prompt(table, seat)
        content, view = self._compose(prompt)
        clicked, in_dm = interaction.message, interaction.guild_id is None
        panel.responding += 1
        try:
            if clicked and (in_dm or clicked.flags.ephemeral):
                # The picture goes once it is out of date. A new one would cost a request a move.
                kept = discord.utils.MISSING if reply.stepped else []
                await interaction.response.edit_message(
                    content=content, view=view, attachments=kept
                )
                message_id: int | None = clicked.id
            else:
                response = await interaction.response.send_message(
                    content, view=view, ephemeral=not in_dm
                )
                message_id = response.message_id
        except Exception:
            self._delivery.prompt_lost(prompt)
            raise
        else:
            panel.ephemeral, panel.message = interaction, None
            if in_dm and interaction.channel_id and message_id:
                channel = self._client.get_partial_messageable(interaction.channel_id)
                panel.ephemeral, panel.message = None, channel.get_partial_message(message_id)
                panel.dms_closed = False
            self._delivered(prompt)
        finally:
            panel.responding -= 1
            self._delivery.wake(table)

    async def deliver(self, table: Table, seat: int) -> None:
        if not self._is_due(table, seat):
            return
        files = []
        if not table.game.ui.open_table and self._attachments.allowed(
            table, table.seats[seat].address
        ):
            files = await self._attachments.fresh_files(partial(scenes.of_hand, table, seat))
            if not self._is_due(table, seat):  # play may have gone on meanwhile
                return
        panel, player = self._panel(table, seat), copy.copy(table.seats[seat])
        prompt = self._delivery.whole_prompt(table, seat)
        request = partial(self._edit_or_send, panel, player, *self._compose(prompt))
        try:
            await self._attachments.attach(table, player.address, files, request)
        except Exception as error:
            self._delivery.prompt_lost(prompt)
            if not is_final(error):
                raise
            self.close_dms(table, seat)
        else:
            self._delivered(prompt)

    def _is_due(self, table: Table, seat: int) -> bool:
        if table.seats[seat].network != NETWORK:
            return False
        panel = self._panel(table, seat)
        if panel.ephemeral and panel.ephemeral.is_expired():
            panel.ephemeral = None
        if panel.responding or not self._delivery.due_prompt(table, seat):
            return False
        if unreachable := panel.dms_closed and not panel.ephemeral:
            self._delivery.start_clock(table, seat)
        return not unreachable

    def _panel(self, table: Table, seat: int) -> _Panel:
        """A seat that has changed hands must not be shown where its last holder looks."""
        panels, player = self._panels.setdefault(table, {}), table.seats[seat]
        if seat not in panels or panels[seat].address != player.address:
            panels[seat] = _Panel(player.address)
        return panels[seat]

    def _delivered(self, prompt: Prompt) -> None:
        self._delivery.prompt_arrived(prompt)
        self._delivery.prompt_sent(prompt)

    def _compose(self, prompt: Prompt) -> tuple[str, ui.View]:
        self._delivery.prompt_sending(prompt)
        table, seat = prompt.table, prompt.seat
        self.keep(table, seat, prompt.notes)
        channels = [feed.channel.key for feed in table.feeds(NETWORK) if not feed.private]
        where = [f"<#{key}>" for key in channels[:1]]
        if table.slow or not (channels or table.solo):
            where.append(table.name_on(""))
        lines = [
            " ".join([*where, table.game.ui.scores(table.view(None))]),
            *self._panel(table, seat).notes,
        ]
        if not table.is_in(seat):
            lines.append("You are out." if table.playing else "The game is over.")
        lines += [prompt.question, *prompt.numbered()]
        if prompt.held:
            lines.append(strong(prompt.held_heading))
            lines += map(entry, prompt.held)
        content = fitted(map(table.named, [*lines, *prompt.advice(typing=False)]))
        return content, buttons.choices(table, prompt.decision, prompt.choices)

    async def _edit_or_send(
        self, panel: _Panel, player: Seat, content: str, view: ui.View, files: list[discord.File]
    ) -> None:
        changes: dict[str, Any] = {"content": content, "view": view, "attachments": files}
        if panel.ephemeral:
            if await edited(panel.ephemeral.edit_original_response(**changes), files):
                return
        elif panel.message and await edited(panel.message.edit(**changes), files):
            return
        panel.ephemeral = None
        channel = await dm_channel(self._delivery, self._client, player)
        message = await channel.send(content, view=view, files=files)
        panel.message = channel.get_partial_message(message.id)
