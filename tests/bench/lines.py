"""IRC: the lines that a move costs, over whole games."""

from adapters.irc.budget import cost
from games.registry import GAMES
from tests.bench.party import Party, open_party
from tests.bench.report import Row
from tests.support.servers import ngircd

LEAST_MOVES = 2000
_MOST_COMMANDS = 5000  # in one game
_HABITS = {"whole moves": Party.whole_move, "`play 1`": Party.first_option}


def measure(folder):
    with ngircd() as port:
        for game in GAMES.values():
            for habit, choose in _HABITS.items():
                with open_party(game, port, folder) as party:
                    while (moves := party.stored_moves()) < LEAST_MOVES:
                        _play_game(party, choose)
                yield from _rows(f"{game.name}, {habit}", party.room, moves)


def _play_game(party, choose):
    table = party.deal()
    for _ in range(_MOST_COMMANDS):
        nick, text = choose(party, table)
        party.type(nick, text)
        if choose is Party.whole_move:
            party.check_moved(table, text)
        if (table := party.table()) is None:
            return
    raise RuntimeError(f"{party.game.name} did not end: {party.room.said[-3:]}")


def _rows(case, room, moves):
    public = sum(line.target == room.channel for line in room.said)
    tokens = sum(cost(f"{line.verb} {line.target} :{line.text}") for line in room.said)
    yield Row(f"IRC lines a move, channel: {case}", public / moves, goal=("<=", 1))
    yield Row(f"IRC lines a move, in all: {case}", len(room.said) / moves, goal=("<=", 2))
    yield Row(f"IRC budget tokens a move: {case}", tokens / moves)
