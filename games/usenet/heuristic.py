"""The `normal` computer player: it puts a price in cred on each move, and takes the best."""

from collections.abc import Sequence

from games.chance import Chance
from games.usenet.cards import CARDS
from games.usenet.paying import payers, usable
from games.usenet.settling import loss_from
from games.usenet.state import NOBODY, Move, View

# What a card is worth beside its printed change of cred, if it is played on a fitting target.
_WORTH = {
    "worm": 2.2,
    "flaw": 0.1,
    "congress": 2.6,
    "spam": 0.9,
    "lawyers": 2.6,
    "cracker": 1.2,
    "flamewar": 2.4,
    "childhood": 0.2,
    "gifs": 0.9,
    "hot": 1.5,
    "fart": 2.0,
    "trog": 1.0,
    "debug": 0.0,
    "moose": 0.3,
    "risks": 0.2,
    "bot": 0.2,
    "bunny": 2.2,
    "archive": 0.4,
    "pgp": 0.4,
    "super": 2.6,
    "t1": 1.1,
    "kabal": 0.8,
    "punk": 0.2,
    "rant": 1.0,
    "tnhd": 0.3,
    "bug": -0.6,
    "fake": 1.0,
}
_KNOCKOUT = 4.0
_JUNK = 0.5  # a card worth less than this is better replaced by a fresh one


def choose(view: View, moves: Sequence[Move], chance: Chance) -> Move:
    scores = [_score(view, move) for move in moves]
    best = max(scores)
    return chance.pick([move for move, score in zip(moves, scores, strict=True) if score == best])


def _worth(card: str) -> float:
    return abs(CARDS[card].cred) + _WORTH.get(card, 0)


def _score(view: View, move: Move) -> float:
    settling = view.board.settling
    match move.verb:
        case "play":
            return _benefit(view, move) - _price(view, move.card)
        case "discard":
            # Before any play, since the turn ends by itself with the last site.
            return 10 - _worth(move.card) if _worth(move.card) < _JUNK else -1
        case "take":
            return _worth(move.card) if move.card else -1
        case "vote" if settling and settling.move:
            wanted = "gain" if settling.move.target == view.seat else "lose"
            return move.choice == wanted
        case _:
            return 0


def _price(view: View, card: str) -> float:
    player = view.board.players[view.seat]
    payer = player.sites[payers(view.board, view.seat, card)[0]]
    price = 0.01 * payer.power
    if payer.id == "aol":
        price += 1.1 if player.cred > 3 else 2.1
    if payer.archived and payer.archived != card:
        price += _worth(payer.archived)
    guards = [site for site in player.sites if usable(player, site) and site.power >= 2]
    if not view.board.settling and "fart" in view.hand and guards == [payer]:
        price += 1.8  # the last site that could pay for an answer
    return price


def _benefit(view: View, move: Move) -> float:
    board, me = view.board, view.seat
    card = CARDS[move.card]
    if settling := board.settling:
        if card.id == "trog":
            return settling.cred[move.target] / max(1, len(board.still_in) - 2)
        if card.id != "rant" and settling.move:
            loss = loss_from(settling.move)
            return 1.6 * loss + _KNOCKOUT * (board.players[me].cred <= loss)
        return 1.5
    match card.id:
        case "kabal":
            wanted = "gain" if move.target == me else "lose"
            return _worth("kabal") - 0.3 * (move.target == me) if move.choice == wanted else -1
        case "punk":
            return 1.3 * _rivalry(view) if move.target != me else -1
        case "fake":
            exposed = [rival for rival in board.rivals(me) if rival not in board.holders("pgp")]
            return sum(_harm(view, rival, 1) for rival in exposed)
        case "tnhd":
            holders = board.holders("jargon")
            return sum(2 if holder == me else -_rivalry(view) for holder in holders)
        case "childhood":
            short = [s for s in board.still_in if len(board.players[s].sites) < 3]
            return sum(2.5 if seat == me else -2 * _rivalry(view) for seat in short)
        case "archive":
            return 0.4 * _worth(move.choice) - board.players[me].sites[move.site].up * 0.1
    if move.target == NOBODY:
        return _worth(card.id)
    if (move.target == me) != (card.aim in ("self", "own site")):
        return -1
    if card.cred:
        return card.cred if card.cred > 0 else _harm(view, move.target, -card.cred)
    return _worth(card.id) * _fit(view, move)


def _rivalry(view: View) -> float:
    """What one rival's loss is worth: less, the more rivals there are to share the benefit."""
    return 0.6 + 0.4 / (len(view.board.still_in) - 1)


def _threat(view: View, rival: int) -> float:
    """1 for the rival with most cred, and less for those behind."""
    players = view.board.players
    leader = max(players[other].cred for other in view.board.rivals(view.seat))
    return 0.5 + 0.5 * players[rival].cred / leader


def _harm(view: View, rival: int, loss: int) -> float:
    player = view.board.players[rival]
    guarded = any(site.up and site.power >= 2 for site in player.sites)
    value = loss * _rivalry(view) * (0.8 if guarded else 1) * _threat(view, rival)
    return value + _KNOCKOUT * (player.cred <= loss)


def _fit(view: View, move: Move) -> float:
    """How good a target this is, about 1 for the best."""
    target = view.board.players[move.target]
    fit = 1.0 if move.target == view.seat else _rivalry(view) * _threat(view, move.target)
    if move.card == "flamewar" and (target.skip or view.seat in view.board.thread):
        return 0
    if move.site == NOBODY:
        return fit
    site = target.sites[move.site]
    if move.card == "t1":
        return 1 / site.power
    if move.card == "hot":
        return fit * (0.4 + 0.6 / site.rating)
    strength = 0.4 + 0.2 * min(site.power, 3) + 0.5 * site.super
    return fit * strength * (0.4 if site.id == "aol" else 1)
