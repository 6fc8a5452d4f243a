"""Each player's hand: one private message, edited in place wherever they last acted."""

import logging
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import discord

from adapters.discord import buttons
from adapters.discord.editing import edited
from adapters.discord.formatting import fitted
from bot import delivery
from bot.delivery import Letter
from bot.host import Host
from bot.table import Table
from games.text import Text, listed, strong, who

log = logging.getLogger(__name__)

_NOTES_KEPT = 3


@dataclass(slots=True)
class _Spot:
    """Where one player's hand is."""

    ephemeral: discord.Interaction | None = None
    message: discord.PartialMessage | None = None  # in their DMs
    dms_closed: bool = False  # asking again would count towards a ban
    responding: int = 0  # interactions being answered; the courier keeps out of their way
    notes: list[Text] = field(default_factory=list)  # kept until they move, as edits are silent


class Hands:
    def __init__(self, host: Host, client: discord.Client) -> None:
        self._host, self._client = host, client
        self._spots: WeakKeyDictionary[Table, dict[int, _Spot]] = WeakKeyDictionary()

    def closed_dms(self, table: Table) -> Text:
        """Advice for the channel, for those who have no way yet to see their hand."""
        spots = self._spots.get(table, {})
        stuck = [who(n) for n, spot in spots.items() if spot.dms_closed and not spot.ephemeral]
        return f"I cannot DM {listed(stuck)}. Press {strong('My hand')} instead." if stuck else ""

    def move_down(self, table: Table, seat: int) -> None:
        """The hand has scrolled away, so next time it is sent anew."""
        spot = self._spot(table, seat)
        spot.ephemeral = spot.message = None

    async def respond(
        self, interaction: discord.Interaction, table: Table, seat: int, *, moved: bool
    ) -> None:
        """Answer a command or a click with the hand, which stays there from now on."""
        spot = self._spot(table, seat)
        if moved:
            spot.notes.clear()
        letter = delivery.letter(self._host, table, seat, whole=True)
        content, view = self._compose(letter, spot), buttons.choices(letter)
        clicked, in_dm = interaction.message, interaction.guild_id is None
        spot.responding += 1
        try:
            if clicked and (in_dm or clicked.flags.ephemeral):
                await interaction.response.edit_message(content=content, view=view)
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
            delivery.sent(self._host, letter)
        finally:
            spot.responding -= 1
            self._host.wake(table)

    async def deliver(self, table: Table, seat: int) -> None:
        spot = self._spot(table, seat)
        if spot.ephemeral and spot.ephemeral.is_expired():
            spot.ephemeral = None
        if spot.responding or not delivery.due_letter(self._host, table, seat):
            return
        if spot.dms_closed and not spot.ephemeral:
            delivery.start_clock(self._host, table, seat)
            return
        letter = delivery.letter(self._host, table, seat, whole=True)
        content, view = self._compose(letter, spot), buttons.choices(letter)
        try:
            if not await self._edit(spot, content, view):
                spot.ephemeral = None
                spot.message = await self._send(table, seat, content, view)
        except Exception as error:
            delivery.lost(self._host, letter)
            if not isinstance(error, discord.HTTPException) or error.status >= 500:
                raise
            log.info("Table %d: a player cannot be sent DMs (error %d)", table.id, error.code)
            spot.dms_closed = True
        else:
            delivery.sent(self._host, letter)

    def _spot(self, table: Table, seat: int) -> _Spot:
        return self._spots.setdefault(table, {}).setdefault(seat, _Spot())

    def _compose(self, letter: Letter, spot: _Spot) -> str:
        delivery.sending(letter)
        table = letter.table
        spot.notes = list(dict.fromkeys([*spot.notes, *letter.notes]))[-_NOTES_KEPT:]
        where = "" if table.record.private else f"<#{table.record.channels[0].key}> "
        lines = [where + table.game.scores(table.view(None)), *spot.notes]
        if not table.is_in(letter.seat):
            lines.append("You are out." if table.playing else "The game is over.")
        lines += [letter.question, *letter.numbered()]
        if letter.held:
            lines.append(strong(letter.held_heading))
            lines += map(delivery.entry, letter.held)
        return fitted(map(table.named, lines))

    async def _edit(self, spot: _Spot, content: str, view: discord.ui.View) -> bool:
        if spot.ephemeral:
            return await edited(spot.ephemeral.edit_original_response(content=content, view=view))
        return bool(spot.message and await edited(spot.message.edit(content=content, view=view)))

    async def _send(
        self, table: Table, seat: int, content: str, view: discord.ui.View
    ) -> discord.PartialMessage:
        store, player = self._host.store, table.seats[seat]
        assert player.person is not None
        # Opening DM channels is rate-limited, so each is opened once and stored.
        if not (inbox := store.people.inbox(player.person)):
            inbox = str((await self._client.create_dm(discord.Object(player.address))).id)
            with store.transaction():
                store.people.set_inbox(player.person, inbox)
        channel = self._client.get_partial_messageable(int(inbox))
        return channel.get_partial_message((await channel.send(content, view=view)).id)
