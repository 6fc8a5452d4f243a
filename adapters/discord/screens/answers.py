"""Answers to commands that are about no one seat: help, look-ups, standings, editors, refusals."""

from collections.abc import Sequence

import discord

from adapters.discord.screen import (
    Action,
    Button,
    Divider,
    MemberSelect,
    Part,
    Row,
    Screen,
    Section,
    Select,
    picture,
    rows,
)
from adapters.discord.screens import common
from bot.commands.request import Audience, Reply, Request
from bot.community.ratings import OVERALL
from bot.delivery import scenes
from games.api.game import AnyGame
from games.api.loadout import Form, Pick, Picker
from games.api.options import resolve
from games.api.scene import Face
from games.api.text import Mark, Text, contents, heading, quoted, small
from games.registry import GAMES

FORM = "form"  # in the place of a command: the button opens a form of the command in its words
_DAILY = Button("Today's daily", Action("daily"), "📅", "special")
# The commands that advice may name, and that one tap may safely carry out.
_OFFERED = {
    "new": "New game",
    "join": "Join",
    "start": "Start",
    "hand": "My hand",
    "table": "See the table",
    "tutorial": "Tutorial",
    "help": "Help",
    "daily": "Play the daily",
}


def games(command: str) -> Screen:
    """The picker of games, for `new` or `tutorial` when no game is named."""
    title, label = (
        ("Pick a game", "Play") if command == "new" else ("Pick a game to learn", "Learn")
    )
    sections = [
        Section(_pitch(game), Button(label, Action(command, name), tone="good"))
        for name, game in GAMES.items()
    ]
    daily = [Row([_DAILY])] if command == "new" else []
    return Screen([heading(title), *picture(scenes.of_games()), *sections, *daily], common.TABLE)


def welcome(application: discord.AppInfo | None) -> Screen:
    parts: list[Part] = [
        heading("flamewar"),
        "Three games of internet folklore, against each other or against computers.",
        *picture(scenes.of_games()),
    ]
    for name, game in GAMES.items():
        buttons = [
            Button("Play", Action("new", name), tone="good"),
            Button("Tutorial", Action("tutorial", name)),
            Button("Rules", Action("rules", name)),
        ]
        parts += [*_pitch(game).split("\n"), Row(buttons)]
    more = [
        _DAILY,
        Button("Leaderboard", Action("leaderboard"), "🏆"),
        Button("All commands", Action("help", "more")),
    ]
    return Screen([*parts, Divider(), Row(more), _small_print(application)], common.TABLE)


def _small_print(application: discord.AppInfo | None) -> Text:
    """The privacy policy, and whom to tell of a problem, as the developer portal has them."""
    if not application:
        return ""
    owner = (application.team and application.team.owner) or application.owner
    policy = application.privacy_policy_url
    links = [f"[Privacy](<{policy}>)"] if policy else []
    return small(" · ".join([*links, f"Report a problem to {quoted(f'@{owner.name}')}"]))


def to_command(request: Request, reply: Reply) -> Screen:
    lines = reply.lines or [reply.note or "Done."]
    if reply.refused:
        return Screen([*lines, *_offers(lines)])
    if request.command in ("leaderboard", "stats"):
        return _standings(request, reply)
    if request.command == "daily" and reply.audience is Audience.PUBLIC:
        return Screen(lines, common.WON, _offers(lines))
    if reply.controls:
        controls = _controls(request.command, reply.controls)
        return Screen([*lines, *controls], common.TABLE)
    if scene := reply.scene and reply.scene():
        words = map(small, lines) if isinstance(scene, Face) else lines  # its picture has them
        return Screen([*picture(scene), *words], common.TABLE)
    return Screen([*lines, *_offers(lines)])


def invitation(news: Text) -> Screen | None:
    """News with a button for each command that it invites its readers to, if there is any.

    News that calls somebody stays plain text, which a notification can show.
    """
    offers = [] if contents(news, Mark.CALL) else _offers([news])
    return Screen([news, *offers]) if offers else None


def _pitch(game: AnyGame) -> Text:
    options = resolve(game.options, "")
    fewest = game.engine.fewest(options)
    size = f"{fewest} to {game.players[-1]} players · from {game.ui.minutes(fewest)} minutes"
    return f"**{game.title}**\n{game.ui.pitch}\n{small(size)}"


def _standings(request: Request, reply: Reply) -> Screen:
    first, *rest = reply.lines
    picks = [Pick(game.title, name) for name, game in GAMES.items()]
    parts: list[Part] = [
        first,
        *picture(reply.scene and reply.scene()),
        *rest,
        Select("🏆 A leaderboard", Action("leaderboard"), [Pick("All games", OVERALL), *picks]),
    ]
    if not request.place.private:
        parts.append(MemberSelect("📈 A player's record", Action("stats")))
    return Screen(parts, common.WON)


def _controls(command: str, controls: Sequence[Picker | Form]) -> list[Part]:
    selects = [
        Select(each.prompt, Action(command, str(number)), each.picks)
        for number, each in enumerate(controls)
        if isinstance(each, Picker)
    ]
    forms = [
        Button(each.title, Action(FORM, f"{command} {each.title}"), tone="special")
        for each in controls
        if isinstance(each, Form)
    ]
    return [*selects, *rows(forms)]


def _offers(lines: Sequence[Text]) -> list[Part]:
    named = dict.fromkeys(words for line in lines for words in contents(line, Mark.TYPED))
    buttons = []
    for command, _, words in (each.partition(" ") for each in named):
        if command in _OFFERED and not words:
            buttons.append(Button(_OFFERED[command], Action(command)))
        elif command == "card" and words.islower():  # a title, and not a blank such as NAME
            buttons.append(Button(words.upper(), Action(command, words)))
    return rows(buttons)
