"""The game at a glance: the table, a hand, and how it was won."""

from collections.abc import Sequence

from games.api.scene import Cards, Face, Layout, Row, Tag, Tile
from games.api.text import Text, counted, listed, who
from games.usenet.rules.decks import CARDS, cards_under
from games.usenet.rules.paying import cost, payers
from games.usenet.rules.state import Move, Player, View
from games.usenet.ui.offers import brief, held, traps
from games.usenet.ui.prompts import tie_break
from games.usenet.ui.reference import emblem, look


def hand(view: View, moves: Sequence[Move] | None) -> Cards:
    """A hand's picture. It names no rival, so that it does not change with their cards."""
    board, player, faces = view.board, view.board.players[view.seat], []
    in_turn = moves is not None and not board.pending
    armed = traps(view) if in_turn else []
    playable = {move.card for move in moves or () if move.verb == "play"}
    for key, copies in held(view).items():
        card = cards_under(board.rules)[key]
        effect = brief(card, board.rules) + (card.aside[1] if card.aside else "")
        useful = moves is None or key in playable or key in armed
        if card.aim == "answer":
            effect = f"answer: {effect}"
            useful |= in_turn and player.mode == "ask" and bool(payers(board, view.seat, key))
        face = Face(
            card.title,
            emblem(card),
            effect,
            look=look(card, cost(board, view.seat, key)),
            copies=copies,
            dimmed=not useful,
            ribbon="trap" if key in armed else "archived" if key in player.archived else "",
        )
        faces.append(face)
    return Cards("Your hand", faces)


def layout(view: View) -> Layout:
    board = view.board
    heading = f"Round {board.round}, {who(board.active)}'s turn."
    if board.round < board.rules.september:
        heading += f" From round {board.rules.september}, everyone loses cred each round."
    if board.thread:
        heading += f" Rant thread: {listed(map(who, board.thread))}."
    heading += tie_break(board)
    rows = [_row(view, seat) for seat in range(len(board.players))]
    heading = f"Over in round {board.round}." if board.over else heading
    return Layout("Usenet", board.round, heading, rows)


def _row(view: View, seat: int) -> Row:
    board, player = view.board, view.board.players[seat]
    # When the last players go out together, one of them still wins.
    if seat not in board.still_in and player.place != 1:
        return Row(seat, who(seat), out="out")
    notes = [Tag("will skip", "hot")] if player.skip else []
    notes.append(Tag(counted(view.hand_sizes[seat], "card"), "spent"))
    details = [f"windows {player.mode}"] if player.mode != board.rules.usual_mode else []
    most = max(board.rules.cred, *(each.cred for each in board.players))
    return Row(
        seat,
        who(seat),
        player.cred,
        "cred",
        share=max(0, player.cred) / most,
        notes=notes,
        tiles=_tiles(player),
        details=details,
        active=seat == board.active and not board.over,
    )


def _tiles(player: Player) -> list[Tile]:
    """The player's sites, then the cards on their table, then those on their sites."""
    sites, attached = [], []
    for index, site in enumerate(player.sites):
        name = player.site_name(index)
        tile = Tile(name, f"usenet/{site.id}", str(site.power))
        sites.append(tile._replace(state="jammed" if site.jammed else "up" if site.up else "down"))
        attached += [_tile(card, "", f"on {name}") for card in site.attached]
    counters = player.counters
    table = [
        _tile(card, str(counters[card]), counted(counters[card], "turn"))
        if card in counters
        else _tile(card)
        for card in player.table
    ]
    return sites + table + attached


def _tile(card: str, badge: str = "", note: Text = "") -> Tile:
    return Tile(CARDS[card].name, f"usenet/{CARDS[card].art}", badge, note=note)


def story(view: View) -> Text:
    board = view.board
    first, *level = [seat for seat, player in enumerate(board.players) if player.place == 1]
    winner, cred = who(first), board.players[first].cred
    if level:
        return f"After {counted(board.round, 'round')}, nobody has had the last word."
    if any(player.leaving and player.place == 2 for player in board.players):
        return f"The opposition unsubscribed, and {winner} is still posting."
    second = next(player for player in board.players if player.place == 2)
    if second.cred == cred and (harm := board.players[first].harm) > second.harm:
        return f"Level on {cred} cred, {winner} wins by doing more harm: {harm} to {second.harm}."
    if cred <= 0:
        return f"Nobody has any cred left, but {winner} owes the least."
    if board.rules.september_loss(board.round):
        return f"It ended in September, and {winner} had most cred left: {cred}."
    manner = "a net.legend" if cred >= board.rules.cred else "singed"
    return (
        f"{winner} had the last word in round {board.round}, and walks away {manner}: {cred} cred."
    )
