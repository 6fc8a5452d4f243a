"""The game at a glance: the table and the cards as pictures, and how it was won."""

from collections import Counter
from collections.abc import Sequence

from games.api.scene import Cards, Face, Holdings, Ladder, Layout, Look, Row, Rung, Tag
from games.api.text import Text, counted, listed, who
from games.wiki.rules.articles import run_of, under_review
from games.wiki.rules.cards import (
    ARTICLES,
    BY_KEY,
    CARDS,
    MAIN,
    NEEDS_APPROVAL,
    ORDER,
    RANKS,
    Article,
    Rank,
    Rogue,
    in_order,
    key,
    title,
)
from games.wiki.rules.state import Board, Move, Pile, View
from games.wiki.ui.reference import describe, honest_editors, rogue_editors

# Wikipedia's own colours for its classes. DYK is not a class there, so has one of ours.
_COLOURS = {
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
_RUNGS = tuple(Rung(article.title, _COLOURS[article.code]) for article in ARTICLES)


def emblem(card_key: str) -> Tag:
    match BY_KEY[card_key]:
        case Article():
            return Tag("🏅", "hot") if card_key in NEEDS_APPROVAL else Tag("📄", "plain")
        case Rank():
            return Tag("🧹", "good")
        case Rogue():
            return Tag("🧦", "bad")
        case _:
            return Tag("🔍", "special")


def look(card_key: str) -> Look:
    art, card = f"wiki/{card_key}", BY_KEY[card_key]
    if isinstance(card, Article):
        return Look(art, f"+{card.points}", counted(card.points, "point"), _COLOURS[card.code])
    return Look(art, colour="" if isinstance(card, Rogue) else _EDITOR_COLOUR)


def hand(view: View, moves: Sequence[Move] | None) -> Cards:
    playable = set(view.hand) if moves is None else _playable(view, moves)
    faces = [
        Face(
            title(card),
            emblem(key(card)),
            _effect(view.board, card),
            look=look(key(card)),
            copies=copies,
            dimmed=card not in playable,
        )
        for card, copies in Counter(in_order(view.hand)).items()
    ]
    return Cards("Your hand", faces, _ladders(view.board, view.seat))


def _playable(view: View, moves: Sequence[Move]) -> set[str]:
    cards = {move.card for move in moves if move.verb in ("editor", "request", "offer")}
    runs = (run_of(view.board, view.hand, move) for move in moves if move.verb == "run")
    return cards.union(*runs)


def _effect(board: Board, code: str) -> str:
    match card := CARDS[code]:
        case Article():
            return f"on {ARTICLES[ORDER[code] - 1].title}" if ORDER[code] else "new article"
        case Rank():
            return counted(board.rules.powers(RANKS.index(card)).reverts, "revert")
        case Rogue():
            return "vandalizes"
        case _:
            return "traces socks"


def _ladders(board: Board, seat: int) -> list[Ladder]:
    return [
        Ladder(
            pile.topic,
            _RUNGS,
            pile.height,
            board.worth(pile),
            partner=pile.partner(seat) if pile.shared else None,
            vandal=pile.mark.seat if pile.mark else None,
            hold_up=_hold_up(board, pile, seat),
        )
        for pile in _best_first(board, seat)
    ]


def _hold_up(board: Board, pile: Pile, seat: int) -> str:
    if pile.shared and pile.topped_by == seat:
        return "the partner places it"
    review = under_review(pile, seat)
    return "it is in review" if review and review.due > board.round else ""


def _holdings(board: Board, seat: int) -> Holdings:
    player = board.players[seat]
    notes = [Tag(counted(player.strikes, "strike"), "bad")] if player.strikes else []
    if player.rank:
        notes.append(Tag(key(RANKS[player.rank].code), "good"))
    if player.checkuser:
        notes.append(Tag("checkuser", "special"))
    notes += [Tag(name, "hot") for name in rogue_editors(player)]
    return Holdings(player.score, f"/{board.rules.target}", notes, ladders=_ladders(board, seat))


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
            holdings=_holdings(board, seat),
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
    if pile.shared:
        text += f" with {who(pile.partner(seat))}"
    if pile.review and pile.review.seat == seat:
        text += f", {title(pile.needs)} from round {pile.review.due}"
    if mark := pile.mark:
        puppet = "" if mark.card == MAIN else f"'s {mark.card}"
        return Tag(f"{text}, vandalized by {who(mark.seat)}{puppet}", "bad")
    return Tag(text, "special" if pile.shared else "good")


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
    if best.shared:
        return f"It came down to {article}, which {who(best.partner(first))} also wrote, thanks."
    return f"It took {counted(board.round, 'round')}, and knowing too much about {article}."
