"""The `normal` computer player: it puts a price in cred on each move, and takes the best."""

from collections.abc import Sequence

from games.api.chance import Chance
from games.usenet.rules.card import Card
from games.usenet.rules.card_stages import loss_from, shielded
from games.usenet.rules.decks import RETURNS, cards_under
from games.usenet.rules.options import IN_REACH
from games.usenet.rules.paying import guards, payers
from games.usenet.rules.placings import leader
from games.usenet.rules.state import NOBODY, Move, Pending, View

_KNOCKOUT = 4.0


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
        self.board, self.me = view.board, view.seat
        self.can_return = not RETURNS.isdisjoint(view.hand)
        self.players = view.board.players
        self.rivals = view.board.rivals(view.seat)
        self.rivalry = view.board.rivalry()
        self.top_cred = max([self.players[rival].cred for rival in self.rivals])
        self.archived = self.players[view.seat].archived
        lead = self.players[self.me].cred - self.top_cred
        self.finishing = self.board.rules.sudden_death and lead > 0
        self.cards = cards_under(view.board.rules)
        self.prices: dict[int | str, float] = {}

    def score(self, move: Move) -> float:
        match move.verb:
            case "play":
                # Cards of one power have one price, unless they are archived.
                kind = move.card if move.card in self.archived else self.cards[move.card].power
                if kind not in self.prices:
                    self.prices[kind] = self.price(move.card)
                return self.benefit(move) - self.prices[kind]
            case "take" if move.card:
                return self.cards[move.card].worth
            case "take" | "discard":
                return -1
            case "vote" if (pending := self.board.pending) and pending.move:
                return move.choice == ("gain" if pending.move.target == self.me else "lose")
            case _:
                return 0

    def price(self, card: str) -> float:
        player = self.players[self.me]
        payer = player.sites[payers(self.board, self.me, card)[0]]
        price = 0.01 * payer.power
        if payer.id == "aol":
            price += 1.1 if player.cred > 3 else 2.1
        if payer.archived and payer.archived != card:
            price += self.cards[payer.archived].worth
        if not self.board.pending and self.can_return and guards(player) == [payer]:
            price += 1.8  # the last site that could pay for an answer
        return price

    def benefit(self, move: Move) -> float:
        if self.board.pending:
            return self.answer(move, self.board.pending)
        card = self.cards[move.card]
        if card.value:
            return card.value(self.board, self.me, move)
        if card.cred == -card.worth and move.target in self.rivals:  # a plain attack
            return self.harm(move.target, loss_from(self.board, move))
        if card.opens == "vote":
            mine = move.target == self.me
            return card.worth - 0.3 * mine if move.choice == ("gain" if mine else "lose") else -1
        if card.aim == "discard pile":
            host = self.players[self.me].sites[move.site]
            return 0.4 * self.cards[move.choice].worth - host.up * 0.1
        if card.reaches:
            safe = shielded(self.board, card)
            seats = [seat for seat in card.reaches(self.board, self.me) if seat not in safe]
            return sum(self.change(seat, card.cred) for seat in seats)
        if move.target == NOBODY:
            return card.worth * (card.fit(self.board, self.me, move) if card.fit else 1)
        return self.aimed(card, move)

    def aimed(self, card: Card, move: Move) -> float:
        """The benefit of a play on one player or site."""
        if card.helps != (move.target == self.me):
            return -1
        share = 1 if card.helps else self.rivalry * self.threat(move.target)
        if card.fit:
            share *= card.fit(self.board, self.me, move)
        elif card.on_site:
            site = self.board.site_of(move)
            share *= 0.4 + 0.2 * min(site.power, 3) + 0.5 * site.super
            share *= 0.4 if site.id == "aol" else 1
        value = max(0, card.worth - abs(card.cred)) * share
        if card.cred < 0:
            return value + self.harm(move.target, loss_from(self.board, move))
        return value + card.cred

    def answer(self, move: Move, pending: Pending) -> float:
        if pending.stage == "gain":
            return pending.cred[move.target] / max(1, len(self.rivals) - 1)
        if pending.stage != "rant" and pending.move:
            loss = self.board.loss_to(self.me, loss_from(self.board, pending.move))
            return 1.6 * loss + _KNOCKOUT * (self.players[self.me].cred <= loss)
        return 1.5

    def change(self, seat: int, cred: int) -> float:
        """The benefit of a change in anyone's cred."""
        if seat == self.me:
            return cred
        return self.harm(seat, -cred) if cred < 0 else -self.rivalry * cred / 2

    def threat(self, rival: int) -> float:
        """1 for the rival with most cred, and less for those behind."""
        return 0.5 + 0.5 * self.players[rival].cred / self.top_cred

    def harm(self, rival: int, loss: int) -> float:
        player, loss = self.players[rival], self.board.loss_to(rival, loss)
        value = loss * self.rivalry * (0.8 if guards(player) else 1) * self.threat(rival)
        if self.finishing and player.cred <= IN_REACH:
            value += loss / player.cred
        if player.cred > loss:
            return value
        return value + _KNOCKOUT if self.gains_by_knockout(rival) else -_KNOCKOUT

    def gains_by_knockout(self, rival: int) -> bool:
        """Whether it helps to put this rival out, which may hand the game to the leader."""
        return not self.board.rules.sudden_death or leader(self.board, without=rival) == self.me
