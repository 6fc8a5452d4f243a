"""What players look up: the cards and the table."""

from collections.abc import Iterator

import msgspec

from games.api.options import Options
from games.api.text import Text, counted, listed, who
from games.api.ui import CardEntry
from games.usenet.rules.cards import CARDS, SITES, Card, SiteCard
from games.usenet.rules.options import Rules
from games.usenet.rules.state import Board, Player, Site, View

_SUBJECTS = {
    "self": "You gain",
    "rival": "A rival loses",
    "anyone": "Any player gains",
    "nobody": "The leading rival loses",
}


def entries(options: Options) -> list[CardEntry]:
    rules = msgspec.convert(options, Rules)
    cards = [_card_entry(card, rules) for card in rules.cards.values() if not card.author]
    return [*map(_site_entry, SITES.values()), *cards]


def house_entries(view: View) -> list[CardEntry]:
    return [_card_entry(CARDS[card], view.board.rules) for card in view.board.house_cards]


def _card_entry(card: Card, rules: Rules) -> CardEntry:
    kind = "" if card.aim == "self" else card.kind  # the original calls even these attacks
    facts = [kind, card.tag, f"cost {card.power}", f"{card.copies} in a deck"]
    change = f"{_SUBJECTS[card.aim]} {abs(card.cred)} cred." if card.cred else ""
    effect = " ".join(filter(None, [change, card.rules, *_provisos(card.id, rules)]))
    if card.author:
        cost = f"house card, cost {card.power}"
        return CardEntry(card.id, card.title, cost, f"{effect} By {card.author}.", card.flavour)
    return _entry(card, ", ".join(filter(None, facts)), effect)


def _provisos(card: str, rules: Rules) -> Iterator[str]:
    """What the table's options add to a card."""
    if card in ("worm", "spam", "gifs", "lawyers", "hot") and rules.safe_sites:
        yield f"Nobody is left with under {counted(rules.safe_sites, 'working site')}."
    elif card == "worm" and rules.mild_worm:
        yield "Each keeps their weakest."
    elif card in ("lawyers", "hot") and rules.keep_site:
        yield "Nobody loses their only site."
    if card == "lawyers" and rules.mild_lawyers:
        yield "It must be their weakest."
    if card == "bot" and rules.fade:
        yield f"It fades after {counted(rules.fade, 'turn')} of yours, counting this one."
    if card == "bunny" and rules.fade:
        yield f"It fades after {counted(rules.fade, 'turn')} of theirs."
    if card == "archive" and rules.lasting_archive:
        yield "The empty archive stays, and you may pay for it again to fill it."
    if card == "rant" and rules.three_rants:
        yield "A third rant in one turn ends the game."
    if CARDS[card].aim == "answer" and rules.traps:
        yield "It fires by itself, if you left a site up that can pay."


def _site_entry(site: SiteCard) -> CardEntry:
    effect = f"Pays for one card of cost {site.power} or less each turn."
    price = " Each payment costs you 1 cred." if site.id == "aol" else ""
    return _entry(site, f"site, power {site.power}", effect + price)


def _entry(card: Card | SiteCard, facts: str, effect: str) -> CardEntry:
    flavour = card.flavour.format("somebody")
    flavour = flavour[0].upper() + flavour[1:]
    return CardEntry(card.id, card.title, f"{card.id}; {facts}", effect, flavour)


def scores(view: View) -> Text:
    board = view.board
    creds = ", ".join(
        f"{who(seat)} {'out' if player.place > 1 else player.cred}"
        for seat, player in enumerate(board.players)
    )
    return f"Round {board.round}. Cred: {creds}."


def describe(view: View) -> list[Text]:
    board = view.board
    heading = f"Round {board.round}, {who(board.active)}'s turn."
    if board.round < board.rules.september:
        heading += f" From round {board.rules.september}, September drains cred."
    if board.thread:
        heading += f" Rant thread: {listed(map(who, board.thread))}."
    if out := [who(seat) for seat, player in enumerate(board.players) if player.place > 1]:
        heading += f" Out: {listed(out)}."
    return [heading, *(_describe_player(view, seat) for seat in board.still_in)]


def site_notes(site: Site) -> list[str]:
    notes = ["jammed"] if site.jammed else [] if site.up else ["down"]
    if site.super:
        notes.append("super")
    if site.archived:
        card = CARDS[site.archived]
        held = card.title if card.author else card.id
        notes.append(f"holds {held}" if site.has_card_to_lose else "empty archive")
    return notes


def _describe_site(player: Player, index: int) -> str:
    notes = site_notes(site := player.sites[index])
    return f"{player.site_name(index)} [{site.power}]" + (f" ({', '.join(notes)})" if notes else "")


def _is_level_at_the_top(board: Board, seat: int) -> bool:
    return board.players[seat].cred == max(
        (board.players[n].cred for n in board.rivals(seat)), default=None
    )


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
    if view.board.rules.sudden_death and _is_level_at_the_top(view.board, seat):
        facts.append(f"has cost rivals {player.harm}, which breaks a tie")
    if player.mode != view.board.rules.usual_mode:
        facts.append(f"windows {player.mode}")
    return f"{who(seat)}: {'; '.join(facts)}."
