"""Each idea of the game, explained at the moment when it first matters."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Tip
from games.api.text import Text, typed, when_typing
from games.wiki.rules.articles import under_review
from games.wiki.rules.cards import ARTICLES, BLOCKING_STRIKE, CHECKUSER, ROGUES, WORTH
from games.wiki.rules.editors import risks_a_block
from games.wiki.rules.options import MOVES, SPARES, Rules
from games.wiki.rules.state import Move, View
from games.wiki.ui.rulebook import bonus


def wordings(rules: Rules) -> dict[str, Text]:
    """Every tip, the most pressing first, as it is true at this table."""
    pace = (
        "Make as many moves as you like" if rules.as_written else f"You have {MOVES} moves a turn"
    )
    ranks = "You may play one editor a turn" if rules.as_written else "Rank cards play themselves"
    ban = "" if rules.as_written else " A revert bans it, so choose your moment."
    return {
        "warning": f"Strike {BLOCKING_STRIKE} puts you out of the game, and you are one short of "
        "it, counting vandalism that is yet to be reverted. Only a Mercenary is safe now.",
        "approve": "A GA or FA needs a rival's approval. It pays to be the approver, so refuse "
        "only when it would put them too close to winning.",
        "join": f"A shared article scores {bonus(rules)} for you both. If it wins, the partner "
        "with more points elsewhere takes the game; if level, whoever made the move.",
        "articles": "An article is a pile that grows in this order, each card worth double the "
        f"last: {', '.join(card.title for card in ARTICLES)}. A whole one is worth {WORTH[-1]}.",
        "dig": f"Stuck? Once a turn, for one move, you may dig: discard {SPARES} cards that your "
        "best article does not need, and take one that it does from your deck.",
        "research": "Each move that you leave unused draws you 1 card, so a small move may not "
        "be worth making.",
        "revert": "A vandalized article scores 0 and takes no cards until you revert it.",
        "request": "A GA (Good Article) or FA (Featured Article) needs a rival's approval, and "
        "they are rewarded for giving it.",
        "review": "A card that nobody approves goes to review. From the turn after, you may place "
        "it unasked. If it is vandalized first, you must revert and nominate it again.",
        "ranks": f"{ranks}. Ranks go Rollbacker, Administrator, Bureaucrat, and make "
        "vandalism easier to shrug off.",
        "rogues": "A puppet or Mercenary vandalizes for you once a turn, and takes the blame: "
        f"you get no strike, unless a Checkuser traces a puppet.{ban}",
        "offer": "You hold the next card for a rival's article. If they allow it, you take turns "
        f"adding to it, and it scores {bonus(rules)} for you both.",
        "partner": "On a shared article you add one card, then your partner adds the next. If it "
        "wins, whoever has more points elsewhere takes the game; if level, whoever made the move.",
        "vandalize": "Vandalism makes an article worth 0 until its owner reverts it, which gives "
        f"you a strike. Strike {BLOCKING_STRIKE} puts you out, so save it to stop a win.",
        "end": f"{pace}, and the last option ends your turn. "
        + when_typing(f"{typed('table')} shows everyone's articles."),
    }


def tips(view: View, moves: Sequence[Move]) -> list[Tip]:
    ideas = set(_ideas(view, moves))
    return [Tip(key, text) for key, text in wordings(view.board.rules).items() if key in ideas]


def _ideas(view: View, moves: Sequence[Move]) -> Iterator[str]:
    board = view.board
    if board.question:
        yield "approve" if board.question.move.verb == "request" else "join"
        return
    yield from ("articles", "end")
    if board.moves_left:
        yield "research"
    if board.players[view.seat].rank:
        yield "ranks"
    for move in moves:
        if move.verb == "editor" and move.card != CHECKUSER.code:
            yield "rogues" if move.card in ROGUES else "ranks"
        elif move.verb == "vandalize" and risks_a_block(board, view.seat, move.card):
            yield "warning"
        else:
            yield move.verb
    for pile in board.owned(view.seat):
        if pile.shared:
            yield "partner"
        if (review := under_review(pile, view.seat)) and review.due >= board.round:
            yield "review"
