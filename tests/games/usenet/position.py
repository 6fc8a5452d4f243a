"""Positions for the rules tests, and moves that are checked for legality as they are played.

Unless a test changes it, a position is step 5 of the first seat's turn in round 3, under the
standard rules. Everyone has 10 cred, `windows ask` and the sites mit, netcom and hamp, and only the
first seat's are up. Each hand holds the cards listed and one `risks`, and each deck is 30 more of
them, so that draws do not matter.
"""

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.usenet import GAME
from games.usenet.rules.options import Rules
from games.usenet.rules.state import NOBODY, Board, Move, Player, Site, State


def position(*hands, options="", windows="ask"):
    """The game and then each of its seats, given what each holds."""
    rules = Rules.of(resolve(GAME.options, options))
    seats = list(range(len(hands)))
    players = [Player(10, _sites("mit netcom hamp", up=seat == 0), mode=windows) for seat in seats]
    board = Board(rules, players, seats, round=3, turn=2 * len(seats) + 1, active=0, step="moves")
    held = [[*hand.split(), "risks"] for hand in hands]
    game = Game(State(board, held, [["risks"] * 30 for _ in seats], ["netcom"] * 6))
    return game, *game.seats


def guarded(*hands, **how):
    """A position in which every site is up, so that everyone can answer."""
    game, *seats = position(*hands, **how)
    for seat in seats:
        seat.has_up("mit netcom hamp")
    return game, *seats


def dealt(players, options="", seed=0):
    """The same for a real deal."""
    state, _ = GAME.engine.deal(
        Setup([Entrant()] * players, resolve(GAME.options, options)), QuickChance(seed)
    )
    game = Game(state)
    return game, *game.seats


def _sites(ids, up):
    return [Site.new(site_id, up=up) for site_id in ids.split()]


class Game:
    def __init__(self, state):
        self.state, self.board = state, state.board
        self.seats = [Seat(self, number) for number in range(len(state.hands))]
        self.events = []  # of the last move
        self._chance = QuickChance(0)

    def apply(self, seat, move):
        self.events = GAME.engine.apply(self.state, seat.number, move, self._chance)

    def stack_sites(self, ids):
        """Replace the site deck, top card first."""
        self.state.site_deck[:] = reversed(ids.split())

    def all_pass(self):
        """Pass in the open window, and in any that follow it."""
        while self.asked:
            self.asked[0].passes()

    def go_to(self, seat, round):
        """Pass and end turns until this seat is asked for a move in this round."""
        while (self.to_move, self.round) != (seat, round):
            assert not self.over and self.round <= round, f"{seat} has no move in round {round}"
            if self.asked:
                self.all_pass()
            else:
                self.to_move.end()

    def end_round(self, round):
        """Jump to the last turn of this round, and end it."""
        last = self.seats[self.board.still_in[-1]]
        self.board.round, self.board.active = round, last.number
        last.end()

    def told(self, seat):
        """What the last move said to this seat alone or, for None, to everyone."""
        number = seat and seat.number
        return " ".join(line.text for line in GAME.ui.narrate(self.events) if line.seat == number)

    @property
    def asked(self):
        """Those whom a window, a vote or a `cracker` waits for."""
        waiting = GAME.engine.waiting(self.state)
        return [self.seats[seat] for seat in sorted(waiting) if waiting[seat].kind != "move"]

    @property
    def to_move(self):
        waiting = GAME.engine.waiting(self.state)
        return next((self.seats[seat] for seat in waiting if waiting[seat].kind == "move"), None)

    @property
    def round(self):
        return self.board.round

    @property
    def over(self):
        return not GAME.engine.waiting(self.state)

    @property
    def creds(self):
        return [seat.cred for seat in self.seats]

    @property
    def places(self):
        assert self.over
        return list(GAME.engine.placings(self.state))

    @property
    def still_in(self):
        return [self.seats[seat] for seat in GAME.engine.still_in(self.state)]

    @property
    def thread(self):
        return [self.seats[seat] for seat in self.board.thread]


class Seat:
    def __init__(self, game, number):
        self.game, self.number = game, number
        self.player = game.board.players[number]
        self.hand, self.deck = game.state.hands[number], game.state.decks[number]

    def __repr__(self):
        return "ABCDEFGH"[self.number]

    # Setting up.

    def has_sites(self, ids, up=True):
        self.player.sites = _sites(ids, up)

    def has_up(self, names):
        """These sites are up, and the others down."""
        for name in self.sites:
            self.site(name).up = name in names.split()
        assert self.up == names.split()

    def has_on_table(self, cards, counters=0):
        for card in cards.split():
            self.player.table.append(card)
            if counters:
                self.player.counters[card] = counters
            if card == "rant":
                self.game.board.thread.append(self.number)

    def has_in_pile(self, cards):
        self.player.pile += cards.split()

    # Moving.

    def play(self, card, target=None, site=None, *, choice="", pay=None):
        move = Move(
            "play",
            card,
            target.number if target else NOBODY,
            target.sites.index(site) if site else NOBODY,
            choice,
        )
        self._make(move, pay)

    def archive(self, card, site, *, pay=None):
        """The rules, and not the player, say which pile the card comes from."""
        host = self.sites.index(site)
        [move] = [m for m in self.plays("archive") if (m.choice, m.site) == (card, host)]
        self._make(move, pay)

    def discard(self, card):
        self._make(Move("discard", card))

    def end(self):
        self._make(Move("end"))

    def passes(self):
        self._make(Move("pass"))

    def vote(self, choice):
        self._make(Move("vote", choice=choice))

    def take(self, card=""):
        self._make(Move("take", card))

    def time_out(self):
        assert self.number in GAME.engine.waiting(self.game.state)
        self.game.apply(self, GAME.engine.default(self.game.state, self.number))

    def set_windows(self, mode):
        assert self in self.game.still_in
        [windows] = GAME.engine.preferences
        self.game.apply(self, windows.moves[mode])

    def leave(self):
        assert self in self.game.still_in and not self.game.over
        self.game.apply(self, GAME.engine.leave)

    def _make(self, move, pay=None):
        assert move in self.legal, f"{self} may not {move}"
        if pay:
            move = GAME.engine.variants(self.game.state, self.number, move)[pay]
        self.game.apply(self, move)

    # Looking.

    @property
    def legal(self):
        return GAME.engine.legal(self.game.state, self.number)

    @property
    def options(self):
        """The cards that can be played, and the verbs of the other moves."""
        return {move.card if move.verb == "play" else move.verb for move in self.legal}

    def plays(self, card):
        return [move for move in self.legal if (move.verb, move.card) == ("play", card)]

    def targets(self, card):
        return [self.game.seats[seat] for seat in sorted({m.target for m in self.plays(card)})]

    def target_sites(self, card, owner):
        return [owner.sites[m.site] for m in self.plays(card) if m.target == owner.number]

    def payers(self, card):
        return set(GAME.engine.variants(self.game.state, self.number, self.plays(card)[0]))

    def site(self, name):
        return self.player.sites[self.sites.index(name)]

    @property
    def sites(self):
        return [self.player.site_name(index) for index in range(len(self.player.sites))]

    @property
    def up(self):
        return [name for name in self.sites if self.site(name).up]

    @property
    def jammed(self):
        return [name for name in self.sites if self.site(name).jammed]

    @property
    def pile(self):
        return sorted(self.player.pile)

    @property
    def table(self):
        return sorted(self.player.table)

    def steps(self, move):
        return GAME.ui.offer(self.view, move).steps

    @property
    def view(self):
        return GAME.engine.view(self.game.state, self.number)

    @property
    def cred(self):
        return self.player.cred

    @cred.setter
    def cred(self, cred):
        self.player.cred = cred
