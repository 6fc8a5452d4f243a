"""Every command, declared once. Slash commands, the parsers, `help` and the docs come from here."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from bot.commands import lookups, playing, seating, standings
from bot.computers import LEVELS
from bot.host import Host
from bot.messages import Reply, Request, Suggestion
from games.options import AS_WRITTEN
from games.registry import GAMES
from games.text import Refusal, Text, echo, fold, listed, nearest, typed

Suggester = Callable[[Host, Request], list[Suggestion]]


class Argument(NamedTuple):
    name: str
    help: str
    suggest: Suggester
    required: bool = False


class Command(NamedTuple):
    name: str
    help: str
    run: Callable[[Host, Request], Reply]
    arguments: tuple[Argument, ...] = ()
    aliases: tuple[str, ...] = ()

    @property
    def usage(self) -> str:
        words = [a.name.upper() if a.required else f"[{a.name.upper()}]" for a in self.arguments]
        return " ".join([self.name, *words])


def _one_of(values: Iterable[str]) -> Suggester:
    return lambda host, request: [Suggestion(v, v) for v in values if fold(request.words) in v]


def _suggest_options(host: Host, request: Request) -> list[Suggestion]:
    *earlier, last = request.words.split(" ")
    known = [AS_WRITTEN] + [
        f"{option.name}={option.spell(option.standard if option.values else not option.standard)}"
        for game in GAMES.values()
        for option in game.options
    ]
    wholes = [" ".join([*earlier, word]) for word in known if word.startswith(fold(last))]
    return [Suggestion(whole, whole) for whole in wholes]


def unknown_command(word: str) -> Text:
    guess = nearest(word, COMMANDS)
    advice = f"Did you mean {typed(guess)}?" if guess else f"{typed('help')} lists them."
    return f"There is no command {echo(word)}. {advice}"


def _help(host: Host, request: Request) -> Reply:
    if not request.words:
        first = ("new", "join", "start", "hand", "play", "pass")
        rest = [command.name for command in CATALOGUE if command.name not in first]
        return Reply(
            (
                f"I host {listed(game.title for game in GAMES.values())}. {typed('new')} opens a "
                f"table, {typed('join')} takes a seat, {typed('start')} deals. Then {typed('hand')}"
                f" shows your options, {typed('play 1')} takes one, {typed('pass')} ends a turn.",
                f"Also: {', '.join(rest)}. {typed('help COMMAND')} explains one.",
            )
        )
    word = fold(request.words).split()[0].lstrip("!/")
    if word not in COMMANDS:
        raise Refusal(unknown_command(word))
    command = COMMANDS[word]
    aliases = "".join(f" (or {typed(alias)})" for alias in command.aliases)
    details = [f"{argument.name.upper()}: {argument.help}." for argument in command.arguments]
    return Reply((f"{typed(command.usage)}{aliases}: {command.help}.", *details))


COMMANDS: dict[str, Command] = {}  # by name and by alias
_GAME = Argument("game", listed(GAMES, "or"), _one_of(GAMES))

CATALOGUE = (
    Command(
        "new",
        "Open a table here and sit down; in private, start a game against computers",
        seating.new,
        (_GAME, Argument("options", "such as as-written, or cred=7 fade=0", _suggest_options)),
    ),
    Command("join", "Take a seat", seating.join),
    Command("leave", "Give up your seat; after the deal, that is last place", seating.leave),
    Command(
        "addbot",
        "Seat a computer player",
        seating.addbot,
        (Argument("level", listed(LEVELS, "or"), _one_of(LEVELS)),),
    ),
    Command("start", "Deal, with computers in any seats that the game needs", seating.start),
    Command(
        "stop",
        "Close the table: its opener before the deal, then most of its people, or a moderator",
        seating.stop,
    ),
    Command("hand", "See your cards and options, in private", playing.hand),
    Command(
        "play",
        "Make a move, or several",
        playing.play,
        (
            Argument(
                "choice",
                "a number from your list, or words; several at once: time blue, fame, pass",
                playing.suggest_moves,
                required=True,
            ),
        ),
        aliases=("p",),
    ),
    Command("pass", "End your turn, or decline to answer", playing.pass_),
    *(
        Command(
            standing.name,
            standing.help,
            partial(playing.choose_standing, standing),
            (Argument("mode", listed(standing.moves, "or"), _one_of(standing.moves), True),),
        )
        for game in GAMES.values()
        for standing in game.standing
    ),
    Command("table", "See the scores, and all else that is public", lookups.show_table),
    Command(
        "card",
        "Read a card",
        lookups.card,
        (Argument("name", "its title, or part of it", lookups.suggest_cards, required=True),),
    ),
    Command("rules", "Learn a game in five lines", lookups.rules, (_GAME,)),
    Command(
        "leaderboard", "See this community's top ten", standings.leaderboard, (_GAME,), ("top",)
    ),
    Command(
        "stats",
        "See a player's rating and record",
        standings.stats,
        (Argument("player", "a name; yours if left out", standings.suggest_players),),
    ),
    Command(
        "help",
        "List the commands, or explain one",
        _help,
        (Argument("command", "the one to explain", _one_of(COMMANDS)),),
    ),
)

COMMANDS |= {name: command for command in CATALOGUE for name in (command.name, *command.aliases)}
