"""Each player's hand: one private message, edited in place wherever they last acted."""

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
from adapters.discord.formatting import fitted
from adapters.discord.inboxes import inbox
from adapters.discord.pictures import Pictures
from adapters.discord.refusals import edited, is_final
from bot import delivery, scenes
from bot.delivery import Letter
from bot.host import Host
from bot.messages import Reply
from bot.table import Table
from games.text import Text, listed, strong, who
from storage.records import Seat

log = logging.getLogger(__name__)

_NOTES_KEPT = 6


@dataclass(slots=True)
class _Spot:
    """Where one player's hand is."""

    address: str
    ephemeral: discord.Interaction | None = None
    message: discord.PartialMessage | None = None  # in their DMs
    dms_closed: bool = False  # asking again would count towards a ban
    responding: int = 0  # interactions being answered; the courier keeps out of their way
    notes: list[Text] = field(default_factory=list)  # kept until they move, as edits are silent


class Hands:
    def __init__(self, host: Host, client: discord.Client, pictures: Pictures) -> None:
        self._host, self._client, self._pictures = host, client, pictures
        self._spots: WeakKeyDictionary[Table, dict[int, _Spot]] = WeakKeyDictionary()

    def advice(self, table: Table) -> Text:
        """For the channel, about those who have no way yet to see their hand."""
        spots = {} if table.game.open_table else self._spots.get(table, {})
        stuck = [who(n) for n, spot in spots.items() if spot.dms_closed and not spot.ephemeral]
        return f"I cannot DM {listed(stuck)}. Press {strong('My hand')} instead." if stuck else ""

    def dms_closed(self, table: Table, seat: int) -> bool:
        return self._spot(table, seat).dms_closed

    def close_dms(self, table: Table, seat: int) -> None:
        log.info("Table %d: a player cannot be sent DMs", table.id)
        self._spot(table, seat).dms_closed = True

    def keep(self, table: Table, seat: int, notes: Sequence[Text]) -> None:
        """Show these above the hand, until the player next moves."""
        spot = self._spot(table, seat)
        spot.notes = list(dict.fromkeys([*spot.notes, *notes]))[-_NOTES_KEPT:]

    def move_down(self, table: Table, seat: int, *, from_channel: bool = False) -> None:
        """The hand has scrolled away in their DMs, so next time it is sent anew."""
        spot = self._spot(table, seat)
        spot.message = None
        if from_channel:
            spot.ephemeral, spot.dms_closed = None, False

    async def respond(
        self, interaction: discord.Interaction, table: Table, seat: int, reply: Reply
    ) -> None:
        """Answer a command or a click with the hand, which stays there from now on."""
        spot = self._spot(table, seat)
        if reply.moved:
            spot.notes.clear()
        letter = delivery.letter(self._host, table, seat, whole=True)
        content, view = self._compose(letter)
        clicked, in_dm = interaction.message, interaction.guild_id is None
        spot.responding += 1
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
            delivery.lost(self._host, letter)
            raise
        else:
            spot.ephemeral, spot.message = interaction, None
            if in_dm and interaction.channel_id and message_id:
                channel = self._client.get_partial_messageable(interaction.channel_id)
                spot.ephemeral, spot.message = None, channel.get_partial_message(message_id)
                spot.dms_closed = False
            self._delivered(letter)
        finally:
            spot.responding -= 1
            self._host.wake(table)

    async def deliver(self, table: Table, seat: int) -> None:
        if not self._is_due(table, seat):
            return
        files = []
        if not table.game.open_table and self._pictures.allowed(table, table.seats[seat].address):
            files = await self._pictures.fresh_files(partial(scenes.of_hand, table, seat))
            if not self._is_due(table, seat):  # play may have gone on meanwhile
                return
        spot, player = self._spot(table, seat), copy.copy(table.seats[seat])
        letter = delivery.letter(self._host, table, seat, whole=True)
        request = partial(self._edit_or_send, spot, player, *self._compose(letter))
        try:
            await self._pictures.attach(table, player.address, files, request)
        except Exception as error:
            delivery.lost(self._host, letter)
            if not is_final(error):
                raise
            self.close_dms(table, seat)
        else:
            self._delivered(letter)

    def _is_due(self, table: Table, seat: int) -> bool:
        if table.seats[seat].network != NETWORK:
            return False
        spot = self._spot(table, seat)
        if spot.ephemeral and spot.ephemeral.is_expired():
            spot.ephemeral = None
        if spot.responding or not delivery.due_letter(self._host, table, seat):
            return False
        if unreachable := spot.dms_closed and not spot.ephemeral:
            delivery.start_clock(self._host, table, seat)
        return not unreachable

    def _spot(self, table: Table, seat: int) -> _Spot:
        """A seat that has changed hands must not be shown where its last holder looks."""
        spots, player = self._spots.setdefault(table, {}), table.seats[seat]
        if seat not in spots or spots[seat].address != player.address:
            spots[seat] = _Spot(player.address)
        return spots[seat]

    def _delivered(self, letter: Letter) -> None:
        delivery.arrived(letter)
        delivery.sent(self._host, letter)

    def _compose(self, letter: Letter) -> tuple[str, ui.View]:
        delivery.sending(letter)
        table, seat = letter.table, letter.seat
        self.keep(table, seat, letter.notes)
        channels = [feed.channel.key for feed in table.feeds(NETWORK) if not feed.private]
        where = [f"<#{key}>" for key in channels[:1]] + [table.name_on("")] * (
            table.slow or not (channels or table.solo)
        )
        lines = [
            " ".join([*where, table.game.scores(table.view(None))]),
            *self._spot(table, seat).notes,
        ]
        if not table.is_in(seat):
            lines.append("You are out." if table.playing else "The game is over.")
        lines += [letter.question, *letter.numbered()]
        if letter.held:
            lines.append(strong(letter.held_heading))
            lines += map(delivery.entry, letter.held)
        content = fitted(map(table.named, [*lines, *letter.advice(typing=False)]))
        return content, buttons.choices(table, letter.decision, letter.choices)

    async def _edit_or_send(
        self, spot: _Spot, player: Seat, content: str, view: ui.View, files: list[discord.File]
    ) -> None:
        changes: dict[str, Any] = {"content": content, "view": view, "attachments": files}
        if spot.ephemeral:
            if await edited(spot.ephemeral.edit_original_response(**changes), files):
                return
        elif spot.message and await edited(spot.message.edit(**changes), files):
            return
        spot.ephemeral = None
        channel = await inbox(self._host.store, self._client, player)
        message = await channel.send(content, view=view, files=files)
        spot.message = channel.get_partial_message(message.id)
