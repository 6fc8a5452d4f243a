"""A table's rules in words, by topic, for reading in chat."""

from games.api.options import Options
from games.api.text import Text, listed, ordinal, typed, when_typing
from games.wiki.rules.articles import SNUB_ROUNDS
from games.wiki.rules.cards import ARTICLES, BLOCKING_STRIKE, CHECKUSER, RANKS, ROGUE_EDITORS
from games.wiki.rules.decks import DECK_SIZE, DEFAULT_PRESET, LENT_PRESETS, PRESETS
from games.wiki.rules.options import BARNSTAR, MOVES, SPARES, Rules, rules_of
from games.wiki.rules.turns import OPENING_HAND
from games.wiki.ui.reference import entry, powers_text

_FAIR_DEAL = ": one fewer in the first third of the turn order, and one more in the last third"
_IN_FULL = {"dyk": " (Did You Know)", "ga": " (Good Article)", "fa": " (Featured Article)"}
_LADDER = ", ".join(f"{card.title}{_IN_FULL.get(card.code, '')} {card.points}" for card in ARTICLES)


def topics(options: Options) -> dict[str, list[Text]]:
    rules = rules_of(options)
    chapters = {
        "summary": _summary,
        "setup": _setup,
        "turns": _turns,
        "articles": _articles,
        "sharing": _sharing,
        "editors": _editors,
        "vandalism": _vandalism,
        "ending": _ending,
    }
    return {name: [line for line in write(rules) if line] for name, write in chapters.items()}


def bonus(rules: Rules) -> str:
    """How much a shared article scores, in words."""
    return "double" if rules.as_written else f"{rules.shared_percent / 100:g} times its worth"


def _standard(rules: Rules, text: Text, as_written: Text = "") -> Text:
    """Pick the wording for the set of rules that is in play."""
    return as_written if rules.as_written else text


def _summary(rules: Rules) -> list[Text]:
    turn = _standard(
        rules,
        f"make {MOVES} moves, or draw a card for each that you save. Stuck? Dig: trade {SPARES} "
        "cards that you do not need for one that you do. ",
        "make any moves that you can. ",
    )
    review = _standard(rules, ", or else waits a turn in review, which vandalism ends")
    return [
        f"Be first to {rules.target} points. Stack cards into an article, in this order, and "
        f"score them all: {_LADDER}.",
        f"On your turn, draw, then {turn}"
        + when_typing(f"Type {typed('play 1')} or {typed('play dyk, pass')}."),
        f"A GA or FA needs a rival's approval{review}.",
        "A vandalized article is worth 0 until it is reverted. The vandal then takes a strike, "
        f"unless they sent a puppet, and the {ordinal(BLOCKING_STRIKE)} puts them out.",
        f"{_standard(rules, 'With three or more players, offer', 'Offer')} a rival their next "
        f"card to share an article: it scores {bonus(rules)} for you both.",
    ]


def _setup(rules: Rules) -> list[Text]:
    lent = _standard(rules, f"{listed(LENT_PRESETS, 'or')}, by lot", DEFAULT_PRESET)
    copies = f", with at most {rules.copies} of any card" if rules.copies else ""
    return [
        f"Each player has their own deck of {DECK_SIZE} cards{copies}. {typed('deck')} builds "
        f"one, or picks {listed(PRESETS, 'or')}. If you pick none, you play {lent}.",
        f"You are dealt {OPENING_HAND} cards{_standard(rules, _FAIR_DEAL)}. From outside the "
        f"deck you get a main card, at the rank of User{_standard(rules, ', and a Stub in play')}. "
        "The highest die starts, and play follows the order of joining.",
        "Your hand and your deck list are secret, and nobody sees the order of a deck. A card "
        "that you ask to place is shown. All else is public, but for who refused an approval.",
    ]


def _turns(rules: Rules) -> list[Text]:
    moves = _standard(rules, f"up to {MOVES} moves", "any number of moves")
    return [
        f"Draw a card. Then make {moves}, in any order. {typed('pass')} ends your turn, "
        "as does running out of time. There is no hand limit, and an empty deck costs nothing.",
        "You may build on an article, or start one; play an editor (once a turn); "
        "ask approval (once for a GA, once for an FA); offer to share (once); vandalize (once "
        "with each vandal); revert (as your rank allows).",
        _standard(
            rules,
            "Each of those is a move, but playing an editor is free, and so is a rogue editor's "
            "vandalism. A turn's reverts are one move at most. Each move left unused draws 1 card.",
        ),
        _standard(
            rules,
            f"Once a turn, for one move, you may dig: discard your {SPARES} lowest spare cards, "
            "and take from your deck the next card that your best article needs and you lack. All "
            "cards are spare but your next rank, and one copy of each that the article needs.",
        ),
    ]


def _articles(rules: Rules) -> list[Text]:
    worths = (f"{card.title} {rules.value(height)}" for height, card in enumerate(ARTICLES, 1))
    barnstar = _standard(rules, f"draws {BARNSTAR} cards, and ")
    return [
        "An article starts with a Stub and rises without gaps. By its top card, it is worth: "
        f"{', '.join(worths)}. You may have any number, and your score is their total.",
        "Placing a card also places every card in your hand that follows on, in the same move, "
        "stopping before a GA or FA that needs approval.",
        "To place a GA or FA, ask all your rivals. If any approves, it is placed. The first of "
        f"them in turn order {barnstar}never again needs approval for that kind of card.",
        _standard(
            rules,
            "If all refuse, it goes to review: from your next turn you may place it there "
            "unasked. Vandalism ends a review, so that you must ask again. Rivals who "
            "would lose the game by approving are not asked: they refuse.",
            "If all refuse, it stays in your hand, and you may ask again next turn.",
        ),
    ]


def _sharing(rules: Rules) -> list[Text]:
    return [
        "You may offer a DYK, Start, C or B that is the next card for a rival's article. If they "
        "allow it, you both own the article. If not, you may make them no other offer until "
        f"{SNUB_ROUNDS} rounds later."
        + _standard(rules, " Offers need three or more players in the game."),
        f"It scores {bonus(rules)} for each of you. You take turns to add one card, and a GA or "
        "FA still needs approval. Either may revert it, neither may vandalize it, and nobody "
        "else may join.",
        "You are still rivals. If it takes you both to the target, whoever has more points "
        "elsewhere wins. If you are level, whoever made the move wins.",
    ]


def _editors(rules: Rules) -> list[Text]:
    return [
        f"An upgrade{_standard(rules, ' plays itself as your turn begins, and')} raises your main "
        "card by one rank, in this order. "
        + " ".join(f"{rank.title}: {powers_text(rank, rules)}." for rank in RANKS[:2]),
        " ".join(f"{rank.title}: {powers_text(rank, rules)}." for rank in RANKS[2:]),
        *(f"{card.title}: {entry(card, rules).rules}" for card in (*ROGUE_EDITORS, CHECKUSER)),
        "You may have any number of puppets and Mercenaries, the rogue editors. A stopped upgrade "
        f"stays in your hand{_standard(rules, '', ', but was your editor for the turn')}.",
    ]


def _vandalism(rules: Rules) -> list[Text]:
    return [
        "Your main card and each of your rogue editors may vandalize a rival's article once a "
        "turn. Until an owner reverts it, it is worth 0 and takes no card, offer or more "
        "vandalism.",
        "A revert traces a main card always, a puppet if the reverter has a Checkuser, and a "
        "Mercenary never. A traced player takes a strike, and loses the top card of their deck."
        + _standard(rules, " Traced or not, a rogue editor that is reverted is banned: discarded."),
        f"The {ordinal(BLOCKING_STRIKE)} strike puts you out, with all your cards, and you are "
        "warned before you risk it. Your shared articles become your partner's own. The same "
        "goes for leaving.",
    ]


def _ending(rules: Rules) -> list[Text]:
    deadline = f"after round {rules.rounds}, or " if rules.rounds else ""
    return [
        f"The highest score wins as soon as it is {rules.target} or more, whoever moved. A tie "
        "goes to the player on turn, or else the next in turn order. The last player in also wins.",
        f"Otherwise the game ends {deadline}after a round in which every deck was empty and no "
        "card was played. Places go by score with vandalism ignored, then by fewest strikes. "
        "Those who are out come last.",
    ]
