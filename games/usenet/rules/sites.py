"""The four kinds of site, which pay for the other cards."""

from typing import NamedTuple


class SiteCard(NamedTuple):
    id: str
    title: str
    power: int
    copies: int  # for each player
    flavour: str


_KINDS = (
    SiteCard("hamp", "hamp.hampshire.edu", 1, 2, "One modem, and it is in use."),
    SiteCard("netcom", "netcom.com", 2, 3, "Shell accounts for the masses. The masses came."),
    SiteCard("mit", "mit.edu", 3, 2, "Even the lifts are on the network."),
    SiteCard("aol", "aol.com", 3, 1, "Me too."),
)
SITES = {site.id: site for site in _KINDS}
SITE_DECK = [site.id for site in _KINDS for _ in range(site.copies)]  # one player's share
