"""The table's one message in its channel: the lobby, and then the game as anybody may see it."""

from collections.abc import Sequence

from adapters.discord import NETWORK
from adapters.discord.screen import (
    Action,
    Button,
    Divider,
    Part,
    Row,
    Screen,
    Select,
    picture,
)
from adapters.discord.screens import common, moves
from adapters.palette import seat_emoji
from bot.community.house_rules import PACES
from bot.computers.levels import LEVELS
from bot.delivery import scenes
from bot.tables.table import Table
from games.api.loadout import Pick
from games.api.options import AS_WRITTEN, PRESETS, STANDARD, departures
from games.api.scene import Tone
from games.api.text import Text, heading, small, who
from storage.records import EventRecord, Seat

_NEWS_ROOM = 240
_PICKS = {
    STANDARD: ("Standard rules", "Tuned for chat"),
    AS_WRITTEN: ("Rules as written", "As first published: longer and harsher"),
    "quick": ("Quick: play now", "Each decision has a minute or two"),
    "slow": ("Slow: play over days", "Each decision has hours"),
}


def lobby(table: Table) -> Screen:
    game, options = table.game, table.options
    changes = departures(game.options, options)
    facts = [
        f"{game.engine.fewest(options)} to {game.players[-1]} players",
        table.name_on("") if table.slow else table.length,
        *(change.replace("_", r"\_") for change in changes if change != AS_WRITTEN),
    ]
    seated = [_seated(number, seat) for number, seat in enumerate(table.seats)]
    seating = [
        _button(table, "Join", "join", "🙋", "special"),
        _button(table, "Start", "start", "▶️", "good"),
        _button(table, "Add a computer", "addbot", "🤖"),
        _button(table, "Leave", "leave"),
    ]
    parts: list[Part] = [
        heading(game.title),
        game.ui.summary(options)[0],
        small(" · ".join(facts)),
        Divider(),
        *map(table.named, seated),
        Row(seating),
        Divider(),
        _setting(table, "preset", AS_WRITTEN if AS_WRITTEN in changes else STANDARD, PRESETS),
        _setting(table, "pace", table.record.kind, PACES),
        _setting(table, "level", table.level, LEVELS),
        Row([_button(table, "Rules", "rules", "📖"), *loadout_buttons(table)]),
    ]
    return Screen(parts, common.TABLE)


def _seated(number: int, seat: Seat) -> Text:
    if seat.level:
        return f"🤖 {who(number)}"
    title = f" · {seat.title}" if seat.title else ""
    return f"{'⏳' if seat.invited else '🙂'} **{who(number)}**{title}"


def loadout_buttons(table: Table) -> list[Button]:
    own = [each.name for each in table.game.loadouts]
    return [Button(f"My {name}", Action(name), "🎒") for name in own]


def game(
    table: Table, events: Sequence[EventRecord], notes: Sequence[Text], ends: int, *, pictured: bool
) -> Screen:
    """The game in play. A round `ends` at that Unix time, if it has a clock."""
    label = common.title(table) + (f", {table.name_on('')}" if table.slow else "")
    parts: list[Part] = [
        *common.news(table, events, _NEWS_ROOM),
        *notes,
        Divider(),
        *common.players(table, label, brief=pictured and not table.game.ui.open_table),
    ]
    # Where people play on this message, the words that they decide by go beside the buttons.
    scene, controls = picture(scenes.of_table(table)), _decision(table, ends)
    above, below = (scene, []) if table.game.ui.open_table else ([], scene)
    tools = Row([*_tools(table), *_late(table)])
    return Screen([*above, *parts], common.TABLE, [*below, *controls, tools])


def quiet(table: Table, notes: Sequence[Text]) -> Screen:
    lines = [small(table.game.title), "This channel is quiet, so the game goes on in private."]
    return Screen([*lines, *notes, Row([_tools(table)[0], *_late(table)])], common.TABLE)


def decider(table: Table) -> int | None:
    """The seat that may decide in the channel: the only one asked, in a game with no secrets."""
    asked = list(table.asked())
    here = len(asked) == 1 and table.seats[asked[0]].network == NETWORK
    return asked[0] if here and table.game.ui.open_table else None


def _decision(table: Table, ends: int) -> list[Part]:
    if table.round_decision:
        question = table.game.ui.question(table.view(None)).text + common.countdown(ends)
        return [question, *moves.controls(table, None, table.menu(None).listing("/")[1])]
    if (seat := decider(table)) is None:
        out_of_turn = any(ask.clock == "response" for ask in table.waiting().values())
        return [f"**{common.waiting_for(table)}**"] if out_of_turn else []
    question, choices = table.menu(seat).listing(table.prompt_state(seat).opened)
    question = question or table.game.ui.question(table.view(seat)).text
    return [
        table.named(f"{seat_emoji(seat)} **{who(seat)}:** {question}"),
        *moves.controls(table, seat, choices),
    ]


def _tools(table: Table) -> list[Button]:
    own = _button(table, "My hand", "hand", "🃏", "special")
    return [
        Button("My options", own.action) if table.game.ui.open_table else own,
        _button(table, "Log", "log", "📜"),
        _button(table, "Rules", "rules", "📖"),
        *([_button(table, "Stop", "stop", "🛑")] if common.is_stopping(table) else []),
    ]


def _late(table: Table) -> list[Button]:
    """The button for a latecomer. A slow table leaves its channel free, so it has no queue."""
    if table.seat_for_latecomer() is not None:
        return [_button(table, "Join", "join", "🙋")]
    return [] if table.slow else [_button(table, "Play next", "join", "🙋")]


def _button(
    table: Table, label: str, command: str, emoji: str = "", tone: Tone = "plain"
) -> Button:
    return Button(label, Action(command, table=table.id), emoji, tone)


def _setting(table: Table, name: str, chosen: str, values: Sequence[str]) -> Select:
    picks = []
    for value in values:
        label, detail = _PICKS.get(value, (f"Computers: {value}", ""))
        picks.append(Pick(label, f"{name}={value}", detail, value == chosen))
    return Select(name, Action("options", name, table.id), picks)
