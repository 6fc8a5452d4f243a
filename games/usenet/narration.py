"""Events, in words."""

from collections.abc import Sequence

from games.game import Line
from games.text import Text, call, strong, typed, who
from games.usenet.cards import CARDS
from games.usenet.state import NOBODY, Event

# Each of these begins a line.
_OPENINGS = {
    "discards": "{seat} discards {card}.",
    "ends": "{seat} logs off.",
    "lurks": "{seat} lurks.",
    "stuck": "{seat} has no way to post.",
    "thread pays": "The rant thread pays out.",
    "discussion": "Three rants make a discussion, and that is the end of Usenet.",
    "september": "September begins. Everyone loses 1, and more each round.",
    "still september": "It is still September. Everyone loses {0}.",
    "round cap": "After {0} rounds, the spool is full.",
    "leaves": "{seat} unsubscribes.",
}

_SEQUELS = {
    "aol": "aol has its price: {seat} {0} > {1}.",
    "cred": "{seat} {0} > {1}.",
    "jammed": "{seat}'s {site} is jammed for a turn.",
    "removed": "{seat}'s {site} is gone for good.",
    "power": "{seat}'s {site} now has power {0}.",
    "super": "{seat}'s {site} now pays twice a turn.",
    "back up": "{site} is back up.",
    "new site": "{seat} gains a site: {site}.",
    "archived": "{seat} archives {card} on {site}.",
    "archive lost": "{seat}'s archived {card} is lost.",
    "worm": "Every rival's sites are jammed.",
    "mild worm": "Each rival's sites are jammed, all but the weakest.",
    "looks": "{seat} reads {other}'s hand.",
    "takes": "{seat} takes a card.",
    "takes nothing": "{seat} finds nothing worth taking.",
    "will skip": "{seat} will miss a turn.",
    "fades": "{seat}'s {card} is gone.",
    "no gain": "{seat} gains nothing.",
    "moves to gain": "{seat} moves that {other} gain 1.",
    "moves to lose": "{seat} moves that {other} lose 1.",
    "votes gain": "{seat} votes gain.",
    "votes lose": "{seat} votes lose.",
    "votes abstain": "{seat} abstains.",
    "rants": "The thread will pay {0} each in {seat}'s next turn.",
    "thread burns": "The rant thread goes up in flames.",
    "out": "{seat} is in every killfile, and out. *plonk*",
}

# Told to the event's seat alone.
_PRIVATE = {
    "sees": "{other} holds {cards}.",
    "took": "You take {card} from {other}.",
    "robbed": "{other} took your {card}.",
    "windows shut": "Two windows timed out, so I now pass for you. "
    f"{typed('windows ask')} undoes that.",
}

_LAID = {
    "moose": "Spam cards are banned.",
    "risks": "Nobody can read {seat}'s hand.",
    "bot": "Every card costs 1 more.",
    "bunny": "{seat} is down to one card a turn.",
    "pgp": "Forgeries cannot touch {seat}.",
}


def narrate(events: Sequence[Event]) -> list[Line]:
    return [line for event in events if (line := _line(event)).text]


def _line(event: Event) -> Line:
    match event.what:
        case "turn":
            return Line(f"{call(event.seat)} to play.", kind="turn")
        case "skips":
            return Line(f"{who(event.seat)} misses a turn.", kind="turn")
        case "round":
            number, *creds = event.numbers
            scores = ", ".join(f"{who(seat)} {cred}" for seat, cred in enumerate(creds) if cred)
            return Line(f"Round {number}: {scores}.", kind="recap")
        case "plays":
            card = CARDS[event.card]
            flavour = card.flavour.format(who(event.seat if event.other == NOBODY else event.other))
            return Line(f"{who(event.seat)} plays {strong(card.title)} ({event.site}): {flavour}")
        case "laid":
            return Line(_fill(_LAID.get(event.card, ""), event), kind="sequel")
        case what if what in _PRIVATE:
            return Line(_fill(_PRIVATE[what], event), event.seat)
        case what if what in _OPENINGS:
            return Line(_fill(_OPENINGS[what], event))
        case what:
            return Line(_fill(_SEQUELS[what], event), kind="sequel")


def _fill(template: str, event: Event) -> Text:
    return template.format(
        *event.numbers,
        seat=who(event.seat),
        other=who(event.other),
        card=CARDS[event.card].title if event.card else "",
        cards="; ".join(CARDS[card].title for card in event.cards),
        site=event.site,
    )
