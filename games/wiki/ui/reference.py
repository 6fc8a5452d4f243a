"""What players look up: the cards and the table."""

from collections import Counter

from games.api.options import Options
from games.api.text import Text, counted, listed, who
from games.api.ui import CardEntry
from games.wiki.rules.cards import (
    ARTICLES,
    CARDS,
    MAIN,
    NEEDS_APPROVAL,
    OFFERABLE,
    ORDER,
    RANKS,
    ROGUE_EDITORS,
    Article,
    Card,
    Rank,
    Rogue,
    key,
    title,
)
from games.wiki.rules.options import Rules, rules_of
from games.wiki.rules.state import Board, Pile, Player, View


def powers_text(rank: Rank, rules: Rules) -> str:
    powers = rules.powers(RANKS.index(rank))
    parts = [f"{counted(powers.reverts, 'revert')} a turn"]
    if not rules.as_written:
        parts[0] += " for no move" if powers.free_reverts else " for one move"
    if powers.bans:
        parts.append("bans the rogue editors that it reverts")
    if powers.clears:
        parts.append(f"{title(powers.clears)}s need no approval")
    return ", ".join(parts)


def _article_rules(card: Article, rules: Rules) -> str:
    beneath = ORDER[card.code]
    if not beneath:
        return "Starts a new article."
    worth = rules.value(beneath + 1)
    text = f"Goes on {ARTICLES[beneath - 1].title}, making the article worth {worth}."
    if card.code in NEEDS_APPROVAL:
        return f"{text} Needs a rival's approval."
    return text + (" May be offered for a rival's article." if card.code in OFFERABLE else "")


def _rank_rules(card: Rank, rules: Rules) -> str:
    if card.code == MAIN:
        return (
            f"Your main card, outside the deck: {powers_text(card, rules)}. At any rank it may "
            "vandalize once a turn, and takes a strike if that is reverted."
        )
    return f"Upgrades {RANKS[RANKS.index(card) - 1].title}: {powers_text(card, rules)}."


def _rogue_rules(card: Rogue, rules: Rules) -> str:
    risk = "Only a Checkuser can trace it to you." if card.traceable else "It is never traced."
    text = f"May vandalize once a turn{'' if rules.as_written else ', for no move'}. {risk}"
    if card.opposes_on:
        faces = listed(map(str, card.opposes_on), "or")
        text += f" Rolls a die against each rival upgrade, and stops it on {faces}."
    return text


def entry(card: Card, rules: Rules) -> CardEntry:
    match card:
        case Article():
            kind, text = f"article, {counted(card.points, 'point')}", _article_rules(card, rules)
        case Rank():
            kind, text = "editor, rank", _rank_rules(card, rules)
        case Rogue():
            kind, text = "rogue editor", _rogue_rules(card, rules)
        case _:
            puppets = listed((each.title for each in ROGUE_EDITORS if each.traceable), "or")
            kind = "editor"
            text = f"When you revert a {puppets}, its owner takes a strike. One is enough."
    flavour = card.flavour.format("cheese").replace('"', "'")
    return CardEntry(key(card.code), card.title, f"{key(card.code)}; {kind}", text, flavour)


def entries(options: Options) -> list[CardEntry]:
    rules = rules_of(options)
    return [entry(card, rules) for card in CARDS.values()]


def scores(view: View) -> Text:
    board = view.board
    points = ", ".join(
        f"{who(seat)} {player.score if seat in board.still_in else 'out'}"
        for seat, player in enumerate(board.players)
    )
    return f"Round {board.round}. Points, of {board.rules.target}: {points}."


def describe(view: View) -> list[Text]:
    board = view.board
    limit = f" of {board.rules.rounds}" if board.rules.rounds else ""
    now = (
        "The game is over"
        if board.over
        else f"{who(board.active)} to play, first to {board.rules.target}"
    )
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
    if pile.shared:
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
