"""A table's rules in words, by topic, for reading in chat."""

from games.api.options import Options
from games.api.text import Text, listed, ordinal, typed, when_typing
from games.wiki.rules.articles import SNUB_ROUNDS
from games.wiki.rules.cards import ARTICLES, BLOCKING_STRIKE, CHECKUSER, RANKS, ROGUE_EDITORS
from games.wiki.rules.decks import DECK_SIZE, DEFAULT_PRESET, PRESETS
from games.wiki.rules.options import BARNSTAR, MOVES, Rules, rules_of
from games.wiki.rules.turns import OPENING_HAND
from games.wiki.ui.reference import entry, powers_text

_RESEARCH = " Each move that you leave unused draws 1 card."
_LADDER = ", ".join(f"{article.title} {article.points}" for article in ARTICLES)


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
    moves = _standard(rules, f"up to {MOVES} moves", "any moves that you can")
    return [
        f"Write Wikipedia articles, and be first to {rules.target} points. An article is a pile "
        f"of cards in this order, and is worth their sum: {_LADDER}.",
        f"On your turn, draw and make {moves}: build, play an editor, "
        f"vandalize or revert.{_standard(rules, _RESEARCH)} "
        + when_typing(f"Play by number or by name: {typed('play 1')}, {typed('play dyk, pass')}."),
        f"A GA or FA needs a rival's approval{_standard(rules, ', or else waits a turn')}. "
        f"Approving pays: you {_standard(rules, 'draw cards, and ')}need no approval for that "
        "card yourself.",
        "Offer the next card for a rival's article. If they allow it you take turns building it, "
        f"and it scores {bonus(rules)} for you both.",
        "A vandalized article is worth 0 until it is reverted. Each time that your own vandalism "
        f"is reverted you take a strike, and the {ordinal(BLOCKING_STRIKE)} puts you out, so send "
        "a puppet.",
    ]


def _setup(rules: Rules) -> list[Text]:
    lent = _standard(rules, "one of those at random", DEFAULT_PRESET)
    copies = f", with at most {rules.copies} of any card" if rules.copies else ""
    return [
        f"Each player has their own deck of {DECK_SIZE} cards{copies}. {typed('deck')} builds "
        f"one, or picks {listed(PRESETS, 'or')}. If you pick none, you play {lent}.",
        f"You are dealt {OPENING_HAND} cards. From outside the deck you get a main card, at the "
        f"rank of User{_standard(rules, ', and a Stub in play')}. The highest die starts, "
        "and play follows the order of joining.",
        _standard(rules, "Those who play late in a round are dealt extra cards."),
        "Your hand and your deck list are secret, and nobody sees the order of a deck. A card "
        "that you ask to place is shown. All else is public, but for who refused an approval.",
    ]


def _turns(rules: Rules) -> list[Text]:
    moves = _standard(rules, f"up to {MOVES} moves", "any number of moves")
    return [
        f"Draw a card. Then make {moves}, in any order. {typed('pass')} ends your turn, "
        "as does running out of time. There is no hand limit, and an empty deck costs nothing.",
        "A move is one of these: build on an article, or start one; play an editor (once a turn); "
        "ask approval (once for a GA, once for an FA); offer to share (once); vandalize (once "
        "with each vandal); revert (as your rank allows).",
        _standard(
            rules,
            "A rogue editor vandalizes for free, and all of a turn's reverts count as one move at "
            "most. The turn ends by itself once you have made your last move and have nothing "
            f"free to do.{_RESEARCH}",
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
            "unasked. If you revert that article in that turn, you wait one turn more.",
            "If all refuse, it stays in your hand, and you may ask again next turn.",
        ),
    ]


def _sharing(rules: Rules) -> list[Text]:
    return [
        "You may offer a DYK, Start, C or B that is the next card for a rival's article. If they "
        "allow it, you both own the article. If not, you may make them no other offer until "
        f"{SNUB_ROUNDS} rounds later.",
        f"It scores {bonus(rules)} for each of you. You take turns to add one card, and a GA or "
        "FA still needs approval. Either may revert it, neither may vandalize it, and nobody "
        "else may join.",
        "You are still rivals. If it takes you both to the target, whoever has more points "
        "elsewhere wins. If you are level, whoever made the move wins.",
    ]


def _editors(rules: Rules) -> list[Text]:
    return [
        "An upgrade raises your main card by one rank, in this order. "
        + " ".join(f"{rank.title}: {powers_text(rank, rules)}." for rank in RANKS[:2]),
        " ".join(f"{rank.title}: {powers_text(rank, rules)}." for rank in RANKS[2:]),
        *(f"{card.title}: {entry(card, rules).rules}" for card in (*ROGUE_EDITORS, CHECKUSER)),
        "You may have any number of puppets and Mercenaries, the rogue editors. A stopped upgrade "
        "stays in your hand, but was your editor for the turn."
        + _standard(rules, " A banned rogue editor is discarded."),
    ]


def _vandalism(rules: Rules) -> list[Text]:
    return [
        "Your main card and each of your rogue editors may vandalize a rival's article once a "
        "turn. Until an owner reverts it, it is worth 0 and takes no card, offer or more "
        "vandalism.",
        "A revert traces a main card always, a puppet if the reverter has a Checkuser, and a "
        "Mercenary never. A traced player takes a strike, and loses the top card of their deck.",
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
