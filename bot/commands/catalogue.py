"""Every command, declared once. Slash commands, the parsers, `help` and the docs come from here."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from bot.addresses import Capabilities
from bot.commands import (
    daily,
    house_cards,
    house_rules,
    leaderboard,
    linking,
    loadouts,
    lobby_options,
    lookups,
    moderation,
    opening,
    personal,
    playing,
    resolve,
    seasons,
    seating,
    stopping,
    titles,
    tutorial,
)
from bot.commands.request import Reply, Request, Suggestion, suggestions
from bot.community.ratings import OVERALL
from bot.computers.levels import LEVELS
from bot.tables.host import Host
from games.api.game import AnyGame
from games.api.loadout import Pick, Picker
from games.api.text import Refusal, Text, echo, fold, listed, nearest, typed
from games.registry import GAMES

Suggester = Callable[[Host, Request], list[Suggestion]]


class Argument(NamedTuple):
    name: str
    help: str
    suggest: Suggester | None = None
    required: bool = False
    is_person: bool = False


class Command(NamedTuple):
    name: str
    help: str
    run: Callable[[Host, Request], Reply]
    arguments: tuple[Argument, ...] = ()
    aliases: tuple[str, ...] = ()
    moderators_only: bool = False
    community_wide: bool = False  # a moderator of one channel is not enough
    is_move: bool = False
    is_verb: bool = False  # of a game. Another bot may have the same one.
    of_use: Callable[[Capabilities], bool] = lambda can: True  # or else menus leave it out
    noise: int = 0  # about how many lines it makes a table say, with whatever undoes it
    strict: bool = False  # it cannot be undone, so any word that it does not take refuses it

    @property
    def usage(self) -> str:
        words = [a.name.upper() if a.required else f"[{a.name.upper()}]" for a in self.arguments]
        return " ".join([self.name, *words])


def unknown_command(word: str) -> Text:
    guess = nearest(word, COMMANDS)
    advice = f"Did you mean {typed(guess)}?" if guess else f"{typed('help')} lists them."
    return f"There is no command {echo(word)}. {advice}"


def _help(host: Host, request: Request) -> Reply:
    word = fold(request.words).lstrip("!/").partition(" ")[0]
    if not word:
        return Reply((INTRODUCTION,))
    if word in ("more", "all"):
        return _every_command(request)
    if word not in COMMANDS:
        raise Refusal(unknown_command(word))
    command = COMMANDS[word]
    aliases = "".join(f" (or {typed(alias)})" for alias in command.aliases)
    details = [f"{argument.name.upper()}: {argument.help}." for argument in command.arguments]
    if command.moderators_only:
        details.append("For moderators.")
    return Reply((f"{typed(command.usage)}{aliases}: {command.help}.", *details))


def _every_command(request: Request) -> Reply:
    if not request.buttons:
        lines = [f"{group}: {', '.join(c.name for c in cs)}." for group, cs in GROUPS.items()]
        return Reply((*lines, f"{typed('help COMMAND')} explains one."))
    pickers = [
        Picker(group, [Pick(c.name, c.name, c.help) for c in commands if c.of_use(request.can)])
        for group, commands in GROUPS.items()
    ]
    return Reply(("Pick a command to read about it.",), controls=pickers)


def _one_of(values: Iterable[str]) -> Suggester:
    return lambda host, request: suggestions(request, values)


def _verbs(game: AnyGame) -> Iterator[Command]:
    for name, help in game.ui.verbs.items():
        yield Command(name, help, playing.verb, (_TABLE,), is_move=True, is_verb=True)


def _preferences(game: AnyGame) -> Iterator[Command]:
    for each in game.engine.preferences:
        mode = Argument("mode", listed(each.values, "or"), _one_of(each.values), required=True)
        yield Command(each.name, each.help, playing.choose_preference, (mode,))


def _loadouts(game: AnyGame) -> Iterator[Command]:
    for each in game.loadouts:
        words = Argument("words", each.words, loadouts.suggest)
        yield Command(each.name, each.help, loadouts.edit, (words,))


def _from_games(commands_of: Callable[[AnyGame], Iterable[Command]]) -> Iterable[Command]:
    """Gather the games' commands. Games may share one, which finds its game when it is used."""
    found: dict[str, Command] = {}
    games = (each for game in GAMES.values() for each in (game, game.original) if each)
    for command in chain.from_iterable(map(commands_of, games)):
        found.setdefault(command.name, command)
    return found.values()


def _moderators(
    name: str,
    help: str,
    run: Callable[[Host, Request], Reply],
    *arguments: Argument,
    community_wide: bool = True,
) -> Command:
    return Command(name, help, run, arguments, moderators_only=True, community_wide=community_wide)


INTRODUCTION = (
    f"I host {listed(GAMES)}. {typed('new')} opens a table, {typed('join')} takes a seat,"
    f" {typed('start')} deals. Then {typed('hand')} shows your options, {typed('play 1')} takes"
    f" one, {typed('pass')} ends a turn, {typed('card NAME')} explains a card."
    f" New here? Try {typed('tutorial')}. Alone? Try {typed('daily')}."
    f" {typed('help more')} has the rest."
)
COMMANDS: dict[str, Command] = {}  # by name and by alias
_GAME = Argument("game", listed(GAMES, "or"), _one_of(GAMES))
_TABLE = Argument("table", "only if there are several: slow12, or #games", resolve.suggest_tables)
_OPTIONS = Argument("options", "such as as-written or pace=slow", opening.suggest_options)
_SWITCH = Argument("mode", "on or off", _one_of(("on", "off")))
_SEATED = Argument("player", "a name", moderation.suggest_seated, is_person=True)

GROUPS = {
    "Tables": (
        Command(
            "new",
            "Open a table here and sit down; in private, start a game against computers",
            opening.new,
            (_GAME, _OPTIONS),
            noise=3,
        ),
        Command(
            "join",
            "Take a seat; during a game, a computer's if it is unrated, or else queue for the next",
            seating.join,
            (_TABLE,),
            strict=True,
            noise=2,
        ),
        Command(
            "addbot",
            "Seat a computer player",
            seating.addbot,
            (Argument("level", listed(LEVELS, "or"), _one_of(LEVELS)),),
            noise=1,
        ),
        Command(
            "options",
            "Change the options, pace or computers' level of a table that you have opened",
            lobby_options.change,
            (_OPTIONS._replace(suggest=lobby_options.suggest),),
            noise=1,
        ),
        Command(
            "start",
            "Deal, with computers in any seats that need one",
            seating.start,
            (_TABLE,),
            strict=True,
        ),
        Command(
            "leave",
            "Give up your place in the queue, or your seat; after the deal, for last place",
            seating.leave,
            (_TABLE,),
            strict=True,
        ),
        Command(
            "stop",
            "Close the table: its opener before the deal, then most of its people, or a moderator",
            stopping.stop,
            (_TABLE._replace(help=f"{_TABLE.help}; undo takes back your request"),),
            noise=2,
        ),
        Command(
            "rematch",
            "Call the last game's players, and deal when they accept",
            seating.rematch,
            noise=3,
            strict=True,
        ),
        Command(
            "daily",
            "Play today's deal, once and in private, or see how everyone did",
            daily.daily,
            (Argument("show", "top, for the day's and the week's standings", _one_of(("top",))),),
        ),
        Command(
            "notify",
            "Be called when a table opens here",
            personal.notify,
            (_SWITCH,),
        ),
    ),
    "Playing": (
        Command("hand", "See your cards and options, in private", playing.hand, (_TABLE,)),
        Command(
            "play",
            "Make a move, or several",
            playing.play,
            (
                Argument(
                    "choice",
                    "a number from your list, or words; several at once with commas",
                    playing.suggest_moves,
                    required=True,
                ),
            ),
            aliases=("p",),
            is_move=True,
        ),
        Command(
            "pass",
            "End your turn, or decline to answer",
            playing.pass_,
            (_TABLE,),
            is_move=True,
            strict=True,
        ),
        *_from_games(_verbs),
        Command(
            "hint", "Ask what the computer would do, and why", playing.hint, (_TABLE,), strict=True
        ),
        *_from_games(_preferences),
        Command(
            "housecard",
            "List or propose this community's own cards. Moderators accept, add and remove them",
            house_cards.run,
            (Argument("words", house_cards.WORDS, house_cards.suggest),),
        ),
        *_from_games(_loadouts),
    ),
    "Looking up": (
        Command(
            "table", "See the scores, and all else that is public", lookups.show_table, (_TABLE,)
        ),
        Command(
            "score", "See the scores in turn order, and who is to play", lookups.score, (_TABLE,)
        ),
        Command("log", "See the last moves, in private", lookups.log, (_TABLE,)),
        Command(
            "card",
            "Read a card",
            lookups.card,
            (Argument("name", "its title, or part of it", lookups.suggest_cards, required=True),),
        ),
        Command(
            "rules",
            "Learn a game in five lines, or read its rules on a topic",
            lookups.rules,
            (Argument("game", "a game, a topic, or both", lookups.suggest_rules),),
        ),
        Command("tutorial", "Play a guided first game, in private", tutorial.tutorial, (_GAME,)),
        Command(
            "leaderboard",
            "See this community's top ten, and your own rank",
            leaderboard.top,
            (Argument("game", listed([*GAMES, OVERALL], "or"), _one_of([*GAMES, OVERALL])),),
            aliases=("top",),
        ),
        Command(
            "stats",
            "See a player's ratings, badges, streaks, rivals and last games",
            leaderboard.stats,
            (
                Argument(
                    "player",
                    "a name; yours if left out",
                    leaderboard.suggest_players,
                    is_person=True,
                ),
            ),
        ),
        Command(
            "season",
            "See past seasons and their champions; a moderator may begin a new one",
            seasons.season,
            (Argument("which", "a number and perhaps a game, or new", _one_of(("1", "new"))),),
        ),
        Command(
            "help",
            "List the commands, or explain one",
            _help,
            (Argument("command", "the one to explain, or more for all", _one_of(COMMANDS)),),
        ),
    ),
    "You": (
        Command(
            "badge",
            "See your badges, or wear one as a title",
            titles.wear,
            (Argument("name", "one to wear, off, or list; or none, to see yours", titles.suggest),),
            aliases=("badges",),
        ),
        Command(
            "reclaim",
            "On IRC, take back your seats, ratings and decks from another nick or host",
            personal.reclaim,
            (Argument("code", "it comes with each first hand; leave it out to see yours"),),
            of_use=lambda can: can.nicks,
        ),
        Command(
            "notices",
            "On IRC, have your hands by NOTICE, and so stay in one window",
            personal.notices,
            (_SWITCH,),
            of_use=lambda can: can.notices,
        ),
        Command(
            "iam",
            "Be one player on two networks",
            personal.iam,
            (Argument("code", "leave it out to get one; undo to be two again"),),
        ),
        Command(
            "forget",
            "Erase what is stored about you",
            personal.forget,
            (Argument("confirm", "me, to go through with it", _one_of(("me",))),),
        ),
    ),
    "Moderators": (
        _moderators(
            "house",
            "Set the usual game, options and pace, and where I play",
            house_rules.house,
            Argument("rule", "leave it out to see the choices", _one_of(house_rules.EXAMPLES)),
            community_wide=False,
        ),
        _moderators(
            "unseat",
            "Give somebody's seat to a computer",
            moderation.unseat,
            _SEATED._replace(required=True),
            community_wide=False,
        ),
        _moderators(
            "ban",
            "Ignore somebody here, or list who is banned",
            moderation.ban,
            _SEATED._replace(help="a name; on IRC also account:NAME, or a mask such as *!*@host"),
        ),
        _moderators(
            "unban",
            "Let somebody play here again",
            moderation.unban,
            Argument("player", "a name", moderation.suggest_banned, required=True, is_person=True),
        ),
        _moderators(
            "vouch",
            "On IRC, give a guest who has lost their code their earlier games back",
            personal.vouch,
            _SEATED._replace(required=True),
        )._replace(of_use=lambda can: can.nicks),
        _moderators(
            "void",
            "Strike a game from the standings, and take back its badges",
            seasons.void,
            Argument("game", "its number, or daily and a name; then undo to restore it"),
        ),
        _moderators(
            "link",
            "Share tables and a leaderboard with another channel, on any network",
            linking.link,
            Argument("code", "leave it out to get one for the other channel"),
        ),
        _moderators("unlink", "End this channel's link", linking.unlink)._replace(strict=True),
    ),
}

CATALOGUE = tuple(command for commands in GROUPS.values() for command in commands)
COMMANDS |= {name: command for command in CATALOGUE for name in (command.name, *command.aliases)}
if len(COMMANDS) < sum(1 + len(command.aliases) for command in CATALOGUE):
    raise ValueError("a game has a command with the name of a different kind of command")
