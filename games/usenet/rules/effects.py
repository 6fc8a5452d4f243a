"""The effects that cards are made of. Each is given the state, the player, the move and the log."""

from collections.abc import Callable

from games.usenet.rules.events import Event, HandSeen, OfCard, OfPlayer, OfSite
from games.usenet.rules.options import FADE
from games.usenet.rules.state import ARCHIVE, Board, Move, Site, State

Effect = Callable[[State, int, Move, list[Event]], None]


def show_hand(state: State, seat: int, move: Move, log: list[Event]) -> None:
    log.append(HandSeen(seat, move.target, sorted(state.hands[move.target])))


def skip(state: State, seat: int, move: Move, log: list[Event]) -> None:
    state.board.players[move.target].skip = True
    log.append(OfPlayer("will skip", move.target))


def draw_site(state: State, seat: int, move: Move, log: list[Event]) -> None:
    player = state.board.players[seat]
    player.sites.append(Site.new(state.site_deck.pop(), up=True))
    log.append(OfSite.at("new site", state.board, seat, len(player.sites) - 1))


def jam_site(state: State, seat: int, move: Move, log: list[Event]) -> None:
    log.append(OfSite.at("jammed", state.board, move.target, move.site))
    state.board.site_of(move).jammed = True
    down(state.board, move.target, state.board.site_of(move), log)


def remove_site(state: State, seat: int, move: Move, log: list[Event]) -> None:
    log.append(OfSite.at("removed", state.board, move.target, move.site))
    owner = state.board.players[move.target]
    site = owner.sites.pop(move.site)
    state.board.removed_sites.append(site.id)
    owner.pile += site.attached


# Where a card goes.


def discard(state: State, seat: int, move: Move, log: list[Event]) -> None:
    state.board.players[seat].pile.append(move.card)


def lay(state: State, seat: int, move: Move, log: list[Event]) -> None:
    """Leave the card on its target's table or, if it has none, on its player's."""
    state.board.players[move.subject(seat)].table.append(move.card)


def lay_fading(state: State, seat: int, move: Move, log: list[Event]) -> None:
    lay(state, seat, move, log)
    if not state.board.rules.as_written:
        turns = FADE if move.subject(seat) == seat else 1  # either way, one turn of a rival's
        state.board.players[move.subject(seat)].counters[move.card] = turns


# Steps that effects share with the rest of the rules.


def discard_from_table(board: Board, seat: int, card: str) -> None:
    player = board.players[seat]
    player.table.remove(card)
    player.counters.pop(card, None)
    player.pile.append(card)


def end_thread(board: Board) -> None:
    for member in board.thread:
        discard_from_table(board, member, "rant")
    board.thread.clear()


def down(board: Board, seat: int, site: Site, log: list[Event]) -> None:
    """Put a site down, which loses any card that is archived on it."""
    if site.up and site.has_card_to_lose:
        log.append(OfCard("archive lost", seat, site.archived))
        board.players[seat].pile.append(site.archived)
        site.archived = ARCHIVE
    site.up = False
