"""Joining channels into one table and one community, and parting them."""

from collections.abc import Sequence

from bot.addresses import Place
from bot.commands.opening import channel_for
from bot.commands.request import Audience, Reply, Request
from bot.community import links
from bot.community.house_rules import playing_with
from bot.community.private_codes import CODE_MINUTES
from bot.tables.host import Host
from games.api.text import Refusal, Text, listed, quoted, typed
from storage.records import Link

MOST_LINKED = 8
_SHARED = (
    "Linked channels share their tables, with the players' names and moves. Their communities share"
    " one leaderboard, with all past results, and either side's moderators can stop a table, void a"
    " game or end the season. Chat is not relayed."
)


def link(host: Host, request: Request) -> Reply:
    here = request.place
    if here.obstacle:
        raise Refusal(here.obstacle)
    if not request.words:
        words = typed(f"link {host.codes.offer(here)}")
        offer = (
            f"Within {CODE_MINUTES} minutes, a moderator of the other channel types {words} there."
        )
        return Reply((offer, _SHARED), Audience.SECRET)
    there = host.codes.look_up(request.person, request.words, Place)
    store = host.store
    with store.transaction():
        near, far = _circle(host, here), _circle(host, there)
        if near[0] in far:
            raise Refusal("That code is this channel's own, or the two are linked already.")
        if len(near + far) > MOST_LINKED:
            raise Refusal(f"At most {MOST_LINKED} channels can be linked. {typed('unlink')} one.")
        store.links.join(near + far)
        links.regroup(store, host.recounter, near + far)
    host.codes.use_up(request.words)
    _share_table(host, near + far)
    news = f"{_names(host, near + far)} are linked. {_SHARED} {typed('unlink')} undoes it."
    return _tell_all(host, here, near + far, news)


def unlink(host: Host, request: Request) -> Reply:
    here = request.place
    with host.store.transaction():
        circle = links.remove(host.store, host.recounter, here.network, here.key)
    if not circle:
        raise Refusal(f"This channel is not linked. {typed('link')} begins that.")
    leaving = [link for link in circle if link[:2] == (here.network, here.key)]
    news = (
        f"{_names(host, leaving)} is no longer linked. Each side keeps the games that were opened"
        " there, and a game under way stays shared to its end."
    )
    return _tell_all(host, here, circle, news)


def _circle(host: Host, place: Place) -> list[Link]:
    store = host.store
    community = store.communities.enrol(place.network, place.community_key, place.community_name)
    alone = Link(place.network, place.key, place.name, community.id, place.parent)
    return store.links.circle(place.network, place.key) or [alone]


def _share_table(host: Host, circle: Sequence[Link]) -> None:
    """Share the table that is open on one side with the others, if they have none."""
    tables = {t for link in circle for t in host.index.in_channel(*link[:2]) if not t.slow}
    if len(tables) != 1:
        return
    (table,) = tables
    with host.changing(table):
        present = {(channel.network, channel.key) for channel in table.record.channels}
        for link in playing_with(host.store, circle[0]):
            if link[:2] not in present:
                table.record.channels.append(channel := channel_for(host, link))
                channel.cursor = table.record.event_count


def _names(host: Host, circle: Sequence[Link]) -> Text:
    def name(link: Link) -> Text:
        community = host.store.communities.get(link.community).name
        return quoted(f"{link.name} ({link.network if community == link.name else community})")

    return listed(map(name, circle))


def _tell_all(host: Host, here: Place, circle: Sequence[Link], news: Text) -> Reply:
    for link in circle:
        if link[:2] != (here.network, here.key):
            host.announce(link.network, link.key, news)
    return Reply((news,), Audience.PUBLIC)
