"""Where adapters hand in their commands."""

import logging

from bot.clocks import FAULT
from bot.commands.catalogue import COMMANDS, Argument, unknown_command
from bot.commands.playing import MOVED
from bot.host import Host
from bot.limits import LONGEST_COMMAND
from bot.messages import Audience, Reply, Request, Suggestion
from games.text import Refusal, clean, fold, typed

log = logging.getLogger(__name__)


def parse(line: str) -> tuple[str, str]:
    """The command and its words. A bare number is a move."""
    line = clean(line)
    first, _, rest = line.partition(" ")
    return ("play", line) if line[:1].isdecimal() else (fold(first), rest)


def handle(host: Host, request: Request) -> Reply:
    """Carry out a command. It never raises, and never waits."""
    command = COMMANDS.get(request.command)
    # A legal move is never refused for the rate limit, so moves are counted only if they fail.
    if command and command.name in ("play", "pass"):
        reply = _run(host, request)
        return reply if reply.lines is MOVED else _too_many(host, request) or reply
    return _too_many(host, request) or _run(host, request)


def suggest(host: Host, request: Request, argument: Argument) -> list[Suggestion]:
    try:
        return argument.suggest(host, request._replace(words=request.words[:LONGEST_COMMAND]))
    except Refusal:
        return []


def _too_many(host: Host, request: Request) -> Reply | None:
    if not (excess := host.limit.count(request.person)):
        return None
    audience = Audience.SECRET if excess == 1 else Audience.RECEIPT
    return Reply(("Too many commands. Give me a minute; your moves still count.",), audience)


def _run(host: Host, request: Request) -> Reply:
    try:
        if len(request.words) > LONGEST_COMMAND:
            raise Refusal(f"That is over {LONGEST_COMMAND} characters. Send less.")
        if (command := COMMANDS.get(request.command)) is None:
            raise Refusal(_unknown(host, request))
        return command.run(host, request._replace(command=command.name, words=clean(request.words)))
    except Refusal as refusal:
        return Reply((str(refusal),))
    except Exception:
        log.exception("The command %r failed", request.command)
        return Reply((f"{FAULT} Try again.",))


def _unknown(host: Host, request: Request) -> str:
    tables = host.tables_of(request.person.network, request.person.address)
    if any(card.key == request.command for table in tables for card in table.game.cards):
        return f"Moves begin with play: {typed(f'play {request.command}')}."
    return unknown_command(request.command)
