"""What becomes of a channel's tables, queue, link and house rules when the channel goes."""

from bot.community import links
from bot.community.house_rules import HouseRules
from bot.tables import seats
from bot.tables.host import Host
from games.api.text import quoted
from storage.records import Community


def remembered(host: Host, community: Community) -> set[str]:
    """The keys of a community's channels that a table, a link or a house rule names."""
    rules = HouseRules.of(community)
    feeds = (feed for table in host.index.in_community(community.id) for feed in table.feeds())
    played_in = (feed.channel.key for feed in feeds if feed.channel.community == community.id)
    linked = (link.key for link in host.store.links.of(community.id))
    return {*played_in, *linked, *rules.only, *rules.off, *rules.quiet}


def close(host: Host, network: str, key: str) -> None:
    """End a channel's queue, and its tables that have no other channel. Players hear in private."""
    with host.store.transaction():
        host.store.queues.clear(network, key)
    for table in host.index.heard_in(network, key):
        if not (lost := [feed for feed in table.feeds(network) if feed.channel.key == key]):
            continue
        with host.changing(table) as change:
            for feed in lost:
                feed.channel.role = "gone"
            for number, _ in table.people(network) if table.playing else ():
                seats.give_feed(table, number)
            if not table.ended and all(feed.private for feed in table.feeds()):
                change.call_off("The table's channel is gone.")
        host.release_if_told(table)


def forget(host: Host, community: Community, key: str) -> None:
    """Close a channel, end its link, and take it out of the house rules."""
    close(host, community.network, key)
    store, rules = host.store, HouseRules.of(community)
    with store.transaction():
        circle = links.remove(store, host.recounter, community.network, key)
        for named in (rules.only, rules.off, rules.quiet):
            if named.pop(key, None) is not None:
                store.communities.set_house_rules(community.id, rules.encoded())
    names = {(link.network, link.key): link.name for link in circle}
    name = names.pop((community.network, key), "")
    for other in names:
        host.announce(*other, f"{quoted(name)} has been deleted, so it is no longer linked.")
