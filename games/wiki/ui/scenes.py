"""The table and a player's hand, for words and pictures alike, and how the game was won."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.api.scene import Cards, Face, Ladder, Layout, Row, Rung, Tag
from games.api.text import Text, counted, listed, who
from games.wiki.rules.articles import run_of, under_review
from games.wiki.rules.cards import (
    ARTICLES,
    CARDS,
    MAIN,
    RANKS,
    Article,
    Rank,
    Rogue,
    beneath,
    in_order,
    short_title,
    title,
)
from games.wiki.rules.state import Board, Move, Pile, Player, View
from games.wiki.ui.reference import COLOURS, entry

_RUNGS = tuple(Rung(article.title, COLOURS[article.code]) for article in ARTICLES)


def hand(view: View, moves: Sequence[Move] | None) -> Cards:
    board, faces = view.board, []
    playable = set(view.hand) if moves is None else _playable(view, moves)
    for code, copies in Counter(in_order(view.hand)).items():
        card = entry(CARDS[code], board.rules)
        face = Face(card.title, card.emblem, _effect(board, code), look=card.look, copies=copies)
        faces.append(face._replace(dimmed=code not in playable))
    return Cards("Your hand", faces, _ladders(board, view.seat))


def _playable(view: View, moves: Sequence[Move]) -> set[str]:
    cards = {move.card for move in moves if move.verb in ("editor", "request", "offer")}
    runs = (run_of(view.board, view.hand, move) for move in moves if move.verb == "run")
    return cards.union(*runs)


def _effect(board: Board, code: str) -> str:
    match card := CARDS[code]:
        case Article():
            return f"on {title(beneath(code))}" if beneath(code) else "new article"
        case Rank():
            return counted(board.rules.powers(RANKS.index(card)).reverts, "revert")
        case Rogue():
            return "vandalizes"
        case _:
            return "traces socks"


def layout(view: View) -> Layout:
    board, target = view.board, view.board.rules.target
    limit = f" of {board.rules.rounds}" if board.rules.rounds else ""
    now = "The game is over" if board.over else f"{who(board.active)} to play, first to {target}"
    heading = f"Round {board.round}{limit}. {now}."
    if board.question:
        move = board.question.move
        heading += f" Open {move.verb}: {title(move.card)} for {move.topic}."
    rows = [_row(view, seat) for seat in range(len(board.players))]
    return Layout("Wikipedia", board.round, heading, rows, goal=target)


def _row(view: View, seat: int) -> Row:
    board, player = view.board, view.board.players[seat]
    if seat not in board.still_in:
        return Row(seat, who(seat), out="out")
    score = board.final_score(seat) if board.over else player.score
    return Row(
        seat,
        who(seat),
        score,
        "point" if score == 1 else "points",
        min(1, score / board.rules.target),
        notes=list(_notes(player)),
        ladders=_ladders(board, seat),
        details=list(_details(view, seat)),
        active=seat == board.active and not board.over,
    )


def _ladders(board: Board, seat: int) -> list[Ladder]:
    return [
        Ladder(
            pile.topic,
            _RUNGS,
            pile.height,
            board.worth(pile),
            partner=pile.partner(seat) if pile.shared else None,
            vandal=pile.mark.seat if pile.mark and not board.over else None,
            hold_up=_hold_up(board, pile, seat),
            puppet=short_title(pile.mark.card) if pile.mark and pile.mark.card != MAIN else "",
        )
        for pile in board.best_first(seat)
    ]


def _hold_up(board: Board, pile: Pile, seat: int) -> Text:
    if pile.shared and pile.topped_by == seat:
        return "the partner builds next"
    review = under_review(pile, seat)
    return (
        f"it is in review until round {review.due}" if review and review.due > board.round else ""
    )


def _notes(player: Player) -> Iterator[Tag]:
    if player.strikes:
        yield Tag(counted(player.strikes, "strike"), "bad")
    if player.rank:
        yield Tag(RANKS[player.rank].title, "good")
    if player.checkuser:
        yield Tag("Checkuser", "special")
    for card, copies in Counter(player.rogues).items():
        yield Tag(short_title(card) + (f" x{copies}" if copies > 1 else ""), "hot")


def _details(view: View, seat: int) -> Iterator[Text]:
    board, player = view.board, view.board.players[seat]
    for pile in board.owned(seat):
        if (review := under_review(pile, seat)) and review.due <= board.round:
            yield f"{pile.topic} cleared for {title(pile.needs)}"
    if player.approved:
        yield f"{listed(map(title, player.approved))} approved in advance"
    if player.shown:
        yield f"known to hold {listed(map(title, player.shown))}"
    yield f"hand {view.hand_sizes[seat]}, deck {view.deck_sizes[seat]}"


def story(view: View) -> Text:
    board = view.board
    first, *level = [seat for seat, player in enumerate(board.players) if player.place == 1]
    winner, piles = who(first), board.best_first(first)
    if level:
        return f"After {counted(board.round, 'round')}, the result is no consensus."
    if len(board.still_in) == 1:
        return f"History is written by {winner}, who is also its only source."
    if not piles:
        return f"{winner} wrote nothing, and so got nothing wrong."
    best = piles[0]
    article = f"{best.topic} ({title(best.top)})"
    if board.players[first].score < board.rules.target:
        return f"Nobody reached {board.rules.target}, but {winner}'s {article} will do for now."
    if best.shared:
        return f"It came down to {article}, which {who(best.partner(first))} also wrote, thanks."
    return f"It took {counted(board.round, 'round')}, and knowing too much about {article}."
