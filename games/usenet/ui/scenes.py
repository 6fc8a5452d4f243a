"""The game at a glance: the table and the cards as pictures, and how it was won."""

from collections import Counter
from collections.abc import Sequence

from games.api.scene import Cards, Face, Holdings, Layout, Look, Row, Tag, Tile, Tone
from games.api.text import Text, counted, who
from games.usenet.rules.cards import CARDS, SITES, Card
from games.usenet.rules.paying import payers, surcharge
from games.usenet.rules.state import Move, Player, View
from games.usenet.ui.prompts import traps
from games.usenet.ui.reference import describe, site_notes

_SITE_TONES: dict[str, Tone] = {"up": "good", "jammed": "bad", "down": "spent"}
_SITE = Tag("🖳", "plain")
_EMBLEMS = {
    "attack": Tag("🔥", "bad"),
    "instant": Tag("⚡", "hot"),
    "continuous": Tag("📌", "special"),
}


def emblem(key: str) -> Tag:
    if (card := CARDS.get(key)) is None:
        return _SITE
    if card.aim == "answer":
        return Tag("🛡", "special")
    return Tag("🏆", "good") if card.cred > 0 else _EMBLEMS[card.kind]


def look(key: str, extra_cost: int = 0) -> Look:
    if key in SITES:
        return Look(_art(key), str(SITES[key].power), f"power {SITES[key].power}")
    cost = CARDS[key].power + extra_cost
    return Look(_art(key), str(cost), f"cost {cost}")


def _art(key: str) -> str:
    return f"usenet/{_short_name(key)}"


def _short_name(key: str) -> str:
    return "house" if key in CARDS and CARDS[key].author else key


def hand(view: View, moves: Sequence[Move] | None) -> Cards:
    board, player = view.board, view.board.players[view.seat]
    held = Counter([*view.hand, *player.archived])
    useful, armed = set(held), []
    if moves is not None:
        useful = {move.card for move in moves if move.verb == "play"}
        if not board.settling:
            armed = traps(view)
            useful.update(armed, _answers_in_reach(view, list(held)))
    faces = [
        Face(
            CARDS[key].title,
            emblem(key),
            _effect(board.rules.cards[key], board.rules.natural_aim),
            look=look(key, surcharge(board, view.seat)),
            copies=copies,
            dimmed=key not in useful,
            ribbon="trap" if key in armed else "archived" if key in player.archived else "",
        )
        for key, copies in held.items()
    ]
    return Cards("Your hand", faces)


def _answers_in_reach(view: View, held: Sequence[str]) -> list[str]:
    """Those that a player who chooses their own answers could pay for, after this turn."""
    if view.board.players[view.seat].mode != "ask":
        return []
    answers = (key for key in held if CARDS[key].aim == "answer")
    return [key for key in answers if payers(view.board, view.seat, key)]


def _effect(card: Card, natural_aim: bool) -> str:
    """It names no rival, so that a hand's picture does not change with their cards."""
    if not card.cred:
        return f"answer: {card.brief}" if card.aim == "answer" else card.brief
    subjects = {"self": "you", "rival": "rival"} if natural_aim else {}
    subject = "top rival" if card.aim == "nobody" else subjects.get(card.aim, "anyone")
    return f"{subject} {card.cred:+} {card.brief}".strip()


def layout(view: View) -> Layout:
    board = view.board
    most = max(board.rules.cred, *(player.cred for player in board.players))
    rows = [
        Row(
            seat,
            who(seat),
            f"{player.cred} cred, {counted(view.hand_sizes[seat], 'card')}",
            max(0, player.cred) / most,
            _tags(player, board.rules.usual_mode),
            active=seat == board.active and not board.over,
            holdings=_holdings(view, seat),
        )
        # When the last players go out together, one of them still wins.
        if seat in board.still_in or player.place == 1
        else Row(seat, who(seat), "out", out=True)
        for seat, player in enumerate(board.players)
    ]
    heading = f"Over in round {board.round}." if board.over else describe(view)[0]
    return Layout("Usenet", heading, rows)


def _holdings(view: View, seat: int) -> Holdings:
    player = view.board.players[seat]
    notes = [Tag("skips", "hot")] if player.skip else []
    if seat in view.board.thread:
        notes.append(Tag("ranting", "special"))
    notes.append(Tag(counted(view.hand_sizes[seat], "card"), "spent"))
    tiles = [
        Tile(
            player.site_name(index),
            _art(site.id),
            str(site.power),
            "jammed" if site.jammed else "up" if site.up else "down",
        )
        for index, site in enumerate(player.sites)
    ]
    attached = [card for site in player.sites for card in site.attached]
    tiles += [
        Tile(_short_name(card), _art(card), str(player.counters.get(card, "")))
        for card in (*player.table, *attached)
    ]
    return Holdings(player.cred, "cred", notes, tiles)


def _tags(player: Player, usual_mode: str) -> list[Tag]:
    sites: dict[str, list[str]] = {state: [] for state in _SITE_TONES}
    for index, site in enumerate(player.sites):
        state = "jammed" if site.jammed else "up" if site.up else "down"
        notes = [note for note in site_notes(site) if note != state]
        sites[state].append(" ".join([f"{player.site_name(index)}[{site.power}]", *notes]))
    tags = [
        Tag(f"{state}: {', '.join(names)}", _SITE_TONES[state])
        for state, names in sites.items()
        if names
    ]
    for card in player.table:
        turns = f" ({counted(player.counters[card], 'turn')})" if card in player.counters else ""
        tags.append(Tag(f"{card} in play{turns}", "special"))
    if player.skip:
        tags.append(Tag("will miss a turn", "hot"))
    return tags if player.mode == usual_mode else [*tags, Tag(f"windows {player.mode}", "spent")]


def story(view: View) -> Text:
    board = view.board
    first, *level = [seat for seat, player in enumerate(board.players) if player.place == 1]
    winner, cred = who(first), board.players[first].cred
    if level:
        return f"After {counted(board.round, 'round')}, nobody has had the last word."
    if any(player.leaving and player.place == 2 for player in board.players):
        return f"The opposition unsubscribed, and {winner} is still posting."
    second = next(player for player in board.players if player.place == 2)
    if second.cred == cred:
        harm = board.players[first].harm
        if board.rules.sudden_death and harm > second.harm:
            return (
                f"Level on {cred} cred, {winner} wins by doing more harm: {harm} to {second.harm}."
            )
        return f"Level on {cred} cred, {winner} wins by having the earlier seat."
    if cred <= 0:
        return f"Nobody has any cred left, but {winner} owes the least."
    if 0 < board.rules.september <= board.round:
        return f"It ended in September, and {winner} had most cred left: {cred}."
    manner = "a net.legend" if cred >= board.rules.cred else "singed"
    return (
        f"{winner} had the last word in round {board.round}, and walks away {manner}: {cred} cred."
    )
