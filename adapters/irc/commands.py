"""Picks the commands out of what people say, and answers them."""

import re
from collections.abc import Sequence

from irc.client import Event

from adapters.irc.channels import Channels
from adapters.irc.formatting import run_together, unformatted, unhighlighted
from adapters.irc.messages import Recipient
from adapters.irc.outbox import Outbox
from adapters.irc.presence import Presence
from adapters.irc.roster import Roster, User
from bot.addresses import Place
from bot.commands.catalogue import COMMANDS
from bot.commands.dispatch import handle, parse
from bot.commands.habits import command_for, is_ours
from bot.commands.request import Audience, Reply, Request
from bot.config import IrcConfig
from bot.tables.host import Host
from games.api.text import Text, clean, quoted

_LONGEST_TYPO = 3  # words; more than that after our nick is talk, or a relay's echo of ourselves
_ADDRESSED = re.compile(r"@?([^\s:,]+) ?[:,] ?(.+)")


class Commands:
    """Hears the messages of one connection."""

    def __init__(
        self,
        host: Host,
        config: IrcConfig,
        roster: Roster,
        outbox: Outbox,
        channels: Channels,
        presence: Presence,
    ) -> None:
        self._host, self._config, self._roster, self._outbox = host, config, roster, outbox
        self._channels, self._presence = channels, presence

    def hear(self, event: Event, text: str) -> None:
        private, presence = self._channels.is_me(event.target), self._presence
        # Anything else is a broadcast, or for a channel's operators, or where we were forced to go.
        if not private and not self._channels.wanted(event.target):
            return
        line, meant_for_us = self._command_in(text := clean(unformatted(text)), private)
        if not line or self._is_relay(user := presence.sender(event)):
            return
        person = presence.person(user)
        place = Place.chat_with(person) if private else presence.place(event.target)
        request = Request(
            person,
            place,
            *parse(line),
            moderator=user.is_operator(place.key),
            admin=user.is_operator(place.key),  # a channel is its own community
            nearby=tuple(map(presence.place, user.channels)) if private else (),
            overheard=not meant_for_us,
            bare=private and line == text,
            find=presence.find,
        )
        if meant_for_us or is_ours(self._host, request, line):
            if private or not user.channels or command_for(request.command) == "hand":
                presence.reach(user)
            reply = handle(self._host, request)
            if not (reply.moved or reply.refresh):  # neither a move nor a look can change them
                presence.read_choices(user)
            self._answer(request, reply)

    def _command_in(self, line: str, private: bool) -> tuple[str, bool]:
        """The part of a line that may be a command, and whether it is surely for us."""
        prefix = self._config.prefix
        if (addressed := _ADDRESSED.fullmatch(line)) and self._channels.is_me(addressed[1]):
            command = addressed[2].removeprefix(prefix)
            known = parse(command)[0] in COMMANDS
            return command, private or known or len(command.split()) <= _LONGEST_TYPO
        command = line.removeprefix(prefix)
        is_prefixed = command != line and not command.startswith(" ")
        return (command.strip() if private or is_prefixed else ""), private

    def _is_relay(self, user: User) -> bool:
        """Whether this is a bot or a relay's puppet, whose words are somebody else's."""
        ignored = map(self._roster.fold, self._config.ignore)
        return user.is_bot or "/" in user.nick or self._roster.fold(user.nick) in ignored

    def _answer(self, request: Request, reply: Reply) -> None:
        # A secret pick has no other answer, but a line for each would halve a crowd's pace.
        confirms = reply.moved and reply.lines and not self._outbox.is_tight()
        if reply.audience in (Audience.RECEIPT, Audience.TABLE) and not confirms:
            return
        private = reply.moved or reply.audience is Audience.SECRET or request.place.private
        name = request.person.name

        def worded(lines: Sequence[Text]) -> Text:
            text = run_together(lines)
            if private:
                return text
            if reply.audience is Audience.PUBLIC:  # such as standings, which call nobody they name
                return unhighlighted(text, lambda other: other != name and other[:1] != "#")
            return f"{quoted(name)}: {unhighlighted(text, self._roster.is_lurking)}"

        to = Recipient(address=request.person.address) if private else Recipient(request.place.key)
        refresh = reply.refresh
        later = (lambda: worded(refresh())) if refresh else None
        self._outbox.reply(to, worded(reply.lines), request.person.origin, later)
