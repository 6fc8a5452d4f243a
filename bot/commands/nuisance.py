"""Keeps one person from filling a channel, or from keeping the bot talking."""

from bot.commands.catalogue import Command
from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import community_of
from bot.community import bans
from bot.tables.host import Host
from games.api.text import Refusal, Text, typed

_MOST_ALIKE, _MOST_REFUSALS = 5, 15  # running
_GIVING_UP = (
    "We are going round in circles, so I will not answer more like that until you have paused for"
    f" a minute. {typed('help')} may get you further."
)
_IN_PRIVATE = "(I am answering you in private for a few minutes, to spare the channel.)"


def banned(host: Host, request: Request, command: Command | None) -> Reply | None:
    """The reply to somebody who is banned here. They may still finish a game that they are in."""
    person, place = request.person, request.place
    own = host.tables_of(person)
    if request.moderator or (command and command.name == "forget"):
        return None
    if place.private:  # from where they could still make their table speak
        communities = {c for table in own for c in table.communities if command and command.noise}
    elif command and _is_play(command) and any(table in own for table in host.tables_in(place)):
        return None
    else:
        communities = {here.id} if (here := community_of(host, request)) else set()
    for community in communities:
        if bans.is_banned(host.store, person, community):
            first = not host.limits.notices.spend((person.source, community))
            return _said_once(bans.BANNED, first)
    return None


def too_many(host: Host, request: Request) -> Reply | None:
    """Count a command, and refuse it if it is over the rate limit."""
    if not (excess := host.limits.commands.spend(request.person.source)):
        return None
    return _said_once("Too many commands. Give me a minute; your moves still count.", excess == 1)


def run_if_quiet(host: Host, request: Request, command: Command) -> Reply:
    """Carry out a command, unless its asker has made tables say too much lately."""
    noise, allowance = 0 if request.moderator else command.noise, host.limits.table_news
    if noise and allowance.is_spent(request.person.source):
        raise Refusal("You have changed a lot of tables just now. Try again in five minutes.")
    reply = command.run(host, request)
    if noise and not (reply.refused or (reply.table and reply.table.solo)):
        allowance.spend(request.person.source, noise)
    return reply


def restrained(host: Host, request: Request, reply: Reply) -> Reply:
    """The reply, unless it would go round in a circle, or be one too many for the channel."""
    limits, source = host.limits, request.person.source
    if not limits.apply or (reply.refused and reply.audience is Audience.RECEIPT):
        return reply
    if not request.buttons:  # a client that answers by itself can type, but cannot tap
        alike = limits.answers.count(source, _gist(reply))
        refusals = limits.refusals.count(source, reply.refused or object())
        if (excess := max(alike - _MOST_ALIKE, refusals - _MOST_REFUSALS)) > 0:
            return _said_once(_GIVING_UP, excess == 1)
    public = (Audience.PUBLIC,) if request.buttons else (Audience.PUBLIC, Audience.ASKER)
    if reply.audience in public and not (request.place.private or request.moderator):
        if limits.public_answers.is_spent(source):
            why = () if request.buttons or limits.notices.spend(source) else (_IN_PRIVATE,)
            return reply._replace(lines=(*reply.lines, *why), audience=Audience.SECRET)
        limits.public_answers.spend(source, sum(map(len, reply.lines)))
    return reply


def _is_play(command: Command) -> bool:
    return command.is_move or command.name in ("hand", "leave")


def _gist(reply: Reply) -> object:
    """What is the same in two replies that get the asker no further."""
    if reply.moved or reply.stepped or reply.audience is Audience.TABLE:
        return object()
    return reply.lines, reply.table and reply.table.record.event_count


def _said_once(text: Text, first: bool) -> Reply:
    return Reply((text,), Audience.SECRET if first else Audience.RECEIPT, refused=True)
