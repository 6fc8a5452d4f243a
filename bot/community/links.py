"""Parting linked channels, and keeping their communities' leaderboards in step with the links.

Call these in a transaction.
"""

from collections.abc import Sequence

from bot.community import shared_days
from bot.community.ratings import Recounter
from storage.records import Link
from storage.store import Store


def remove(store: Store, recounter: Recounter, network: str, key: str) -> list[Link]:
    """Take a channel out of its circle. Returns the circle as it was: empty if there was none."""
    circle = store.links.circle(network, key)
    leaving = [link for link in circle if link[:2] == (network, key)]
    store.links.remove(circle if len(circle) == 2 else leaving)
    regroup(store, recounter, circle)
    return circle


def regroup(store: Store, recounter: Recounter, links: Sequence[Link]) -> None:
    """Keep each group of linked communities' ratings under the id of its oldest."""
    groups = {tuple(store.links.connected(link.community)) for link in links}
    for group in groups:
        store.communities.set_leaderboard(group, group[0])
        shared_days.agree(store, store.communities.on_leaderboard(group[0]))
    recounter.rebuild(member for group in groups for member in group)
