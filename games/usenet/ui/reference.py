"""What players look up: the rules in brief, the cards and the table."""

from games.api.text import Text, counted, listed, typed, who
from games.api.ui import CardEntry
from games.usenet.rules.cards import CARDS, SITES, Card, SiteCard
from games.usenet.rules.state import Player, Site, View

SUMMARY = (
    "You are out to rule Usenet. Run your rivals' cred down to 0: the last one in wins.",
    "Each turn you draw up to 7 cards and your sites come up. A site pays for one card whose "
    "[cost] is no more than its [power].",
    f"Play by number or by name: {typed('play 1')}, or a whole turn at once, as in "
    f"{typed('play time blue, fame, pass')}.",
    "Keep a site of power 2 up and you can answer out of turn: OLD FART returns a loss, and "
    "TROGLODYTE FLAMER stops a gain.",
    "Paying with aol costs 1 cred. From round 10 it is September, and everyone loses more cred "
    "each round.",
)


def _card_entry(card: Card) -> CardEntry:
    facts = [card.kind, card.tag, f"cost {card.power}", f"{card.copies} in a deck"]
    effect = card.rules
    if card.cred:
        subject = {"self": "You gain", "rival": "A rival loses", "anyone": "Any player gains"}
        effect = f"{subject[card.aim]} {abs(card.cred)} cred. {effect}".strip()
    return _entry(card, ", ".join(filter(None, facts)), effect)


def _site_entry(site: SiteCard) -> CardEntry:
    effect = f"Pays for one card of cost {site.power} or less each turn."
    price = " Each payment costs you 1 cred." if site.id == "aol" else ""
    return _entry(site, f"site, power {site.power}", effect + price)


def _entry(card: Card | SiteCard, facts: str, effect: str) -> CardEntry:
    flavour = card.flavour.format("somebody")
    flavour = flavour[0].upper() + flavour[1:]
    return CardEntry(card.id, card.title, f"{card.id}; {facts}", effect, flavour)


ENTRIES = (*map(_site_entry, SITES.values()), *map(_card_entry, CARDS.values()))


def scores(view: View) -> Text:
    board = view.board
    creds = ", ".join(
        f"{who(seat)} {player.cred if seat in board.still_in else 'out'}"
        for seat, player in enumerate(board.players)
    )
    return f"Round {board.round}. Cred: {creds}."


def describe(view: View) -> list[Text]:
    board = view.board
    heading = f"Round {board.round}, {who(board.active)}'s turn."
    if board.round < board.rules.september:
        heading += f" September begins in round {board.rules.september}."
    if board.thread:
        heading += f" Rant thread: {listed(map(who, board.thread))}."
    if out := [who(seat) for seat, player in enumerate(board.players) if player.place]:
        heading += f" Out: {listed(out)}."
    return [heading, *(_describe_player(view, seat) for seat in board.still_in)]


def site_notes(site: Site) -> list[str]:
    notes = ["jammed"] if site.jammed else [] if site.up else ["down"]
    if site.super:
        notes.append("super")
    return [*notes, f"holds {site.archived}"] if site.archived else notes


def _describe_site(player: Player, index: int) -> str:
    notes = site_notes(site := player.sites[index])
    return f"{player.site_name(index)} [{site.power}]" + (f" ({', '.join(notes)})" if notes else "")


def _describe_player(view: View, seat: int) -> Text:
    player = view.board.players[seat]
    sites = [_describe_site(player, index) for index in range(len(player.sites))]
    facts = [f"{player.cred} cred, {counted(view.hand_sizes[seat], 'card')}"]
    facts.append(", ".join(sites) or "no sites")
    if table := [
        f"{card} ({counted(player.counters[card], 'turn')})" if card in player.counters else card
        for card in player.table
    ]:
        facts.append(f"in play: {', '.join(table)}")
    if player.skip:
        facts.append("will miss a turn")
    if player.mode != "ask":
        facts.append(f"windows {player.mode}")
    return f"{who(seat)}: {'; '.join(facts)}."
