"""Keeps one person from filling a channel, or from keeping the bot talking."""

from bot.commands.catalogue import Command
from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import community_of
from bot.community import bans
from bot.limits import MOST_FRUITLESS
from bot.tables.host import Host
from games.api.text import Text, typed

_GIVING_UP = (
    f"That is {MOST_FRUITLESS} tries with nothing new to say, so I will not answer more like them"
    f" until you have paused for a minute. {typed('help')} may get you further."
)


def banned(host: Host, request: Request, command: Command | None) -> Reply | None:
    """The reply to somebody who is banned here. They may still finish a game that they are in."""
    person, place = request.person, request.place
    if place.private or request.moderator:
        return None
    if command and (command.is_move or command.name in ("hand", "leave")):
        own = host.index.at_address(person.network, person.address)
        if any(table in own for table in host.tables_in(place)):
            return None
    community = community_of(host, request)
    if not (community and bans.is_banned(host.store, person, community.id)):
        return None
    return _said_once(bans.BANNED, not host.limits.ban_notices.spend((person.source, community.id)))


def too_many(host: Host, request: Request) -> Reply | None:
    """Count a command, and refuse it if it is over the rate limit."""
    if not (excess := host.limits.commands.spend(request.person.source)):
        return None
    return _said_once("Too many commands. Give me a minute; your moves still count.", excess == 1)


def restrained(host: Host, request: Request, reply: Reply) -> Reply:
    """The reply, unless it would go round in a circle, or be one too many for the channel."""
    limits, source = host.limits, request.person.source
    if not limits.apply or (reply.refused and reply.audience is Audience.RECEIPT):
        return reply
    if not request.buttons:  # a client that answers by itself can type, but cannot tap
        run = limits.answers.count(source, _gist(reply))
        if run > MOST_FRUITLESS:
            return _said_once(_GIVING_UP, run == MOST_FRUITLESS + 1)
    public = (Audience.PUBLIC,) if request.buttons else (Audience.PUBLIC, Audience.ASKER)
    if reply.audience in public and not (request.place.private or request.moderator):
        if limits.public_answers.is_spent(source):
            return reply._replace(audience=Audience.SECRET)
        limits.public_answers.spend(source, sum(map(len, reply.lines)))
    return reply


def _gist(reply: Reply) -> object:
    """What is the same in two replies that get the asker no further."""
    if reply.moved or reply.stepped or reply.audience is Audience.TABLE:
        return object()
    if reply.refused:
        return "refused"
    return reply.lines, reply.table and reply.table.record.event_count


def _said_once(text: Text, first: bool) -> Reply:
    return Reply((text,), Audience.SECRET if first else Audience.RECEIPT, refused=True)
