"""Sends screens, and keeps the messages that show them up to date by the cheapest way.

For 15 minutes, a tap's token can edit the message that it was made on, and such requests do not
count against the bot's rate limit. So each tap on a message renews the means to edit it.

An answer to a tap never waits for a picture. It keeps the old one, and an edit brings the new.
"""

import asyncio
import hashlib
import io
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import discord

from adapters.discord.errors import FILE_REFUSED, is_final, log_refusal
from adapters.discord.formatting import LONGEST_CONTENT, markdown, pinging
from adapters.discord.screen import Screen
from adapters.discord.views import PICTURE_NAME, view
from adapters.pictures.painter import Painter
from games.api.scene import Scene

T = TypeVar("T")

TOKEN_SECONDS = 14.5 * 60
_EDITABLE = timedelta(minutes=59)  # after an hour, Discord rations edits


class _Kept(NamedTuple):
    """A picture that an edit keeps, which it must list. discord.py asks only for `to_dict`."""

    id: int

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": PICTURE_NAME}


class Post:
    """One message of ours."""

    def __init__(self, message: discord.PartialMessage, *, ephemeral: bool = False) -> None:
        self.message, self.ephemeral = message, ephemeral
        # Its screen's fingerprint. None if that is not known, or its picture is yet to come.
        self.shown: int | None = None
        self.attached: Scene | None = None
        self.attachment = 0  # Discord's id for that picture
        self.takes_pictures = True
        self.gone = False
        self.taps = 0  # that have been answered in it
        self._writes = 0
        self.editing = asyncio.Lock()  # a rematch hands a message on while its result is on the way
        self._writers = 0
        self._interaction: discord.Interaction | None = None
        self._is_original = False
        self._expires = 0.0

    @property
    def is_free(self) -> bool:
        return self._interaction is not None and _now() < self._expires

    @property
    def is_editable(self) -> bool:
        young = discord.utils.utcnow() - self.message.created_at < _EDITABLE
        return not self.gone and (self.is_free or (young and not self.ephemeral))

    def renew(self, interaction: discord.Interaction, *, original: bool = True) -> None:
        self._interaction, self._is_original = interaction, original
        self._expires = _now() + TOKEN_SECONDS

    @contextmanager
    def writing(self, fingerprint: int | None) -> Iterator[None]:
        """Track a write. When two overlap, nobody knows which Discord took last."""
        alone, self.shown = not self._writers, None
        self._writers += 1
        self._writes = mine = self._writes + 1
        try:
            yield
        finally:
            self._writers -= 1
        if alone and self._writes == mine:
            self.shown = fingerprint

    async def edit(self, **changes: Any) -> discord.Message:
        if not (self._interaction and self.is_free):
            return await self.message.edit(**changes)
        if self._is_original:
            return await self._interaction.edit_original_response(**changes)
        return await self._interaction.followup.edit_message(self.message.id, **changes)

    async def delete(self) -> None:
        try:
            if self.gone or (self.ephemeral and not self.is_free):
                pass
            elif not (self._interaction and self.is_free):
                await self.message.delete()
            elif self._is_original:
                await self._interaction.delete_original_response()
            else:
                await self._interaction.followup.delete_message(self.message.id)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log_refusal("a deletion", error)
        self.gone = True


class Poster:
    def __init__(self, client: discord.Client, painter: Painter | None) -> None:
        self.painter, self.client = painter, client
        self._posts: WeakValueDictionary[int, Post] = WeakValueDictionary()
        self._unsure: set[str] = set()  # nonces that may already have made a message

    def post(self, channel: int, message: int, *, ephemeral: bool = False) -> Post:
        if (post := self._posts.get(message)) is None:
            partial = self.client.get_partial_messageable(channel).get_partial_message(message)
            post = self._posts[message] = Post(partial, ephemeral=ephemeral)
        return post

    def tapped(self, interaction: discord.Interaction) -> Post:
        message = interaction.message
        assert message
        return self.post(message.channel.id, message.id, ephemeral=message.flags.ephemeral)

    async def say(self, channel: int, content: str, purpose: str) -> Post:
        """Send plain text, which a notification can show. Its mentions alert."""
        send = self.client.get_partial_messageable(channel).send
        message = await send(content, allowed_mentions=pinging(content), nonce=_nonce(purpose))
        return self.post(channel, message.id)

    async def send(self, channel: int, screen: Screen, purpose: str, notice: str = "") -> Post:
        """Send a screen. Another try for the same `purpose` makes no second message.

        A screen's notification is blank. With a `notice`, that is sent, and edited into the screen.
        """
        if notice:
            post = await self.say(channel, notice, f"{purpose} notice")
            if await self.update(post, screen):
                return post
            await post.delete()
        send, nonce = self.client.get_partial_messageable(channel).send, _nonce(purpose)
        first_try = nonce not in self._unsure
        self._unsure.add(nonce)
        scene, png = await self._draw(screen.scene)
        try:
            message, attached = await _or_without(
                scene,
                lambda scene: send(view=view(screen, scene), files=_files(scene, png), nonce=nonce),
            )
        except discord.HTTPException as error:
            if is_final(error):
                self._unsure.discard(nonce)
            raise
        self._unsure.discard(nonce)
        post = self.post(channel, message.id)
        post.takes_pictures = attached == scene
        if first_try:
            post.shown, post.attached = screen.fingerprint, attached
            post.attachment = _attachment(message)
        return post

    async def update(self, post: Post, screen: Screen) -> bool:
        """Edit a message. False if that cannot be done any more, so that a new one must do."""
        taps = post.taps
        async with post.editing:
            return await self._update(post, screen, taps)

    async def _update(self, post: Post, screen: Screen, taps: int) -> bool:
        if post.shown == screen.fingerprint and not post.gone:
            return True
        if not post.is_editable:
            return False
        scene = screen.scene if post.takes_pictures else None
        png = b""
        if scene != post.attached or not post.attachment:
            scene, png = await self._draw(scene)
        if post.taps != taps:
            return True  # a tap has brought something newer meanwhile

        def edit(scene: Scene | None) -> Awaitable[discord.Message]:
            return post.edit(**_changes(post, screen, scene, png))

        try:
            with post.writing(screen.fingerprint):
                message, post.attached = await _or_without(scene, edit)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log_refusal("an edit", error)
            return False
        if png:
            post.attachment = _attachment(message)
            post.takes_pictures &= post.attached == scene
        elif post.attached != scene:  # the picture that it was to keep has gone, so upload it
            post.shown = None
            return await self._update(post, screen, taps)
        return True

    async def answer(
        self,
        interaction: discord.Interaction,
        screen: Screen,
        *,
        in_place: bool = False,
        public: bool = False,
    ) -> Post:
        """Answer in the message that was tapped, or in a new one, which may follow the answer."""
        if in_place:
            return await self._answer_in_place(interaction, screen)
        if "values" in (interaction.data or ()) and not interaction.response.is_done():
            await self._clear_pick(interaction)
        ephemeral = bool(interaction.guild_id) and not public
        parts = [part for part in screen.parts if isinstance(part, str)]
        content = markdown(parts) if screen == Screen(parts) else ""
        body: dict[str, Any] = (
            {"content": content}
            if 0 < len(content) <= LONGEST_CONTENT
            else {"view": view(screen, None)}
        )
        original = not interaction.response.is_done()
        if original:
            sent = await interaction.response.send_message(ephemeral=ephemeral, **body)
            message_id = sent.message_id
        else:
            message_id = (
                await interaction.followup.send(ephemeral=ephemeral, wait=True, **body)
            ).id
        post = self.post(interaction.channel_id or 0, message_id or 0, ephemeral=ephemeral)
        self._adopt(post, interaction, original=original)
        post.shown = None if self._lacks_picture(post, screen) else screen.fingerprint
        return post

    async def defer(self, interaction: discord.Interaction) -> Post:
        """Answer a tap with nothing, and keep its token for the message that was tapped."""
        await interaction.response.defer()
        (post := self.tapped(interaction)).renew(interaction)
        return post

    def close(self) -> None:
        if self.painter:
            self.painter.close()

    async def _answer_in_place(self, interaction: discord.Interaction, screen: Screen) -> Post:
        post = self.tapped(interaction)
        post.taps += 1

        def edit(scene: Scene | None) -> Awaitable[object]:
            return interaction.response.edit_message(**_changes(post, screen, scene, b""))

        kept = post.attached if screen.scene and post.attachment else None
        with post.writing(screen.fingerprint):
            _, post.attached = await _or_without(kept, edit)
        self._adopt(post, interaction, original=True)
        if self._lacks_picture(post, screen):
            post.shown = None
        return post

    async def _clear_pick(self, interaction: discord.Interaction) -> None:
        """Write the message again as it is, or its select would go on showing the pick."""
        message = interaction.message
        assert message
        post, same = self.tapped(interaction), discord.ui.LayoutView.from_message(message)
        same.stop()
        kept = []
        for item in same.walk_children():
            if isinstance(item, discord.ui.MediaGallery):
                kept.append(_Kept(_attachment(message)))
                item.items[0].media = f"attachment://{PICTURE_NAME}"
        changes: dict[str, Any] = {"view": same, "attachments": kept}
        try:
            with post.writing(None):
                await interaction.response.edit_message(**changes)
        except discord.HTTPException as error:  # the answer matters more
            log_refusal("an edit", error)
        else:
            post.renew(interaction)

    def _adopt(self, post: Post, interaction: discord.Interaction, *, original: bool) -> None:
        post.renew(interaction, original=original)
        if interaction.guild_id and not interaction.app_permissions.attach_files:
            post.takes_pictures = False

    def _lacks_picture(self, post: Post, screen: Screen) -> bool:
        return bool(self.painter and post.takes_pictures and screen.scene != post.attached)

    async def _draw(self, scene: Scene | None) -> tuple[Scene | None, bytes]:
        png = scene and self.painter and await self.painter.paint(scene)
        return (scene, png) if png else (None, b"")


async def _or_without(
    scene: Scene | None, request: Callable[[Scene | None], Awaitable[T]]
) -> tuple[T, Scene | None]:
    """Make a request, and again without the picture if that is refused. Says which went."""
    if scene:
        try:
            return await request(scene), scene
        except discord.HTTPException as error:
            if error.code not in FILE_REFUSED:
                raise
            log_refusal("a picture", error)
    return await request(None), None


def _changes(post: Post, screen: Screen, scene: Scene | None, png: bytes) -> dict[str, Any]:
    """Build an edit. A scene with no file is the one that the message has already."""
    attachments = [_Kept(post.attachment)] if scene and not png else _files(scene, png)
    return {"content": None, "view": view(screen, scene), "attachments": attachments}


def _attachment(message: discord.Message) -> int:
    """Find a picture's id, which only its gallery has: `message.attachments` is empty."""
    boxes = (box for box in message.components if isinstance(box, discord.Container))
    for part in (*message.components, *(child for box in boxes for child in box.children)):
        if isinstance(part, discord.MediaGalleryComponent):
            return part.items[0].media.attachment_id or 0
    return 0


def _files(scene: Scene | None, png: bytes) -> list[discord.File]:
    return [discord.File(io.BytesIO(png), PICTURE_NAME)] if scene else []


def _nonce(purpose: str) -> str:
    return hashlib.blake2b(purpose.encode(), digest_size=12).hexdigest()


def _now() -> float:
    return asyncio.get_running_loop().time()
