"""The game at a glance: the table and the cards as pictures, and how it was won."""

from games.api.scene import Layout, Row, Tag
from games.api.text import Text, counted, listed, who
from games.wiki.rules.cards import (
    BY_KEY,
    MAIN,
    NEEDS_APPROVAL,
    Article,
    Rank,
    Rogue,
    title,
)
from games.wiki.rules.state import Board, Pile, View
from games.wiki.ui.reference import describe, honest_editors, rogue_editors


def emblem(key: str) -> Tag:
    match BY_KEY[key]:
        case Article():
            return Tag("🏅", "hot") if key in NEEDS_APPROVAL else Tag("📄", "plain")
        case Rank():
            return Tag("🧹", "good")
        case Rogue():
            return Tag("🧦", "bad")
        case _:
            return Tag("🔍", "special")


def layout(view: View) -> Layout:
    board = view.board
    rows = [
        Row(
            seat,
            who(seat),
            counted(player.score, "point"),
            min(1, player.score / board.rules.target),
            [
                *(_article(board, pile, seat) for pile in _best_first(board, seat)),
                *_tags(view, seat),
            ],
            active=seat == board.active and not board.over,
        )
        if seat in board.still_in
        else Row(seat, who(seat), "out", out=True)
        for seat, player in enumerate(board.players)
    ]
    return Layout("Wikipedia", describe(view)[0], rows)


def _best_first(board: Board, seat: int) -> list[Pile]:
    return sorted(board.owned(seat), key=board.worth, reverse=True)


def _article(board: Board, pile: Pile, seat: int) -> Tag:
    text = f"{pile.topic}: {title(pile.top)} {board.worth(pile)}"
    if pile.combined:
        text += f" with {who(pile.partner(seat))}"
    if pile.review and pile.review.seat == seat:
        text += f", {title(pile.needs)} from round {pile.review.due}"
    if mark := pile.mark:
        puppet = "" if mark.card == MAIN else f"'s {mark.card}"
        return Tag(f"{text}, vandalized by {who(mark.seat)}{puppet}", "bad")
    return Tag(text, "special" if pile.combined else "good")


def _tags(view: View, seat: int) -> list[Tag]:
    player = view.board.players[seat]
    tags = [
        *map(Tag, honest_editors(player)),
        *(Tag(name, "hot") for name in rogue_editors(player)),
    ]
    if player.strikes:
        tags.append(Tag(counted(player.strikes, "strike"), "bad"))
    if player.approved:
        tags.append(Tag(f"{listed(map(title, player.approved))} approved"))
    if player.shown:
        tags.append(Tag(f"showed {listed(map(title, player.shown))}", "spent"))
    return [*tags, Tag(f"hand {view.hand_sizes[seat]}, deck {view.deck_sizes[seat]}", "spent")]


def story(view: View) -> Text:
    board = view.board
    first, *level = [seat for seat, player in enumerate(board.players) if player.place == 1]
    winner, piles = who(first), _best_first(board, first)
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
    if best.combined:
        return f"It came down to {article}, which {who(best.partner(first))} also wrote, thanks."
    return f"It took {counted(board.round, 'round')}, and knowing too much about {article}."
