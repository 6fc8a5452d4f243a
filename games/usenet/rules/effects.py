"""What each card does, once it is paid for and any window has closed."""

from collections.abc import Callable

from games.usenet.rules.events import (
    Archived,
    Event,
    HandSeen,
    OfCard,
    OfPlayer,
    OfSite,
    OfTable,
    Ranted,
    WormSpread,
)
from games.usenet.rules.paying import down
from games.usenet.rules.state import Board, Move, Site, State

Effect = Callable[[State, int, Move, list[Event]], None]


def take_effect(state: State, seat: int, move: Move, log: list[Event]) -> None:
    """Apply all but the card's change of cred, and leave the card where it belongs."""
    if move.card in _STAYING:
        _STAYING[move.card](state, seat, move, log)
        return
    if move.card in _PASSING:
        _PASSING[move.card](state, seat, move, log)
    state.board.players[seat].pile.append(move.card)


def discard_from_table(board: Board, seat: int, card: str) -> None:
    player = board.players[seat]
    player.table.remove(card)
    player.counters.pop(card, None)
    player.pile.append(card)


def end_thread(board: Board) -> None:
    for member in board.thread:
        discard_from_table(board, member, "rant")
    board.thread.clear()


def show_hand(state: State, seat: int, move: Move, log: list[Event]) -> None:
    log.append(HandSeen(seat, move.target, sorted(state.hands[move.target])))


def _jam(board: Board, owner: int, index: int, log: list[Event]) -> None:
    site = board.players[owner].sites[index]
    site.jammed = True
    down(board, owner, site, log)


def _draw_site(state: State, seat: int, log: list[Event]) -> None:
    player = state.board.players[seat]
    player.sites.append(Site.new(state.site_deck.pop(), up=True))
    log.append(OfSite.at("new site", state.board, seat, len(player.sites) - 1))


def _jam_site(state: State, seat: int, move: Move, log: list[Event]) -> None:
    log.append(OfSite.at("jammed", state.board, move.target, move.site))
    _jam(state.board, move.target, move.site, log)


def _remove_site(state: State, seat: int, move: Move, log: list[Event]) -> None:
    log.append(OfSite.at("removed", state.board, move.target, move.site))
    owner = state.board.players[move.target]
    site = owner.sites.pop(move.site)
    state.board.removed_sites.append(site.id)
    owner.pile += site.attached


def _hot(state: State, seat: int, move: Move, log: list[Event]) -> None:
    site = state.board.players[move.target].sites[move.site]
    if site.rating == 1:
        _remove_site(state, seat, move, log)
    else:
        site.rating -= 1
        log.append(OfSite.at("power", state.board, move.target, move.site))


def _worm(state: State, seat: int, move: Move, log: list[Event]) -> None:
    board = state.board
    log.append(WormSpread(max(board.rules.mild_worm, board.rules.safe_sites)))
    for rival in board.rivals(seat):
        sites = board.players[rival].sites
        weakest_first = sorted((site.power, index) for index, site in enumerate(sites))
        for _, index in reversed(weakest_first[1:] if board.rules.mild_worm else weakest_first):
            if board.can_spare(board.players[rival], sites[index]):
                _jam(board, rival, index, log)


def _congress(state: State, seat: int, move: Move, log: list[Event]) -> None:
    _draw_site(state, seat, log)


def _childhood(state: State, seat: int, move: Move, log: list[Event]) -> None:
    if state.board.rules.punchy:
        _draw_site(state, seat, log)
    for drawer in state.board.clockwise(seat):
        while state.site_deck and len(state.board.players[drawer].sites) < 3:
            _draw_site(state, drawer, log)


def _mark_skip(state: State, seat: int, move: Move, log: list[Event]) -> None:
    state.board.players[move.target].skip = True
    log.append(OfPlayer("will skip", move.target))


def _flamewar(state: State, seat: int, move: Move, log: list[Event]) -> None:
    _mark_skip(state, seat, move, log)
    if move.target in state.board.thread:
        end_thread(state.board)
        log.append(OfTable("thread burns"))


def _tnhd(state: State, seat: int, move: Move, log: list[Event]) -> None:
    for holder in state.board.holders("jargon"):
        while "jargon" in state.board.players[holder].table:
            discard_from_table(state.board, holder, "jargon")


def _lay(state: State, seat: int, move: Move, log: list[Event]) -> None:
    board = state.board
    holder = move.subject(seat)
    board.players[holder].table.append(move.card)
    if move.card in ("bot", "bunny") and board.rules.fade:
        board.players[holder].counters[move.card] = board.rules.fade
    log.append(OfCard("laid", holder, move.card))


def _moose(state: State, seat: int, move: Move, log: list[Event]) -> None:
    _lay(state, seat, move, log)
    for holder in state.board.holders("bot"):
        discard_from_table(state.board, holder, "bot")
        log.append(OfCard("fades", holder, "bot"))


def _rant(state: State, seat: int, move: Move, log: list[Event]) -> None:
    board = state.board
    board.players[seat].table.append("rant")
    board.thread.append(seat)
    board.rants += 1
    log.append(Ranted(board.thread[0], len(board.thread)))


def _archive(state: State, seat: int, move: Move, log: list[Event]) -> None:
    player = state.board.players[seat]
    state.board.players[move.target].pile.remove(move.choice)
    player.sites[move.site].archived = move.choice
    log.append(Archived(seat, move.choice, player.site_name(move.site)))


def _super(state: State, seat: int, move: Move, log: list[Event]) -> None:
    state.board.players[move.target].sites[move.site].super = True
    log.append(OfSite.at("super", state.board, move.target, move.site))


def _t1(state: State, seat: int, move: Move, log: list[Event]) -> None:
    state.board.players[move.target].sites[move.site].t1 = True
    log.append(OfSite.at("power", state.board, move.target, move.site))


# Cards that go to the discard pile. Those not listed only change cred, or are answers.
_PASSING: dict[str, Effect] = {
    "worm": _worm,
    "flaw": show_hand,
    "congress": _congress,
    "spam": _jam_site,
    "gifs": _jam_site,
    "lawyers": _remove_site,
    "flamewar": _flamewar,
    "childhood": _childhood,
    "hot": _hot,
    "punk": _mark_skip,
    "tnhd": _tnhd,
}

# Cards that stay on a table or a site.
_STAYING: dict[str, Effect] = {
    "moose": _moose,
    "risks": _lay,
    "bot": _lay,
    "bunny": _lay,
    "pgp": _lay,
    "jargon": _lay,
    "freeware": _lay,
    "rant": _rant,
    "archive": _archive,
    "super": _super,
    "t1": _t1,
}
