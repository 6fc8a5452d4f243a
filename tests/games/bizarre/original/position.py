"""Positions for the rules tests, with dice that fall as they are told to.

`position("30/5 24/2")` has A on square 30 with 5 clue and B on 24 with 2, and A is to play.
Moves are checked for legality, and must use exactly the dice that they are given.
"""

from games import bizarre
from games.api.chance import Chance, QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.api.text import Mark, render
from games.bizarre.original.rules import turns
from games.bizarre.original.rules.dice import FACES
from games.bizarre.original.rules.state import Move

GAME = bizarre.GAME.original
A, B, C, D = range(4)
NAMES = "ABCDEFGHIJ"
AS_WRITTEN = resolve(GAME.options, "as-written")


class LoadedDice(Chance):
    def __init__(self, faces, throws):
        self.faces, self.throws = faces, list(throws)

    def below(self, limit):
        assert limit == len(self.faces)
        return self.faces.index(self.throws.pop(0))

    def shuffle(self, items):
        items.reverse()


def plain(text):
    names = {Mark.SEAT: lambda seat: NAMES[int(seat)], Mark.CALL: lambda s: f"@{NAMES[int(s)]}"}
    return render(text, names)


class Game:
    def __init__(self, state, events=()):
        self.state, self.board, self.players = state, state.board, state.board.players
        self.lines = GAME.ui.narrate(events)

    def __str__(self):
        return " ".join(f"{player.square}/{player.clue}" for player in self.players)

    @property
    def asked(self):
        """The seat that is waited for, and the kind of question."""
        return next(
            ((seat, ask.kind) for seat, ask in GAME.engine.waiting(self.state).items()), None
        )

    @property
    def ask(self):
        return GAME.engine.waiting(self.state)[self.board.active]

    @property
    def view(self):
        return GAME.engine.view(self.state, self.board.active)

    @property
    def moves(self):
        return GAME.engine.legal(self.state, self.board.active)

    @property
    def options(self):
        """The menu, as it could be typed: `roll`, `buy1`, `flame B`."""
        return [self._typed(move) for move in self.moves]

    @property
    def told(self):
        """What the table heard of the last move."""
        return " ".join(plain(line.text) for line in self.lines)

    @property
    def places(self):
        assert self.asked is None
        return GAME.engine.placings(self.state)

    def play(self, option, *dice):
        return self.apply(self.board.active, self.moves[self.options.index(option)], *dice)

    def roll(self, *dice):
        return self.play("roll", *dice)

    def leave(self, seat, *dice):
        assert seat in GAME.engine.still_in(self.state)
        return self.apply(seat, Move("leave"), *dice)

    def apply(self, seat, move, *dice):
        chance = LoadedDice(FACES[self.board.rules.dice], dice)
        self.lines = GAME.ui.narrate(GAME.engine.apply(self.state, seat, move, chance))
        assert not chance.throws, "some dice were not thrown"
        return self

    def stack(self, key):
        """Put a card on top of its deck."""
        deck = self.state.decks[self.board.card(key).deck]
        deck.append(deck.pop(deck.index(key)))
        return self

    def pass_to(self, seat):
        """Begin this seat's next turn, as if those before it had done nothing."""
        self.board.to_play = self.board.order[self.board.order.index(seat) :]
        turns.begin_next(self.board, [])
        return self

    def _typed(self, move):
        steps = GAME.ui.offer(self.view, move).steps
        return " ".join(plain(step.label) if step.key[0] == "@" else step.key for step in steps)


def dealt(players, options="", *, people=0, dice=None, house=()):
    """A new game, in which the first `people` seats are not computers."""
    entrants = [Entrant(person=seat < people) for seat in range(players)]
    setup = Setup(entrants, resolve(GAME.options, options, AS_WRITTEN), house)
    chance = LoadedDice(FACES[setup.options["dice"]], dice) if dice else QuickChance(0)
    game = Game(*GAME.engine.deal(setup, chance))
    assert not dice or not chance.throws
    return game


def position(places, options="", **more):
    places = places.split()
    throws = [6] + [1] * (len(places) - 1)
    game = dealt(len(places), options, **more).play("wait", *throws)
    for player, place in zip(game.players, places, strict=True):
        player.square, player.clue = map(int, place.split("/"))
    return game.pass_to(A)
