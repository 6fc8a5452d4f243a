"""The `normal` computer player: it puts a price in cred on each move, and takes the best."""

from collections.abc import Mapping, Sequence

from games.api.chance import Chance
from games.usenet.rules.card_stages import loss_from, published
from games.usenet.rules.cards import CARDS
from games.usenet.rules.paying import guards, payers
from games.usenet.rules.placings import leader
from games.usenet.rules.state import NOBODY, Board, Move, Settling, View

# What a card is worth beside its printed change of cred, if it is played on a fitting target.
_EFFECTS = {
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
WORTH = {card.id: abs(card.cred) + _EFFECTS.get(card.id, 0) for card in CARDS.values()}
_PUNCHY_WORTH = WORTH | {
    "flaw": 1.1, "childhood": 2.4, "debug": 1.0, "moose": 1.2, "risks": 1.1, "pgp": 1.3,
    "bot": 1.4, "tnhd": 1.8, "bug": 1.1,
}  # fmt: skip
_TWO_EDGED = {"kabal", "punk", "fake", "tnhd", "childhood", "archive"}
_KNOCKOUT = 4.0
_IN_REACH = 3  # cred that a leader can hope to take from a rival in one turn
JUNK = 0.5  # a card worth less than this is better replaced by a fresh one


def worth(board: Board) -> Mapping[str, float]:
    return _PUNCHY_WORTH if board.rules.punchy else WORTH


def choose(view: View, moves: Sequence[Move], chance: Chance) -> Move:
    scores = rate(view, moves)
    best = max(scores)
    return chance.pick([move for move, score in zip(moves, scores, strict=True) if score == best])


def rate(view: View, moves: Sequence[Move]) -> list[float]:
    """What each move is worth, where doing nothing is worth 0."""
    return list(map(_Appraiser(view).score, moves))


class _Appraiser:
    """Prices the moves of one decision, and works out only once what they have in common."""

    def __init__(self, view: View) -> None:
        self.board, self.me, self.hand = view.board, view.seat, view.hand
        self.players = view.board.players
        self.rivals = view.board.rivals(view.seat)
        # What one rival's loss is worth: less, the more rivals there are to share the benefit.
        self.rivalry = 0.6 + 0.4 / len(self.rivals)
        self.top_cred = max([self.players[rival].cred for rival in self.rivals])
        self.archived = self.players[view.seat].archived
        lead = self.players[self.me].cred - self.top_cred
        self.finishing = self.board.rules.sudden_death and lead > 0
        self.worth = worth(view.board)
        self.prices: dict[int | str, float] = {}

    def score(self, move: Move) -> float:
        match move.verb:
            case "play":
                # Cards of one power have one price, unless they are archived.
                kind = move.card if move.card in self.archived else CARDS[move.card].power
                if kind not in self.prices:
                    self.prices[kind] = self.price(move.card)
                return self.benefit(move) - self.prices[kind]
            case "discard":
                # Before any play, since the turn ends by itself with the last site.
                return 10 - self.worth[move.card] if self.worth[move.card] < JUNK else -1
            case "take":
                return self.worth[move.card] if move.card else -1
            case "vote" if (settling := self.board.settling) and settling.move:
                return move.choice == ("gain" if settling.move.target == self.me else "lose")
            case _:
                return 0

    def price(self, card: str) -> float:
        player = self.players[self.me]
        payer = player.sites[payers(self.board, self.me, card)[0]]
        price = 0.01 * payer.power
        if payer.id == "aol":
            price += 1.1 if player.cred > 3 else 2.1
        if payer.archived and payer.archived != card:
            price += self.worth[payer.archived]
        if not self.board.settling and "fart" in self.hand and guards(player) == [payer]:
            price += 1.8  # the last site that could pay for an answer
        return price

    def benefit(self, move: Move) -> float:
        if self.board.settling:
            return self.answer(move, self.board.settling)
        card = self.board.rules.cards[move.card]
        if card.id in _TWO_EDGED:
            return self.two_edged(move)
        if move.target == NOBODY:
            return self.worth[card.id]
        if (move.target == self.me) != (card.aim in ("self", "own site")):
            return -1
        if card.cred:
            return (
                card.cred if card.cred > 0 else self.harm(move.target, loss_from(self.board, move))
            )
        return self.worth[card.id] * self.fit(move)

    def answer(self, move: Move, settling: Settling) -> float:
        if move.card == "trog":
            return settling.cred[move.target] / max(1, len(self.rivals) - 1)
        if move.card != "rant" and settling.move:
            loss = loss_from(self.board, settling.move)
            return 1.6 * loss + _KNOCKOUT * (self.players[self.me].cred <= loss)
        return 1.5

    def two_edged(self, move: Move) -> float:
        """A card whose worth depends on whom it reaches."""
        board, me = self.board, self.me
        match move.card:
            case "kabal":
                wanted = "gain" if move.target == me else "lose"
                return (
                    self.worth["kabal"] - 0.3 * (move.target == me) if move.choice == wanted else -1
                )
            case "punk":
                return 1.3 * self.rivalry if move.target != me else -1
            case "fake":
                safe = board.holders("pgp")
                return sum(self.harm(rival, 1) for rival in self.rivals if rival not in safe)
            case "tnhd":
                return sum(2 if seat == me else -self.rivalry for seat in published(board, me))
            case "childhood":
                short = [
                    seat
                    for seat in board.still_in
                    if len(self.players[seat].sites) < 3 or (seat == me and board.rules.punchy)
                ]
                return sum(2.5 if seat == me else -2 * self.rivalry for seat in short)
            case _:  # archive
                return 0.4 * self.worth[move.choice] - self.players[me].sites[move.site].up * 0.1

    def threat(self, rival: int) -> float:
        """1 for the rival with most cred, and less for those behind."""
        return 0.5 + 0.5 * self.players[rival].cred / self.top_cred

    def harm(self, rival: int, loss: int) -> float:
        player = self.players[rival]
        value = loss * self.rivalry * (0.8 if guards(player) else 1) * self.threat(rival)
        if self.finishing and player.cred <= _IN_REACH:
            value += loss / player.cred
        if player.cred > loss:
            return value
        return value + _KNOCKOUT if self.gains_by_knockout(rival) else -_KNOCKOUT

    def gains_by_knockout(self, rival: int) -> bool:
        """Under sudden death it hands the game to the leader."""
        return not self.board.rules.sudden_death or leader(self.board, without=rival) == self.me

    def fit(self, move: Move) -> float:
        """How good a target this is, about 1 for the best."""
        target = self.players[move.target]
        fit = 1.0 if move.target == self.me else self.rivalry * self.threat(move.target)
        if move.card == "flamewar" and (target.skip or self.me in self.board.thread):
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
