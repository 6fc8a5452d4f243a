"""Tips for a newcomer, the reasons behind hints, and what the computer players say."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Teaching, Tip, Tutorial
from games.api.text import Text, listed, typed, who
from games.wiki.rules.articles import run_of, under_review
from games.wiki.rules.cards import ARTICLES, BLOCKING_STRIKE, CHECKUSER, MAIN, ROGUES, TARGET, title
from games.wiki.rules.editors import is_traced, risks_a_block
from games.wiki.rules.placings import winner_after
from games.wiki.rules.state import Move, Pile, View
from games.wiki.ui.prompts import reward

TIPS = {
    "warning": f"Strike {BLOCKING_STRIKE} puts you out of the game, and you are one short of it, "
    "counting vandalism that is yet to be reverted. Only a Mercenary is safe now.",
    "approve": "A GA or FA needs a rival's approval. It pays to be the approver, so refuse only "
    "when it would put them too close to winning.",
    "join": "A shared article scores double for you both, so it wins at A, without an FA. The "
    "partner with more points from other articles gets there first.",
    "articles": "A Stub starts an article, and each card doubles the last: "
    f"{', '.join(card.title for card in ARTICLES)}. One whole article is enough to win.",
    "revert": "A vandalized article scores 0 and takes no cards until you revert it. Below "
    "Administrator, you may revert or redraw in a turn, but not both.",
    "request": "A GA or FA needs a rival's approval, and they are rewarded for giving it. Ask: "
    "it costs you nothing.",
    "review": "Nobody approved, so the card is in review. Next turn you may place it unasked, "
    "though a revert then would delay it once more.",
    "ranks": "You may play one editor a turn. Ranks go Rollbacker, Administrator, Bureaucrat, and "
    "make vandalism easier to shrug off.",
    "rogues": "A puppet or Mercenary vandalizes for you once a turn, and takes the blame: you get "
    "no strike, unless a Checkuser traces a puppet.",
    "offer": "You hold the next card for a rival's article. If they allow it, you share the "
    "article at double points and take turns adding to it.",
    "partner": "On a shared article you add one card, then wait for your partner to add the next.",
    "redraw": "Once a turn you may swap spare cards for new ones. The next three that your best "
    "article needs are kept. Do it whenever you are stuck.",
    "tidy": "You may tidy instead of redrawing. That keeps one of every card that your best "
    "article will ever need, so it may swap fewer.",
    "vandalize": "Vandalism makes an article worth 0 until its owner reverts it, which gives you "
    f"a strike. Strike {BLOCKING_STRIKE} puts you out, so save it for the leader.",
    "end": f"Make as many moves as you like, then end your turn with {typed('pass')}. "
    f"{typed('table')} shows everyone's articles.",
}

_TALK = {
    "run": ("I even read one of the sources.", "Minor edit.", "Mostly in my own words."),
    "request": ("It has nearly all of its commas.", "I would do the same for you. Probably."),
    "offer": ("Nobody owns an article.", "I have a few small changes in mind."),
    "vandalize": ("I was being bold.", "Assume good faith.", "That was the cat."),
    "revert": ("Please use the sandbox.", "See the talk page. All of it.", "Unsourced."),
    "editor": ("It is no big deal.", "Purely for the good of the project."),
    "redraw": ("More research is needed.", "None of these was notable."),
}


def tips(view: View, moves: Sequence[Move]) -> list[Tip]:
    ideas = set(_ideas(view, moves))
    return [Tip(key, text) for key, text in TIPS.items() if key in ideas]


def _ideas(view: View, moves: Sequence[Move]) -> Iterator[str]:
    board = view.board
    if board.question:
        yield "approve" if board.question.move.verb == "request" else "join"
        return
    yield from ("articles", "end")
    for move in moves:
        if move.verb == "editor" and move.card != CHECKUSER.code:
            yield "rogues" if move.card in ROGUES else "ranks"
        elif move.verb == "vandalize" and risks_a_block(board, view.seat, move.card):
            yield "warning"
        else:
            yield move.verb
    for pile in board.owned(view.seat):
        if pile.combined:
            yield "partner"
        if (review := under_review(pile, view.seat)) and review.opened == board.round:
            yield "review"


def talk(move: Move) -> Sequence[str]:
    """Nothing about answers, and the same for a tidy as for a redraw: those stay secret."""
    return _TALK.get("redraw" if move.verb == "tidy" else move.verb, ())


def reason(view: View, move: Move) -> Text:
    board = view.board
    if board.question:
        pile = board.piles[board.question.move.topic]
        answering = _approving if board.question.move.verb == "request" else _allowing
        return answering(view, pile, move.verb == "yes")
    match move.verb:
        case "run" | "request":
            return _building(view, move)
        case "editor":
            return _editor(move.card)
        case "offer":
            return "A shared article scores double, and wins without an FA."
        case "revert":
            worth = board.worth(board.piles[move.topic])
            return f"It takes {move.topic} from 0 back to {worth}, and lets it be built on."
        case "vandalize":
            return _vandalism(view, board.piles[move.topic], move.card)
        case "redraw":
            return "Fresh cards may bring the one that you need next."
        case "tidy":
            return "It brings fresh cards, and gives up none that you will need later."
        case _:
            return "Nothing else that you could do now is worth its cost."


def _building(view: View, move: Move) -> Text:
    board = view.board
    if not move.topic:
        return "Every article begins as a Stub, and each point counts in a close finish."
    pile = board.piles[move.topic]
    gain = board.gain(pile, len(run_of(board, view.hand, move)))
    if move.verb == "request":
        return f"Asking costs nothing, and an approval is worth {board.gain(pile)} points."
    if winner_after(board, pile, gain) == view.seat:
        return f"It takes you to {TARGET}, and wins."
    return f"It scores {gain}, and the next card on {pile.topic} is worth more still."


def _editor(card: str) -> Text:
    if card in ROGUES:
        return f"A {title(card)} can vandalize every turn, at less risk than you can."
    if card == CHECKUSER.code:
        return "Rivals will risk a strike each time that their puppets touch your articles."
    return "The higher your rank, the less vandalism holds you up."


def _vandalism(view: View, pile: Pile, card: str) -> Text:
    harm = f"It holds up {listed(map(who, pile.owners))} until {pile.topic} is reverted"
    if card == MAIN or any(is_traced(view.board, card, owner) for owner in pile.owners):
        return f"{harm}, which is worth risking a strike."
    return f"{harm}, and your {title(card)} takes the blame."


def _approving(view: View, pile: Pile, agrees: bool) -> Text:
    winner = winner_after(view.board, pile, view.board.gain(pile))
    if not agrees and winner is not None:
        return f"Approving would win the game for {who(winner)}."
    if not agrees:
        return f"Approving would do more for {who(view.board.active)} than for you."
    if view.seat in pile.owners:
        return "The article is yours too, so you score as much as they do."
    gains = reward(view, pile.needs)
    return f"The first approver is repaid: {gains}." if gains else "Refusing would gain you little."


def _allowing(view: View, pile: Pile, agrees: bool) -> Text:
    if agrees:
        return f"Shared, {pile.topic} scores double and wins without an FA."
    return f"Sharing {pile.topic} would do more for {who(view.board.active)} than for you."


TEACHING = Teaching[Move, View](
    tutorial=Tutorial(
        players=3,
        options="rounds=8",
        seed=b"wiki 2366",
        opening=f"Welcome to Wikipedia. Stack cards into articles, and be first to {TARGET} "
        "points. Your rivals can help you, or vandalize your work. "
        f"If in doubt, ask for a {typed('hint')}.",
        closing=f"That is the whole game. {typed('deck')} lets you pick or build your 40 cards, "
        f"and {typed('new wiki')} opens a table.",
    ),
    tips=tips,
    reason=reason,
    talk=talk,
)
