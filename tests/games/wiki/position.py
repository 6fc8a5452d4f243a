"""Positions for the rules tests, played in a short notation.

Unless a test changes it, it is round 5, everyone is a User with no strikes, and hands and decks are
empty. `Table.begin` then starts Ann's turn. Decks are written top first. Piles are #1, #2 and so
on, oldest first. A move is `end`, an editor's code, `new`, `run #1`, `request #1`, `offer #1`,
`revert #1`, `dig #1`, `yes`, `no`, or a vandal and its target, such as `main #1`.

The rules are `as-written` unless a test says otherwise, so that one turn can show a whole rule.
"""

import pytest

from bot.moves.menu import Menu
from games.api.chance import Chance, QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import PRESETS, resolve
from games.api.text import Mark as Style
from games.api.text import render
from games.wiki import GAME
from games.wiki.rules.articles import rescore
from games.wiki.rules.cards import MAIN, ORDER, RANKS, in_order
from games.wiki.rules.options import rules_of
from games.wiki.rules.state import Board, Holding, Mark, Pile, Player, State
from games.wiki.rules.topics import topic
from games.wiki.rules.turns import begin_turn
from games.wiki.ui.steps import WARNING

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
both_rules = pytest.mark.parametrize("rules", PRESETS)


def plain(text, names=NAMES):
    def name(seat):
        return names[int(seat)]

    return render(text, {Style.SEAT: name, Style.CALL: name})


def position(players=2, options="as-written", round=5):
    """The table and then each of its seats."""
    rules = rules_of(resolve(GAME.options, options))
    seats = list(range(players))
    board = Board(rules, [Player() for _ in seats], seats, starter=0, first_topic=0, round=round)
    table = Table(State(board, [Holding((), []) for _ in seats]))
    return table, *table.seats


def dealt(players, options="", seed=0, entrants=None):
    setup = Setup(entrants or [Entrant()] * players, resolve(GAME.options, options))
    return GAME.engine.deal(setup, QuickChance(seed))[0]


def decisions(state, chance, choose=None):
    """Plays a game out, at random unless told how. Yields each seat's options before it chooses."""
    while waiting := GAME.engine.waiting(state):
        seat = next(iter(waiting))
        view, moves = GAME.engine.view(state, seat), GAME.engine.legal(state, seat)
        yield view, moves
        move = choose(view, moves, chance) if choose else chance.pick(moves)
        GAME.engine.apply(state, seat, move, chance)


class Dice(Chance):
    """Rolls what it is given, and fails if asked for more."""

    def __init__(self, *faces):
        self.left = list(faces)

    def below(self, limit):
        assert limit == 6
        return self.left.pop(0) - 1


class Table:
    def __init__(self, state):
        self.state, self.board = state, state.board
        self.seats = [Seat(self, number) for number in range(len(state.holdings))]
        self.events = []  # of the last move

    def pile(self, top, *owners, mark=None):
        """The last owner placed the top card. A mark is a seat and the code of its vandal."""
        name = topic(0, self.board.piles_started)
        self.board.piles_started += 1
        pile = Pile(name, [owner.number for owner in owners], ORDER[top] + 1, owners[-1].number)
        if pile.shared:
            pile.percent = self.board.rules.shared_percent
        if mark:
            pile.mark = Mark(mark[0].number, MAIN if mark[1] == "main" else mark[1])
        self.board.piles[name] = pile
        rescore(self.board, [])
        return pile

    def begin(self, dice=()):
        self.events = []
        begin_turn(self.state, 0, Dice(*dice), self.events)

    def apply(self, seat, move, *faces):
        dice = Dice(*faces)
        self.events = GAME.engine.apply(self.state, seat.number, move, dice)
        assert not dice.left

    def skip_round(self):
        """Everyone ends their turn, until it is the same player's again."""
        for _ in self.board.still_in:
            self.seats[self.board.active].play("end")

    @property
    def scores(self):
        return [player.score for player in self.board.players]

    @property
    def places(self):
        assert not GAME.engine.waiting(self.state)
        return GAME.engine.placings(self.state)

    @property
    def waiting(self):
        return [self.seats[number] for number in GAME.engine.waiting(self.state)]

    def told(self, seat=None):
        """What the last move said to the channel, or else to one seat alone."""
        lines = GAME.ui.narrate(self.events)
        return " ".join(plain(line.text) for line in lines if line.seat == (seat and seat.number))


class Seat:
    def __init__(self, table, number):
        self.table, self.number = table, number
        self.holding = table.state.holdings[number]

    def __repr__(self):
        return NAMES[self.number]

    def has(self, hand="", deck="", rank="user", rogues="", **facts):
        self.holding.hand, self.holding.deck = hand.split(), deck.split()[::-1]
        self.holding.deck_list = tuple(in_order(hand.split() + deck.split()))
        self.player.rank, self.player.rogues = [r.code for r in RANKS].index(rank), rogues.split()
        for name, value in facts.items():
            setattr(self.player, name, value)

    @property
    def player(self):
        return self.table.board.players[self.number]

    @property
    def view(self):
        return GAME.engine.view(self.table.state, self.number)

    @property
    def moves(self):
        return GAME.engine.legal(self.table.state, self.number)

    @property
    def hand(self):
        return " ".join(in_order(self.holding.hand))

    @property
    def deck(self):
        return " ".join(self.holding.deck[::-1])

    @property
    def rank(self):
        return RANKS[self.player.rank].code

    @property
    def menu(self):
        return Menu((GAME.ui.offer(self.view, move), move) for move in self.moves)

    @property
    def options(self):
        """Every legal move. `!` stands for the strike warning."""
        return {self._written(move) + self._annotation(move) for move in self.moves}

    def can(self, words):
        return words in map(self._written, self.moves)

    def move(self, words):
        (move,) = [move for move in self.moves if self._written(move) == words]
        return move

    def play(self, words, dice=()):
        for each in words.split(", "):
            self.table.apply(self, self.move(each), *dice)

    def picks(self, words, among, dice=()):
        """Play a move, having checked the whole list that it is picked from."""
        assert self.options == set(among.split(", ")), self.options
        self.play(words, dice)

    def leaves(self):
        self.table.apply(self, GAME.engine.leave)

    def _written(self, move):
        if not move.topic:
            return {"run": "new", "editor": move.card}.get(move.verb, move.verb)
        number = next(n for n in range(200) if topic(0, n) == move.topic) + 1
        vandal = "main" if move.card == MAIN else move.card
        return f"{vandal if move.verb == 'vandalize' else move.verb} #{number}"

    def _annotation(self, move):
        return " !" * (WARNING in GAME.ui.offer(self.view, move).steps[-1].effect)
