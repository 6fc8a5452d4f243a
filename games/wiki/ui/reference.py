"""What players look up: the rules in brief, the cards and the table."""

from collections import Counter

from games.api.text import Text, counted, listed, typed, who
from games.api.ui import CardEntry
from games.wiki.rules.cards import (
    ARTICLES,
    BLOCKING_STRIKE,
    CARDS,
    MAIN,
    NEEDS_APPROVAL,
    OFFERABLE,
    ORDER,
    RANKS,
    ROGUE_EDITORS,
    TARGET,
    WORTH,
    Article,
    Card,
    Powers,
    Rank,
    Rogue,
    title,
)
from games.wiki.rules.state import Board, Pile, Player, View

_LADDER = ", ".join(f"{article.title} {article.points}" for article in ARTICLES)

SUMMARY = (
    f"Write Wikipedia articles, and be first to {TARGET} points. An article is a pile of cards "
    f"in this order, and is worth their sum: {_LADDER}.",
    "On your turn, draw, place all the articles that you can and one editor, and redraw your "
    f"spare cards. Play by number or by name: {typed('play 1')}, {typed('play stub, pass')}.",
    "A GA or FA needs a rival's approval, or else waits a turn. Approving pays: you draw cards, "
    "and need no approval for that card yourself.",
    "Offer the next card for a rival's article. If they allow it you take turns building it, "
    "and it scores double for you both.",
    "A vandalized article is worth 0 until it is reverted. Each time that your own vandalism is "
    f"reverted you take a strike, and the {BLOCKING_STRIKE}th puts you out, so send a puppet. "
    f"{typed('deck')} picks your cards.",
)


def powers_text(powers: Powers) -> str:
    parts = [f"{counted(powers.reverts, 'revert')} a turn"]
    if powers.multitasks:
        parts.append("even with a redraw")
    if powers.bans:
        parts.append("bans the rogue editors that it reverts")
    if powers.clears:
        parts.append(f"{title(powers.clears)}s need no approval")
    return ", ".join(parts)


def _article_rules(card: Article) -> str:
    beneath = ORDER[card.code]
    if not beneath:
        return "Starts a new article."
    rules = f"Goes on {ARTICLES[beneath - 1].title}, making the article worth {WORTH[beneath + 1]}."
    if card.code in NEEDS_APPROVAL:
        return f"{rules} Needs a rival's approval."
    return rules + (" May be offered for a rival's article." if card.code in OFFERABLE else "")


def _rank_rules(card: Rank) -> str:
    if card.code == MAIN:
        return (
            f"Your main card, outside the deck: {powers_text(card.powers)}. At any rank it may "
            "vandalize once a turn, and takes a strike if that is reverted."
        )
    rules = f"Upgrades {RANKS[RANKS.index(card) - 1].title}: {powers_text(card.powers)}."
    if card.powers != card.powers_as_written:
        rules += f" With ranks=off, just {powers_text(card.powers_as_written)}."
    return rules


def _rogue_rules(card: Rogue) -> str:
    risk = "Only a Checkuser can trace it to you." if card.traceable else "It is never traced."
    rules = f"May vandalize once a turn. {risk}"
    if card.opposes_on:
        faces = listed(map(str, card.opposes_on), "or")
        rules += f" Rolls a die against each rival upgrade, and stops it on {faces}."
    return rules


def _entry(card: Card) -> CardEntry:
    match card:
        case Article():
            kind, rules = f"article, {counted(card.points, 'point')}", _article_rules(card)
        case Rank():
            kind, rules = "editor, rank", _rank_rules(card)
        case Rogue():
            kind, rules = "rogue editor", _rogue_rules(card)
        case _:
            puppets = listed((editor.title for editor in ROGUE_EDITORS if editor.traceable), "or")
            kind = "editor"
            rules = f"When you revert a {puppets}, its owner takes a strike. One is enough."
    flavour = card.flavour.format("cheese").replace('"', "'")
    return CardEntry(card.code, card.title, f"{card.code}; {kind}", rules, flavour)


ENTRIES = tuple(map(_entry, CARDS.values()))


def scores(view: View) -> Text:
    board = view.board
    points = ", ".join(
        f"{who(seat)} {player.score if seat in board.still_in else 'out'}"
        for seat, player in enumerate(board.players)
    )
    return f"Round {board.round}. Points, of {TARGET}: {points}."


def describe(view: View) -> list[Text]:
    board = view.board
    limit = f" of {board.rules.rounds}" if board.rules.rounds else ""
    now = "The game is over" if board.over else f"{who(board.active)} to play, first to {TARGET}"
    heading = f"Round {board.round}{limit}. {now}."
    if board.question:
        move = board.question.move
        heading += f" Open {move.verb}: {title(move.card)} for {move.topic}."
    if out := [who(seat) for seat in range(len(board.players)) if seat not in board.still_in]:
        heading += f" Out: {listed(out)}."
    return [heading, *(_describe_player(view, seat) for seat in board.still_in)]


def honest_editors(player: Player) -> list[str]:
    rank = RANKS[player.rank].title
    return [rank, "Checkuser"] if player.checkuser else [rank]


def rogue_editors(player: Player) -> list[str]:
    return [f"{card} x{n}" if n > 1 else card for card, n in Counter(player.rogues).items()]


def _describe_pile(board: Board, pile: Pile, seat: int) -> Text:
    notes = [title(pile.top), str(board.worth(pile))]
    if pile.combined:
        partner = pile.partner(seat)
        notes.append(f"with {who(partner)}")
        if pile.topped_by == partner:
            notes.append("to build next")
    if mark := pile.mark:
        puppet = "" if mark.card == MAIN else f"'s {mark.card}"
        notes.append(f"vandalized by {who(mark.seat)}{puppet}")
    if pile.review and pile.review.seat == seat:
        notes.append(f"{title(pile.needs)} cleared from round {pile.review.due}")
    return f"{pile.topic} ({', '.join(notes)})"


def _describe_player(view: View, seat: int) -> Text:
    board = view.board
    player = board.players[seat]
    editors = [*honest_editors(player), *rogue_editors(player)]
    piles = [_describe_pile(board, pile, seat) for pile in board.owned(seat)]
    facts = [counted(player.score, "point"), ", ".join(piles) or "no articles", ", ".join(editors)]
    if player.strikes:
        facts.append(counted(player.strikes, "strike"))
    if player.approved:
        facts.append(f"{listed(map(title, player.approved))} approved in advance")
    shown = f" (showed {listed(map(title, player.shown))})" if player.shown else ""
    facts.append(f"hand {view.hand_sizes[seat]}{shown}, deck {view.deck_sizes[seat]}")
    return f"{who(seat)}: {'; '.join(facts)}."
