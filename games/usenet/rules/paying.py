"""What a card costs, who is able to play one, and which site pays."""

from games.usenet.rules.decks import ONGOING, cards_under
from games.usenet.rules.effects import down
from games.usenet.rules.events import CredChanged, Event, Played
from games.usenet.rules.state import ARCHIVE, NOBODY, Board, Move, Player, Site, State

ANSWER_POWER = 2
_TAXES, _LIMITS = ONGOING["tax"], ONGOING["one card"]


def surcharge(board: Board, seat: int) -> int:
    for holder in board.still_in:
        if (table := board.players[holder].table) and not _TAXES.isdisjoint(table):
            return int(holder != seat or board.rules.as_written)
    return 0


def cost(board: Board, seat: int, card: str) -> int:
    return cards_under(board.rules)[card].power + surcharge(board, seat)


def usable(player: Player, site: Site) -> bool:
    return site.up and (site.id != "aol" or player.cred > 1)


def guards(player: Player) -> list[Site]:
    """The sites left up that could pay for an answer, if nothing raises its cost."""
    return [site for site in player.sites if usable(player, site) and site.power >= ANSWER_POWER]


def one_card_only(board: Board, seat: int) -> bool:
    opening = board.turn == 1 and seat == board.active
    limited = not _LIMITS.isdisjoint(board.players[seat].table)
    return limited or (opening and not board.rules.as_written)


def reach(board: Board, seat: int) -> int:
    """The highest power of card that the player could pay for now."""
    player = board.players[seat]
    if player.played and one_card_only(board, seat):
        return 0
    best = 0
    for site in player.sites:
        # The engine's hottest loop: most sites are ruled out before any call is made.
        if site.up and (power := site.rating + site.t1) > best and usable(player, site):
            best = power
    return best and best - surcharge(board, seat)


def able(state: State, seat: int, power: int) -> bool:
    """Whether rivals could believe that the player might play a card of this power."""
    board = state.board
    return reach(board, seat) >= power and bool(state.hands[seat] or board.players[seat].archived)


def payers(board: Board, seat: int, card: str) -> list[int]:
    """The sites that could pay for a card, the default first."""
    player = board.players[seat]
    price = cost(board, seat, card)
    ranked = []
    for index, site in enumerate(player.sites):
        if site.up and (power := site.rating + site.t1) >= price and usable(player, site):
            loses_card = site.has_card_to_lose and site is not _host(player, card)
            ranked.append((site.id == "aol", loses_card, power, index))
    ranked.sort()
    return [rank[-1] for rank in ranked]


def pay(state: State, seat: int, move: Move, log: list[Event]) -> None:
    """Take the card from the archive or the hand, and down a site for it."""
    board = state.board
    player = board.players[seat]
    index = payers(board, seat, move.card)[0] if move.payer == NOBODY else move.payer
    if host := _host(player, move.card):
        host.archived = "" if move.card == ARCHIVE else ARCHIVE
    else:
        state.hands[seat].remove(move.card)
    player.played += 1
    log.append(
        Played(seat, move.card, player.site_name(index), move.subject(seat), bool(board.pending))
    )
    site = player.sites[index]
    if site.id == "aol":
        player.cred -= 1
        log.append(CredChanged(seat, player.cred + 1, player.cred, by_aol=True))
    down(board, seat, site, log)


def _host(player: Player, card: str) -> Site | None:
    for site in player.sites:
        if site.archived == card:
            return site
    return None
