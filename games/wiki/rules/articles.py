"""Building piles: runs, approval, reviews and sharing a rival's pile."""

from collections.abc import Iterable, Sequence

from games.wiki.rules.cards import NEEDS_APPROVAL, NEXT_ARTICLE
from games.wiki.rules.events import Drew, Event, OfArticle, OfCard, OfQuestion, Scored, Wrote
from games.wiki.rules.options import BARNSTAR
from games.wiki.rules.state import NOBODY, Board, Move, Pile, Question, Review, State
from games.wiki.rules.topics import topic

SNUB_ROUNDS = 3


def under_review(pile: Pile, seat: int) -> Review | None:
    return pile.review if pile.review and pile.review.seat == seat else None


def is_cleared(board: Board, seat: int, card: str, pile: Pile | None = None) -> bool:
    """Whether a card may be placed without asking. Give the pile only for its very next card."""
    if card not in NEEDS_APPROVAL:
        return True
    if pile and (review := under_review(pile, seat)) and board.round >= review.due:
        return True
    return card in board.players[seat].approved or card == board.powers(seat).clears


def run_of(board: Board, hand: Sequence[str], move: Move) -> tuple[str, ...]:
    """The cards that a legal run would place."""
    pile = board.piles.get(move.topic)
    if pile and pile.shared:
        return (move.card,)
    start = pile.height if pile else 0
    end = start + 1
    while (card := NEXT_ARTICLE[end]) in hand and is_cleared(board, board.active, card):
        end += 1
    return NEXT_ARTICLE[start:end]


def winner_after(board: Board, pile: Pile, gain: int) -> int | None:
    """Who would win at once if the player on turn gained this much for each owner of the pile."""
    best = max(pile.owners, key=lambda seat: (board.players[seat].score, seat == board.active))
    return best if board.players[best].score + gain >= board.rules.target else None


def run(state: State, move: Move, log: list[Event]) -> None:
    board = state.board
    seat = board.active
    cards = run_of(board, state.holdings[seat].hand, move)
    pile = board.piles[move.topic] if move.topic else new_pile(board, seat)
    log.append(Wrote(seat, pile.topic, cards, is_new=not move.topic))
    _place(state, pile, cards, log)


def ask(state: State, move: Move, log: list[Event]) -> None:
    """Show a card, and put a request to the rivals or an offer to the pile's owner."""
    board = state.board
    seat = board.active
    show(board, move.card)
    if move.verb == "request":
        board.turn.requests.append(move.card)
        asked, owner = approvers(board, board.piles[move.topic]), NOBODY
    else:
        board.turn.offered = True
        (owner,) = asked = board.piles[move.topic].owners[:]
    board.question = Question(move, asked)
    log.append(
        OfQuestion("request" if owner == NOBODY else "offer", seat, owner, move.card, move.topic)
    )
    decide(state, log)  # there may be nobody to ask


def approvers(board: Board, pile: Pile) -> list[int]:
    """Who is asked to approve a pile's next card. In a standard game, none who would lose by it."""
    winner = None if board.rules.as_written else winner_after(board, pile, board.gain(pile))
    return [seat for seat in board.rivals(board.active) if winner in (None, seat)]


def decide(state: State, log: list[Event]) -> None:
    """Close the question if its outcome is certain. Turn order decides, not speed."""
    board, first = state.board, NOBODY
    if not (question := board.question):
        return
    for seat in question.asked:
        if seat not in state.answers:
            return
        if state.answers[seat]:
            first = seat
            break
    close(state)
    if question.move.verb == "offer":
        _decide_offer(state, question, allowed=first != NOBODY, log=log)
    elif first != NOBODY:
        _approve(state, question.move, first, log)
    else:
        _refuse(board, question, log)


def close(state: State) -> None:
    state.board.question = None
    state.answers.clear()


def show(board: Board, card: str) -> None:
    shown = board.players[board.active].shown
    if card not in shown:
        shown.append(card)


def give_up(state: State, card: str) -> None:
    """Take a card from the hand of the player on turn, for all to see."""
    board = state.board
    player = board.players[board.active]
    state.holdings[board.active].hand.remove(card)
    player.played.append(card)
    if card in player.shown:
        player.shown.remove(card)
    board.quiet = False


def add_points(board: Board, seats: Iterable[int], points: int, log: list[Event]) -> None:
    for seat in seats:
        player = board.players[seat]
        log.append(Scored(seat, player.score, player.score + points))
        player.score += points


def rescore(board: Board, log: list[Event]) -> None:
    """Count every score afresh, after a pile has changed owners."""
    for seat in board.still_in:
        score = sum(board.worth(pile) for pile in board.owned(seat) if not pile.mark)
        if change := score - board.players[seat].score:
            add_points(board, [seat], change, log)


def new_pile(board: Board, seat: int) -> Pile:
    name = topic(board.first_topic, board.piles_started)
    board.piles_started += 1
    board.piles[name] = Pile(name, [seat])
    return board.piles[name]


def _stack(state: State, pile: Pile, cards: Sequence[str]) -> None:
    for card in cards:
        give_up(state, card)
    pile.height += len(cards)
    pile.topped_by, pile.review = state.board.active, None


def _place(state: State, pile: Pile, cards: Sequence[str], log: list[Event]) -> None:
    board = state.board
    add_points(board, pile.owners, board.gain(pile, len(cards)), log)
    _stack(state, pile, cards)


def _approve(state: State, move: Move, approver: int, log: list[Event]) -> None:
    board = state.board
    log.append(OfQuestion("approves", board.active, approver, move.card, move.topic))
    _place(state, board.piles[move.topic], [move.card], log)
    if move.card not in (approved := board.players[approver].approved):
        approved.append(move.card)
        log.append(OfCard("in advance", approver, move.card))
    if not board.rules.as_written and (drawn := state.holdings[approver].draw(BARNSTAR)):
        log.append(Drew(approver, drawn, "barnstar"))


def _refuse(board: Board, question: Question, log: list[Event]) -> None:
    move = question.move
    log.append(OfArticle("unapproved" if question.asked else "would win", board.active, move.topic))
    if not board.rules.as_written:
        board.piles[move.topic].review = Review(board.active, board.round + 1)
        log.append(OfCard("review", board.active, move.card))


def _decide_offer(state: State, question: Question, *, allowed: bool, log: list[Event]) -> None:
    board, move, (owner,) = state.board, question.move, question.asked
    if allowed:
        pile = board.piles[move.topic]
        pile.owners.append(board.active)
        pile.percent = board.rules.shared_percent
        log.append(OfQuestion("allows", board.active, owner, move.card, move.topic))
        _stack(state, pile, [move.card])
        rescore(board, log)
    elif owner in board.still_in:
        board.players[board.active].snubbed[owner] = board.round + SNUB_ROUNDS
        log.append(OfArticle("snubs", owner, move.topic))
