"""A person's badges in words, and `badge`, which makes one of them their title."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.commands.request import Audience, Reply, Request, Suggestion, suggestions
from bot.commands.resolve import own_identity
from bot.community import badges
from bot.tables.host import Host
from games.api.badges import FOR_ANY_GAME, Badge
from games.api.loadout import Pick, Picker
from games.api.names import match
from games.api.text import (
    Refusal,
    Text,
    echo,
    fold,
    listed,
    nearest,
    small,
    strong,
    typed,
    when_typing,
)
from games.registry import GAMES
from storage.records import Identity

_HOW_TO_WEAR = when_typing(f" {typed('badge')} makes one a title.")
_TO_EARN = 3
_ALL = ("list", "all")
_OFF = ("off", "none", "nothing")


def wear(host: Host, request: Request) -> Reply:
    person, words = own_identity(host, request), fold(request.words)
    if words in _ALL:
        return _catalogue(_own(host, person))
    wanted = _named(request.words) if words and words not in _OFF else None
    own = _own(host, person)
    if wanted and wanted not in own:
        raise Refusal(f"To wear {strong(wanted.name)}, first {wanted.task}.")
    if not person or not own:
        raise Refusal(f"You have no badge yet. Finish a game for one: {typed('new')} deals.")
    if words:
        _put_on(host, person, wanted)
    worn = badges.title(host.store, person.id)
    lines = [f"You wear {strong(worn.name)} ({worn.task})." if worn else "You wear no title."]
    if not words and not request.buttons:
        choices = listed((badge.name for badge in own), "or")
        lines.append(f"{typed('badge NAME')} puts on {choices}; {typed('badge off')} takes it off.")
        lines.append(f"{typed('badge list')} has them all.")
    picks = [Pick(b.name, b.name, _capitalised(b.task), chosen=b is worn) for b in own]
    see_all = Pick("See every badge", _ALL[0])
    picker = Picker("Wear a badge as your title", [Pick("No title", _OFF[0]), *picks, see_all])
    return Reply(tuple(lines), controls=[picker] if request.buttons else ())


def suggest(host: Host, request: Request) -> list[Suggestion]:
    names = [*(badge.name for badge in _own(host, host.identify(request.person))), _OFF[0], _ALL[0]]
    return suggestions(request, names)


def after_name(host: Host, person: int) -> Text:
    return f" [{badge.name}]" if (badge := badges.title(host.store, person)) else ""


def showcase(host: Host, person: Identity | None) -> list[Text]:
    """The badges that they hold, and the easiest few that they do not."""
    own, lines = _own(host, person), []
    if person and own:
        names = ", ".join(badge.name for badge in own)
        tip = "" if badges.title(host.store, person.id) else _HOW_TO_WEAR
        lines.append(f"{strong('Badges')}, {len(own)} of {len(badges.every())}: {names}.{tip}")
    if next_ones := [f"{badge.name} ({badge.task})" for badge in _easiest_missing(own)]:
        lines.append(small(f"Still to earn: {'; '.join(next_ones)}."))
    return lines


def _catalogue(own: Sequence[Badge]) -> Reply:
    """List every badge, in private since it takes a few lines."""
    sets = {"Any game": FOR_ANY_GAME} | {game.title: game.badges for game in GAMES.values()}
    lines = [
        f"{strong(name)}: "
        + "; ".join(f"{'✓ ' * (badge in own)}{badge.name} ({badge.task})" for badge in each)
        + "."
        for name, each in sets.items()
    ]
    return Reply(tuple(lines), Audience.SECRET)


def _own(host: Host, person: Identity | None) -> list[Badge]:
    return badges.held(host.store, person, badges.every()) if person else []


def _easiest_missing(own: Sequence[Badge]) -> list[Badge]:
    """Pick the easiest badges yet to be earned, each from another game if possible."""
    sets = [FOR_ANY_GAME, *(game.badges for game in GAMES.values())]
    keys = {badge.key for badge in own}
    missing = [[badge for badge in each if badge.key not in keys] for each in sets]
    return [badge for tier in zip_longest(*missing) for badge in tier if badge][:_TO_EARN]


def _named(words: str) -> Badge:
    by_name = {fold(badge.name): badge for badge in badges.every()}
    found = [by_name[name] for name in match(fold(words), {name: (name,) for name in by_name})]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"{echo(words)} could be {listed((b.name for b in found), 'or')}. Say which.")
    guess = nearest(words, by_name)
    advice = f"Did you mean {by_name[guess].name}?" if guess else f"{typed('badge')} lists yours."
    raise Refusal(f"There is no badge {echo(words)}. {advice}")


def _put_on(host: Host, person: Identity, badge: Badge | None) -> None:
    with host.store.transaction():
        badges.wear(host.store, person.ids, badge)
    for table in host.index.of_people(person.ids):
        if table.in_lobby:
            with host.changing(table):
                for seat in table.seats:
                    if seat.person in person.ids:
                        seat.title = badge.name if badge else ""


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
