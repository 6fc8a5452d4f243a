"""What people type by habit from other bots' games, or by a slip, and what to make of it.

A guess is carried out only if a wrong one would cost nothing. The rest get advice. In a channel,
a word with our prefix may be some other bot's command, so it is ours only if the asker or our
table gives reason to think so.
"""

import re

from rapidfuzz.distance import OSA

from bot.commands.catalogue import COMMANDS, unknown_command
from bot.commands.playing import as_answer, held_titles
from bot.commands.request import Request
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.text import Refusal, fold, nearest, typed
from games.registry import GAMES

_SYNONYMS = {
    word: command
    for command, words in {
        "join": "j jo jion jojn ujoin sit",
        "start": "deal begin",
        "hand": "cards ca mycards",
        "score": "scores turn order players count status",
        "notices": "notice",
    }.items()
    for word in words.split()
}
_ADVICE = {
    word: advice
    for advice, words in {
        f"{typed('leave')} gives up your seat; after the deal, for last place.": (
            "quit q exit part drop resign forfeit"
        ),
        f"Any cards are drawn for you. {typed('pass')} ends your turn.": "draw d",
        f"{typed('pass')} ends your own turn. Others' turns end by the clock.": "skip pa next",
    }.items()
    for word in words.split()
}
# These are moves when they are on the asker's list. A card's name is not, as `!time` shows.
_ANSWERS = {"yes", "y", "no", "n", "done", "vote", "gain", "lose", "abstain", "approve", "refuse"}
_ANSWERS |= {"post", "flame", "lurk"}
_OTHER_BOTS_HAVE = {"wiki"}
_NUMBERED = re.compile(r"\d{1,2}(?:[ ,].*)?")
_SHORTEST_SLIP = 4  # a shorter word is one slip away from too many others


def command_for(word: str) -> str:
    """The command that a word stands for, if it is no move."""
    return "new" if word in GAMES else _SYNONYMS.get(word, word)


def meant(host: Host, request: Request) -> Request:
    """The command that a request comes to. It is refused, with advice, if there is none."""
    word = request.command
    if word in COMMANDS:
        return _card_or_command(host, request) if request.bare else request
    if (move := as_answer(host, request)).command == "play":
        if request.overheard and not (word in _ANSWERS and _quick_table(host, request)):
            raise Refusal(f"If that is a move, say {typed(f'play {move.words[:30]}')}.")
        return move
    if verb := _verb_begun(host, request):
        return request._replace(command=verb)
    if word in GAMES:
        if request.place.private and host.tables_of(request.person):
            raise Refusal(f"{typed(f'new {word}')} starts another game.")
        return request._replace(command="new", words=f"{word} {request.words}".strip())
    if word in _SYNONYMS:
        if request.overheard and not _is_expected(host, request):
            raise Refusal(f"For my table, say {typed(_SYNONYMS[word])}.")
        return request._replace(command=_SYNONYMS[word])
    if word in _ADVICE:
        raise Refusal(_ADVICE[word])
    if word in _ANSWERS and host.tables_of(request.person):
        raise Refusal(f"That is not an option now. {typed('hand')} lists yours.")
    raise Refusal(unknown_command(word))


def is_ours(host: Host, request: Request, line: str) -> bool:
    """Whether to answer a line that was overheard. `line` is what followed the prefix."""
    word, tables = request.command, host.tables_in(request.place)
    if line[0].isdecimal():
        return bool(_NUMBERED.fullmatch(line) and _quick_table(host, request))
    if command := COMMANDS.get(word):
        return not command.is_verb or any(word in table.game.ui.verbs for table in tables)
    seated = any(table in tables for table in host.tables_of(request.person))
    if word in GAMES:
        return not request.words and (seated or word not in _OTHER_BOTS_HAVE)
    if word in _SYNONYMS and (_is_expected(host, request) or (tables and word[0] == "j")):
        return True
    if not seated:
        return any(_is_transposed(word, name) for name in COMMANDS)
    if word in _SYNONYMS or word in _ADVICE or nearest(word, COMMANDS):
        return True
    if not _quick_table(host, request):
        return False
    is_move = word in _ANSWERS or as_answer(host, request).command == "play"
    return is_move or len(word) == 1


def _card_or_command(host: Host, request: Request) -> Request:
    """Reads a line as a move if it begins with the title of a card in hand, as LEAVE IT ALONE."""
    command, line = COMMANDS[request.command], f"{request.command} {request.words}".strip()
    if command.name == "play":
        return request
    for title in held_titles(host, request):
        if fold(line) == title == request.command:
            card, order = typed(f"play {title}"), typed(title)
            raise Refusal(f"That is a card of yours, and a command. Say {card} or {order}.")
        is_clear = title != request.command or command.strict
        if is_clear and re.match(rf"{re.escape(title)}($|[ ,;])", fold(line)):
            return request._replace(command="play", words=line)
    return request


def _quick_table(host: Host, request: Request) -> Table | None:
    """Find the asker's quick table here. At a slow one they may be playing other bots too."""
    table = host.table_in(request.place)
    return table if table in host.tables_of(request.person) else None


def _is_expected(host: Host, request: Request) -> bool:
    table = host.table_in(request.place)
    return bool(table and (table.in_lobby or _quick_table(host, request)))


def _verb_begun(host: Host, request: Request) -> str:
    """Find the verb of the asker's game that one letter stands for, as `r` does for `roll`."""
    quick = [table for table in host.tables_of(request.person) if not table.slow]
    verbs = (verb for table in quick for verb in table.game.ui.verbs)
    return next((verb for verb in verbs if verb[0] == request.command), "")


def _is_transposed(word: str, name: str) -> bool:
    same_letters = len(word) >= _SHORTEST_SLIP and sorted(word) == sorted(name)
    return same_letters and OSA.distance(word, name) == 1
