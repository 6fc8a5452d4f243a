"""What one player is told in private: the question, the hand, and why a card is not an option."""

from collections import Counter

from games.api.text import Text, counted, listed, typed, who
from games.api.ui import Question, Step
from games.wiki.rules.articles import is_cleared, run_of, under_review
from games.wiki.rules.cards import (
    BY_KEY,
    CHECKUSER,
    MAIN,
    NEXT_RANK,
    OFFERABLE,
    beneath,
    in_order,
    is_article,
    key,
    title,
)
from games.wiki.rules.digging import spares
from games.wiki.rules.moves import plays
from games.wiki.rules.options import BARNSTAR, SPARES
from games.wiki.rules.state import Move, Pile, View


def question(view: View) -> Question:
    board = view.board
    if board.question and view.seat != board.active:
        move = board.question.move
        return Question(_request(view, move) if move.verb == "request" else _offer(view, move))
    if board.turn.moves:
        return Question(_moves_left(board.moves_left))
    opening = (
        f"Your turn: {counted(board.moves_left, 'move')}." if board.moves_left else "Your turn."
    )
    if not board.owned(view.seat):
        return Question(opening, f"{opening} You have no article yet: a Stub starts one.")
    facts = f"{board.players[view.seat].score}/{board.rules.target}"
    if (best := board.best(view.seat)) and not best.mark:  # the options tell of marks
        return Question(
            opening, f"{opening} {facts}, {_progress(view, best)}.", _to_dig(view, best)
        )
    return Question(opening, f"{opening} {facts}.")


def _moves_left(moves: int | None) -> Text:
    if moves is None:
        return "Anything more?"
    return f"{counted(moves, 'move')} left." if moves else "Only free moves are left."


def _progress(view: View, pile: Pile) -> Text:
    if pile.shared and pile.topped_by == view.seat:
        return f"{pile.topic} awaits {who(pile.partner(view.seat))}'s {title(pile.needs)}"
    if (review := under_review(pile, view.seat)) and review.due > view.board.round:
        return f"{pile.topic} is in review"
    return f"{pile.topic} needs {title(pile.needs)}"


def _to_dig(view: View, pile: Pile) -> Text:
    lacking = SPARES - len(spares(view.board, view.hand, pile))
    if not lacking or not pile.needs or pile.needs in view.hand or view.board.rules.as_written:
        return ""
    return f"To dig, get {counted(lacking, 'more card')} to discard."


def _request(view: View, move: Move) -> Text:
    board = view.board
    pile, card = board.piles[move.topic], title(move.card)
    totals = {seat: board.players[seat].score + board.gain(pile) for seat in pile.owners}
    changes = listed(f"{'you' if s == view.seat else who(s)} to {n}" for s, n in totals.items())
    wish = f"{who(board.active)} wants {move.topic} approved as {card}, taking {changes}."
    return wish + ("" if board.rules.as_written else " If nobody approves, it waits a turn.")


def _offer(view: View, move: Move) -> Text:
    board = view.board
    pile = board.piles[move.topic]
    shared = board.worth_if_shared(pile)
    return (
        f"{who(board.active)} offers a {title(move.card)} for your {move.topic}, now worth "
        f"{board.worth(pile)}. Shared, it is worth {shared} to each of "
        "you, and you take turns adding one card."
    )


def reward(view: View, card: str) -> str:
    """What this seat would earn as the first approver."""
    drawn = 0 if view.board.rules.as_written else min(BARNSTAR, view.deck_sizes[view.seat])
    gains = [f"draw {counted(drawn, 'card')}"] if drawn else []
    if not is_cleared(view.board, view.seat, card):
        gains.append(f"your {title(card)}s need no approval")
    return ", ".join(gains)


def hand(view: View) -> list[Step]:
    copies = Counter(in_order(view.hand))
    return [Step(key(card), title(card), copies=held) for card, held in copies.items()]


def why_not(view: View, card_key: str) -> Text:
    if card_key == "dig":
        if view.board.rules.as_written:
            return "There is no digging in the game as written."
        return (
            f"A dig takes a move and {SPARES} cards that your best article does not need. Once a "
            "turn, it finds one that the article needs and you lack."
        )
    board, card, name = view.board, BY_KEY[card_key].code, BY_KEY[card_key].title
    if card == MAIN:
        return f"Your main card is always in play. It can {typed('play vandalize')} or revert."
    if card in board.players[view.seat].rogues and card not in view.hand:
        return f"Your {name} is in play already. {typed('play vandalize')} puts it to work."
    if card not in view.hand:
        return f"You hold no {name}."
    if view.seat != board.active:
        return f"{name} must wait for your turn."
    if board.question:
        return f"{name} must wait until your {board.question.move.verb} is answered."
    if is_article(card):
        spent = board.moves_left == 0
        return "You have used your moves for this turn." if spent else _why_not_article(view, card)
    player = board.players[view.seat]
    if card == CHECKUSER.code and player.checkuser:
        return "You have a Checkuser already."
    if card in NEXT_RANK[: player.rank]:
        return f"You have made {name} already."
    if card in NEXT_RANK[player.rank + 1 :]:
        return f"Ranks go in order, and your next is {title(NEXT_RANK[player.rank])}."
    if card in NEXT_RANK and not board.rules.as_written:
        return f"{name} plays itself when your next turn begins."
    return "You have played your one editor for this turn."


def _why_not_article(view: View, card: str) -> Text:
    board, name = view.board, title(card)
    for move in plays(board, view.hand):
        if move.verb == "run" and card in run_of(board, view.hand, move):
            return f"{typed(f'play {move.card}')} places your {name} too."
    fitting = [pile for pile in board.piles.values() if pile.needs == card]
    for pile in fitting:
        if view.seat in pile.owners:
            return _why_not_own(view, pile)
    reason = f"{name} goes on {title(beneath(card))}, which tops no article of yours."
    if (
        card in OFFERABLE
        and board.has_sharing
        and any(not pile.mark and not pile.shared for pile in fitting)
    ):
        snubbed = "Whoever refused your offer takes no other for a while."
        return f"{reason} {'You have made your one offer.' if board.turn.offered else snubbed}"
    return reason


def _why_not_own(view: View, pile: Pile) -> Text:
    if pile.mark:
        return f"{pile.topic} is vandalized, and takes no card until it is reverted."
    if pile.shared and pile.topped_by == view.seat:
        return f"The next card on {pile.topic} is {who(pile.partner(view.seat))}'s to place."
    if review := under_review(pile, view.seat):
        return f"{pile.topic} is in review until round {review.due}."
    return f"You have made your one {title(pile.needs)} request for this turn."
