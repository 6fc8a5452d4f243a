"""What players look up: the cards, the squares and the race."""

from functools import lru_cache

from games.api.scene import seat_letter
from games.api.text import Text, counted, who
from games.api.ui import CardEntry
from games.bizarre.rules.cards import CARDS, Card, instruction
from games.bizarre.rules.moves import ask
from games.bizarre.rules.options import Rules
from games.bizarre.rules.racing import DECK_OF
from games.bizarre.rules.squares import SIDE, SQUARES, STOPS, ZONES, rank, value_of
from games.bizarre.rules.state import Board, View

_SQUARES_PER_DOT = 3
_FEW = 4  # players who fit on one line, pieces and all


def _card_entry(card: Card) -> CardEntry:
    effect = instruction(card.effect, card.value).capitalize()
    return CardEntry(card.key, card.title, f"{card.key}; {card.deck} card", f"{effect}.", card.text)


def _square_entry(number: int, rules: Rules) -> CardEntry:
    kind, _, story = SQUARES[number]
    value = value_of(number, rules)
    if kind == "clue" or kind == "move":
        effect = instruction(kind, value).capitalize()
    elif kind in DECK_OF:
        effect = f"Draw a {DECK_OF[kind]} card"
    elif kind == "lurk_more":
        effect = f"Stay, or {instruction('move', value)}"
    elif kind == "zone":
        effect = "Every move stops here. Your next roll is one die, not two"
    else:
        effect = "Outflame each rival who is not a lurker to win, or else go back to 72"
    title = f"Square {number} ({STOPS[number]})" if number in STOPS else f"Square {number}"
    side = "" if number in STOPS else f"{rank(number)} side"
    return CardEntry(str(number), title, side, f"{effect}. Somebody {story}.")


@lru_cache(maxsize=16)
def entries(rules: Rules) -> tuple[CardEntry, ...]:
    squares = (_square_entry(number, rules) for number in range(len(SQUARES)))
    return (*squares, *map(_card_entry, CARDS.values()))


def scores(view: View) -> Text:
    board = view.board
    race = ", ".join(
        f"{who(seat)} {board.players[seat].square}/{board.players[seat].clue}"
        for seat in board.order
    )
    return f"Round {max(1, board.round)}. Square/clue: {race}."


def describe(view: View) -> list[Text]:
    """A heading with a picture of the track, and the players in one line or two."""
    board = view.board
    letters = letters_of(board)
    entries = [f"{letter}) {_runner(board, seat)}" for seat, letter in letters.items()]
    entries += [
        f"{who(seat)} {'was blasted' if player.blasted else 'left'}."
        for seat, player in enumerate(board.players)
        if seat not in letters
    ]
    split = len(entries) if len(entries) <= _FEW else (len(entries) + 1) // 2
    lines = [f"{heading(board)} {_track(board, letters)}"]
    return lines + [" ".join(half) for half in (entries[:split], entries[split:]) if half]


def letters_of(board: Board) -> dict[int, str]:
    """Of those still in, the leader first."""
    return {seat: seat_letter(seat) for seat in _leader_first(board)}


def _leader_first(board: Board) -> list[int]:
    players = board.players
    return sorted(board.order, key=lambda seat: (-players[seat].square, -players[seat].clue))


def heading(board: Board) -> Text:
    if board.stage == "ritual":
        return "The pieces are being left alone."
    if board.stage == "over":
        return f"Over after {counted(board.round, 'round')}."
    limit = "" if board.rules.as_written else f" of {board.rules.last_round}"
    return f"Round {board.round}{limit}, {who(board.active)} to {ask(board).verb}."


def _track(board: Board, letters: dict[int, str]) -> str:
    """As in `lurker [..C.....] newbie [.B...A..] cavenewt [........] ...`."""
    cells = [""] * (len(SQUARES) // _SQUARES_PER_DOT)
    for seat, letter in reversed(letters.items()):
        cells[board.players[seat].square // _SQUARES_PER_DOT] += letter
    sides = []
    for zone in ZONES:
        side = cells[zone // _SQUARES_PER_DOT : (zone + SIDE) // _SQUARES_PER_DOT]
        sides.append(f"{rank(zone)} [{''.join(cell or '.' for cell in side)}]")
    return f"{' '.join(sides)} FLAMEWAR"


def _runner(board: Board, seat: int) -> Text:
    player = board.players[seat]
    piece = f" ({player.piece})" if len(board.players) <= _FEW else ""
    misses = f", misses {player.lost_turns}" if player.lost_turns else ""
    return f"{who(seat)}{piece} on {player.square}, {player.clue} clue{misses}."
