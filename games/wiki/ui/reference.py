"""The cards, as players look them up and as pictures show them."""

from games.api.options import Options
from games.api.scene import Look, Tag
from games.api.text import counted, listed
from games.api.ui import CardEntry
from games.wiki.rules import cards
from games.wiki.rules.cards import RANKS, Article, Card, Rank, Rogue, title
from games.wiki.rules.options import Rules, rules_of

# Wikipedia's own colours for its classes. DYK is not a class there, so has one of ours.
COLOURS = {
    "stub": "#ffa4a4",
    "dyk": "#dab3ff",
    "start": "#ffaa66",
    "c": "#ffff66",
    "b": "#b2ff66",
    "ga": "#66ff66",
    "a": "#66ffff",
    "fa": "#9cbdff",
}
_EDITOR_COLOUR = "#c8ccd1"


def entries(options: Options) -> list[CardEntry]:
    rules = rules_of(options)
    return [entry(card, rules) for card in cards.CARDS.values()]


def entry(card: Card, rules: Rules) -> CardEntry:
    key = cards.key(card.code)
    look = Look(f"wiki/{key}", colour="" if isinstance(card, Rogue) else _EDITOR_COLOUR)
    match card:
        case Article():
            points = counted(card.points, "point")
            look = Look(look.art, f"+{card.points}", points, COLOURS[card.code])
            emblem = Tag("🏅", "hot") if card.code in cards.NEEDS_APPROVAL else Tag("📄")
            kind, text = f"article, {points}", _article_rules(card.code, rules)
        case Rank():
            emblem, kind, text = Tag("🧹", "good"), "editor, rank", _rank_rules(card, rules)
        case Rogue():
            emblem, kind, text = Tag("🧦", "bad"), "rogue editor", _rogue_rules(card, rules)
        case _:
            puppets = listed((each.title for each in cards.ROGUE_EDITORS if each.traceable), "or")
            emblem, kind = Tag("🔍", "special"), "editor"
            text = f"When you revert a {puppets}, its owner takes a strike. One is enough."
    flavour = card.flavour.format("cheese").replace('"', "'")  # an entry puts it in double quotes
    return CardEntry(key, card.title, f"{key}; {kind}", text, flavour, emblem, look)


def powers_text(rank: Rank, rules: Rules) -> str:
    powers = rules.powers(RANKS.index(rank))
    text = f"{counted(powers.reverts, 'revert')} a turn"
    if not rules.as_written:
        text += " for no move" if powers.free_reverts else " for one move"
    return text + (f", {title(powers.clears)}s need no approval" if powers.clears else "")


def _article_rules(code: str, rules: Rules) -> str:
    if not (beneath := cards.beneath(code)):
        return "Starts a new article."
    text = (
        f"Goes on {title(beneath)}, making the article worth {rules.value(cards.ORDER[code] + 1)}."
    )
    if code in cards.NEEDS_APPROVAL:
        return f"{text} Needs a rival's approval."
    return text + (" May be offered for a rival's article." if code in cards.OFFERABLE else "")


def _rank_rules(card: Rank, rules: Rules) -> str:
    if card.code == cards.MAIN:
        return (
            f"Your main card, outside the deck: {powers_text(card, rules)}. At any rank it may "
            "vandalize once a turn, and takes a strike if that is reverted."
        )
    verb = "Upgrades" if rules.as_written else "Plays itself, to upgrade"
    return f"{verb} {RANKS[RANKS.index(card) - 1].title}: {powers_text(card, rules)}."


def _rogue_rules(card: Rogue, rules: Rules) -> str:
    risk = "Only a Checkuser can trace it to you." if card.traceable else "It is never traced."
    terms = "" if rules.as_written else ", for no move, but a revert bans it"
    text = f"May vandalize once a turn{terms}. {risk}"
    if card.opposes_on:
        faces = listed(map(str, card.opposes_on), "or")
        text += f" Rolls a die against each rival upgrade, and stops it on {faces}."
    return text
