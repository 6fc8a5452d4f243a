"""Each idea of the game, explained at the moment when it first matters."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Tip
from games.api.text import typed
from games.wiki.rules.articles import under_review
from games.wiki.rules.cards import ARTICLES, BLOCKING_STRIKE, CHECKUSER, ROGUES
from games.wiki.rules.editors import risks_a_block
from games.wiki.rules.state import Move, View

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
