"""The `house` command, by which moderators set their community's house rules."""

from bot.addresses import Place
from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import enrol_community, house_rules_of, require_admin
from bot.community import shared_days
from bot.community.calendar import read_zone, zone_name
from bot.community.house_rules import PACES, HouseRules
from bot.tables.host import Host
from games.api.loadout import Field, Form, Pick, Picker
from games.api.options import departures, resolve
from games.api.text import Refusal, echo, fold, listed, typed, when_typing
from games.registry import GAMES, game_named

EXAMPLES = (
    *(f"game {name}" for name in GAMES),
    *(f"options {name} {preset}" for name in GAMES for preset in ("as-written", "standard")),
    *(f"pace {pace}" for pace in PACES),
    *(f"channel {mode}" for mode in ("on", "off", "only")),
    *(f"{rule} {mode}" for rule in ("quiet", "pieces") for mode in ("on", "off")),
    "timezone Europe/London",
    "reset",
)
_MOST_CHANNELS = 50  # in each list
_USAGE = (
    f"Say {typed('house')} and one of: game GAME; options GAME KEY=VALUE...; pace quick or slow;"
    " channel on, off or only; quiet on or off; pieces on or off; timezone ZONE; reset."
)
_CONTROLS = (
    Picker("The usual game", [Pick(game.title, f"game {name}") for name, game in GAMES.items()]),
    Picker("The usual pace", [Pick(pace.capitalize(), f"pace {pace}") for pace in PACES]),
    Picker(
        "This channel",
        [
            Pick("Play here", "channel on"),
            Pick("Play only here", "channel only"),
            Pick("Do not play here", "channel off"),
            Pick("Quiet", "quiet on", "Only lobbies and results are posted"),
            Pick("Not quiet", "quiet off"),
        ],
    ),
    Picker(
        "Playing pieces",
        [Pick("People may name their own", "pieces on"), Pick("From the box only", "pieces off")],
    ),
    Form(
        "Time zone",
        "timezone",
        [Field("Whose midnight ends the daily", example="Europe/London")],
    ),
)


def house(host: Host, request: Request) -> Reply:
    rules = house_rules_of(host, request)
    if not request.words:
        lines = rules.describe() or "There are no house rules here.", when_typing(_USAGE)
        return Reply(lines, controls=_CONTROLS)
    words = fold(request.words).replace("=", " ", 1 - fold(request.words).startswith("option"))
    if not words.startswith("quiet"):  # which concerns only this channel's tables
        require_admin(request)
    first, _, rest = words.replace("time zone", "timezone").partition(" ")
    if first in ("timezone", "tz") and (zone := "".join(request.fields) or rest):
        return _set_zone(host, request, read_zone(zone))
    rules = _amended(rules, words.split(), request.place)
    if max(map(len, (rules.only, rules.off, rules.quiet))) > _MOST_CHANNELS:
        raise Refusal(
            f"A house rule may name {_MOST_CHANNELS} channels. {typed('house')} lists them."
        )
    with host.store.transaction():
        host.store.communities.set_house_rules(enrol_community(host, request).id, rules.encoded())
    summary = rules.describe() or "There are no house rules here now."
    return Reply((f"{summary} That holds from the next table.",), Audience.PUBLIC)


def _set_zone(host: Host, request: Request, zone: str) -> Reply:
    """Set the time zone of every linked community, since they share one daily."""
    communities = host.store.communities
    with host.store.transaction():
        linked = communities.on_leaderboard(enrol_community(host, request).leaderboard)
        shared_days.agree(host.store, linked, zone)
    return Reply(
        (f"After today's, each daily ends at midnight in {zone_name(zone)}.",), Audience.PUBLIC
    )


def _amended(rules: HouseRules, words: list[str], place: Place) -> HouseRules:
    here = {place.key: place.name}
    match words:
        case ["game", *name] if name:
            rules.game = game_named(" ".join(name)).name
        case ["options" | "option", name, *options]:
            game = game_named(name)
            rules.options.pop(game.name, None)
            if changes := departures(game.options, resolve(game.options, " ".join(options))):
                rules.options[game.name] = " ".join(changes)
        case ["pace", pace]:
            if pace not in PACES:
                raise Refusal(f"pace can be {listed(PACES, 'or')}, not {echo(pace)}.")
            rules.pace = pace
        case ["channel", "on" | "only" as mode]:
            rules.off.pop(place.key, None)
            rules.only |= here if mode == "only" or rules.only else {}
        case ["channel", "off"]:
            rules.only.pop(place.key, None)
            rules.off |= here
        case ["quiet"] | ["quiet", "on"]:
            rules.quiet |= here
        case ["quiet", "off"]:
            rules.quiet.pop(place.key, None)
        case ["pieces", "on" | "off" as mode]:
            rules.pieces = mode == "on"
        case ["reset"]:
            return HouseRules(calendar=rules.calendar)  # the days' numbers must go on
        case _:
            raise Refusal(f"{echo(' '.join(words))} is no whole house rule. {_USAGE}")
    return rules
