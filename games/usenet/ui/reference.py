"""The cards, as players look them up."""

from games.api.options import Options
from games.api.scene import Look, Tag
from games.api.ui import CardEntry
from games.usenet.rules.card import Card
from games.usenet.rules.decks import CARDS, LOTS, cards_under
from games.usenet.rules.options import Rules
from games.usenet.rules.sites import SITES, SiteCard
from games.usenet.rules.state import ARCHIVE, View

_SUBJECTS = {"nobody": "The leading rival", "anyone": "Any player"}
_LEFT_OUT = {card: "in some decks" for lot in LOTS for card in lot} | {ARCHIVE: "as-written only"}
_EMBLEMS = {
    "attack": Tag("🔥", "bad"),
    "instant": Tag("⚡", "hot"),
    "continuous": Tag("📌", "special"),
}


def entries(options: Options) -> list[CardEntry]:
    rules = Rules.of(options)
    cards = [_card_entry(card, rules) for card in cards_under(rules).values() if not card.author]
    return [*map(_site_entry, SITES.values()), *cards]


def house_entries(view: View) -> list[CardEntry]:
    return [_card_entry(CARDS[card], view.board.rules) for card in view.board.house_cards]


def emblem(card: Card) -> Tag:
    if card.aim == "answer":
        return Tag("🛡", "special")
    return Tag("🏆", "good") if card.cred > 0 else _EMBLEMS[card.kind]


def look(card: Card, cost: int) -> Look:
    return Look(f"usenet/{card.art}", str(cost), f"cost {cost}")


def _card_entry(card: Card, rules: Rules) -> CardEntry:
    effect = [_change_of_cred(card), card.rules, card.proviso]
    if card.opens == "rant" and rules.three_rants:
        effect.append("A third rant in one turn ends the game.")
    if card.aim == "answer" and not rules.as_written:
        effect.append("It fires by itself, if you left a site up that can pay.")
    if card.author:
        facts, flavour = f"house card, cost {card.power}", card.jokes[0]
        effect.append(f"By {card.author}.")
    else:
        kind = "" if card.aim == "self" else card.kind  # the original calls even these attacks
        copies = f"{card.copies} in a deck"
        dealt = copies if rules.as_written else _LEFT_OUT.get(card.id, copies)
        sorts = filter(None, [kind, card.tag, f"cost {card.power}", dealt])
        facts, flavour = f"{card.id}; {', '.join(sorts)}", card.jokes[0].format("somebody")
        flavour = flavour[0].upper() + flavour[1:]
    words = " ".join(filter(None, effect))
    return CardEntry(
        card.id, card.title, facts, words, flavour, emblem(card), look(card, card.power)
    )


def _change_of_cred(card: Card) -> str:
    if not card.cred or card.reaches:
        return ""
    if card.helps:
        return f"You gain {card.cred} cred."
    verb = "gains" if card.cred > 0 else "loses"
    return f"{_SUBJECTS.get(card.aim, 'A rival')} {verb} {abs(card.cred)} cred."


def _site_entry(site: SiteCard) -> CardEntry:
    facts = f"{site.id}; site, power {site.power}"
    effect = f"Pays for one card of cost {site.power} or less each turn."
    price = " Each payment costs you 1 cred." if site.id == "aol" else ""
    picture = Look(f"usenet/{site.id}", str(site.power), f"power {site.power}")
    return CardEntry(site.id, site.title, facts, effect + price, site.flavour, Tag("🖳"), picture)
