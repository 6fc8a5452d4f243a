"""Where adapters hand in their commands."""

import logging

from bot import identities
from bot.commands import habits, nuisance
from bot.commands.catalogue import COMMANDS, Argument, Command
from bot.commands.opening import ChannelTaken
from bot.commands.request import Reply, Request, Suggestion
from bot.commands.resolve import refuse_spare_words, require_admin
from bot.delivery import prompts
from bot.errors import CANNOT_SAVE, DAMAGED, FAULT, report
from bot.limits import LONGEST_COMMAND
from bot.tables.host import Host
from games.api.text import Refusal, clean, fold, typed
from storage.errors import DamagedTable, StorageError

log = logging.getLogger(__name__)


def parse(line: str) -> tuple[str, str]:
    """The command and its words. A bare number is a move."""
    first, *rest = line.split(maxsplit=1) or [""]
    first = fold(first[:LONGEST_COMMAND])
    return ("play", line) if first[:1].isdecimal() else (first, "".join(rest))


def handle(host: Host, request: Request) -> Reply:
    """Carry out a command. It never raises, and never waits."""
    request = request._replace(can=host.capabilities(request.person.network))
    command = COMMANDS.get(habits.command_for(request.command))
    # A legal move is never refused for the rate limit, so moves are counted only if they fail.
    if command is None or command.is_move:
        reply = _run(host, request, command)
        if reply.moved or reply.stepped:
            return nuisance.restrained(host, request, reply)
        reply = nuisance.too_many(host, request) or reply
    else:
        reply = nuisance.too_many(host, request) or _run(host, request, command)
    reply = nuisance.restrained(host, request, reply)
    if reply.table and reply.seat is not None:
        prompts.resend(host, reply.table, reply.seat, reply.note)
    return reply


def suggest(host: Host, request: Request, argument: Argument) -> list[Suggestion]:
    if not argument.suggest or (
        COMMANDS[request.command].moderators_only and not request.moderator
    ):
        return []
    words, can = request.words[:LONGEST_COMMAND], host.capabilities(request.person.network)
    words = clean(words) + (" " if words.endswith(" ") else "")
    try:
        return argument.suggest(host, request._replace(words=words, can=can))
    except Refusal:
        return []


def _run(host: Host, request: Request, command: Command | None) -> Reply:
    try:
        if len(request.words) + sum(map(len, request.fields)) > LONGEST_COMMAND:
            raise Refusal(f"That is over {LONGEST_COMMAND} characters. Send less.")
        if ignoring := nuisance.banned(host, request, command):
            return ignoring
        if request.person.common_name:
            identities.note_name(host, request.person, request.place)
        request = habits.meant(host, request)
        command = COMMANDS[request.command]
        if command.moderators_only and not request.moderator:
            raise Refusal(f"Only a moderator can say {typed(command.name)}, and in the channel.")
        if command.community_wide:
            require_admin(request)
        words, *fields = map(_one_line, (request.words, *request.fields))
        request = request._replace(command=command.name, words=words, fields=tuple(fields))
        if command.strict:
            refuse_spare_words(host, request, takes_table=bool(command.arguments))
        counts = {table.id: table.record.event_count for table in host.tables_of(request.person)}
        reply = nuisance.run_if_quiet(host, request, command)
        return reply._replace(first_event=counts.get(reply.table.id, 0)) if reply.table else reply
    except Refusal as refusal:
        return Reply((str(refusal),), refused=True, taken=isinstance(refusal, ChannelTaken))
    except DamagedTable as error:
        host.set_aside(error.table_id)
        return Reply((DAMAGED,), refused=True)
    except StorageError as error:
        host.database.note_failure(error)
        return Reply((f"{CANNOT_SAVE} Try again in a moment.",), refused=True)
    except Exception as error:
        report(log, f"The command {request.command} failed", error)
        return Reply((f"{FAULT} Try again.",), refused=True)


def _one_line(words: str) -> str:
    return "; ".join(filter(None, map(clean, words.splitlines())))
