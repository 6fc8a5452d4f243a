"""Works out which person a name means. If it could mean two, it is refused with both.

Every person has a tag, such as `red#12`, which is shown only where their name is not enough.
"""

import re
from collections.abc import Iterable, Sequence

from bot.limits import LONGEST_NAME
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.names import partial_player, player_spellings
from games.api.text import Refusal, Text, clean, echo, fold, listed, quoted
from storage.records import Community, Identity

_MOST_OFFERED = 8
_TAG = re.compile(r"(.*) ?#(\d{1,12})")
_MENTION = re.compile(r"<@!?(\d+)>")
_MARKS = re.compile(r" \((?:guest|away|[^()]*\bguest, [^()]+)\)$")  # as on a leaderboard


def tagged(name: str, person: int) -> str:
    return f"{clean(name)}#{person}"


def untagged(words: str) -> str:
    return tag[1] if (tag := _TAG.fullmatch(words)) else words


def called(words: str) -> Text:
    """Word a name to follow "called". A member who was picked on Discord arrives as a number."""
    return "that" if _MENTION.fullmatch(words) else echo(words)


def spellings(words: str) -> list[str]:
    """What the words could be as a stored name, likeliest first."""
    typed = player_spellings(fold(words))
    cut = fold(clean(words)[:LONGEST_NAME])
    return list(dict.fromkeys([*typed, _MARKS.sub("", typed[0]), cut]))


def seated(host: Host, tables: Iterable[Table], words: str) -> list[Identity]:
    """Those who go by exactly this name at any of the tables."""
    seats = [seat for table in tables for _, seat in table.people() if seat.address]
    for name in spellings(words):
        if found := {s.person: s.name for s in seats if fold(s.name) == name and s.person}:
            return [host.store.people.get(id_)._replace(name=found[id_]) for id_ in sorted(found)]
    return []


def known(host: Host, network: str, community: Community | None, words: str) -> list[Identity]:
    """Those who bear this whole name or, failing that, have borne it."""
    people = host.store.people
    if mention := _MENTION.fullmatch(words):
        member = people.find(network, mention[1])
        return [people.get(member.id, community.id if community else 0)] if member else []

    def seen_here(person: Identity) -> bool:
        return bool(community and people.seen_on(community.leaderboard, person.id))

    def within_reach(person: Identity) -> bool:
        # A nick holds for a whole network. Any other name may be a stranger's elsewhere.
        return seen_here(person) or (person.network == network and host.capabilities(network).nicks)

    for name in spellings(words):
        found = list(filter(within_reach, people.ever_named(name, community)))
        if found := list(filter(seen_here, found)) or found:
            return [person for person in found if fold(person.name) == name] or found
    if tag := _TAG.fullmatch(fold(words)):
        namesakes = filter(within_reach, people.ever_named(tag[1].strip(), community))
        return [person for person in namesakes if int(tag[2]) in person.ids]
    return []


def begun(candidates: Sequence[Identity], words: str) -> list[Identity]:
    return partial_player(fold(words), {person: (person.name,) for person in candidates})


def only(found: Sequence[Identity], words: str) -> Identity | None:
    people = list({person.rated_as: person for person in reversed(found)}.values())[::-1]
    if len(people) < 2:
        return next(iter(people), None)
    names = [fold(person.name) for person in people]
    choices = [
        quoted(_described(person) if names.count(name) > 1 else person.name)
        for person, name in zip(people, names, strict=True)
    ]
    raise Refusal(f"{echo(words)} could be {listed(choices[:_MOST_OFFERED], 'or')}. Say which.")


def _described(person: Identity) -> str:
    return f"{tagged(person.name, person.id)} ({'guest' if person.guest else person.network})"
