"""What players look up: the rules in brief, the cards, the squares and the race."""

from string import ascii_uppercase

from games.api.text import Text, counted, typed, who
from games.api.ui import CardEntry
from games.bizarre.rules.cards import CARDS, Card, instruction
from games.bizarre.rules.moves import ASKS, PRICE
from games.bizarre.rules.options import LAST_ROUND
from games.bizarre.rules.racing import DECK_OF
from games.bizarre.rules.squares import FLAMEWAR, SIDE, SQUARES, STOPS, ZONES, rank
from games.bizarre.rules.state import Board, View

SUMMARY = (
    f"Race from square 0 to {FLAMEWAR}, from lurker to oldbie, gathering clue. "
    "Then outflame everybody to become a Respected Oldbie.",
    f"On your turn, {typed('roll')} and obey the square. The Zones (24, 48, 72) stop you, and are "
    "left on one die. Lurkers gain clue from most squares, but may skip to 24.",
    "From 24 on, end a turn on a rival's square and you may flame them. Each adds a die to their "
    "clue: the higher gains both dice in clue, and the other loses as much.",
    f"After a roll, {PRICE} clue buys one more square: past a volcano, say, or onto a victim.",
    f"Square {FLAMEWAR} is the All Out Flamewar: beat each rival who is not a lurker, and you win. "
    "Lose or tie once, and you go back to 72. Newbies who lose there are out.",
)

_SQUARES_PER_DOT = 3
_FEW = 4  # players who fit on one line, pieces and all


def _card_entry(card: Card) -> CardEntry:
    effect = instruction(card.effect, card.value).capitalize()
    return CardEntry(card.key, card.title, f"{card.key}; {card.deck} card", f"{effect}.", card.text)


def _square_entry(number: int) -> CardEntry:
    kind, value, story = SQUARES[number]
    if kind == "clue" or kind == "move":
        effect = instruction(kind, value).capitalize()
    elif kind in DECK_OF:
        effect = f"Draw a {DECK_OF[kind]} card"
    elif kind == "lurk_more":
        effect = f"Stay, or {instruction('move', value)}"
    elif kind == "zone":
        effect = "Every move stops here. Leave on one die"
    else:
        effect = "Outflame each rival who is not a lurker to win, or else go back to 72"
    title = f"Square {number} ({STOPS[number]})" if number in STOPS else f"Square {number}"
    side = "" if number in STOPS else f"{rank(number)} side"
    return CardEntry(str(number), title, side, f"{effect}. Somebody {story}.")


ENTRIES = (*map(_square_entry, range(len(SQUARES))), *map(_card_entry, CARDS.values()))


def scores(view: View) -> Text:
    board = view.board
    race = ", ".join(
        f"{who(seat)} {board.players[seat].square}/{board.players[seat].clue}"
        for seat in _leader_first(board)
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
    return dict(zip(_leader_first(board), ascii_uppercase, strict=False))


def _leader_first(board: Board) -> list[int]:
    players = board.players
    return sorted(board.order, key=lambda seat: (-players[seat].square, -players[seat].clue))


def heading(board: Board) -> Text:
    if board.stage == "ritual":
        return "The pieces are being left alone."
    if board.stage == "over":
        return f"Over after {counted(board.round, 'round')}."
    limit = f" of {board.rules.round_limit}" if 0 < board.rules.round_limit < LAST_ROUND else ""
    return f"Round {board.round}{limit}, {who(board.active)} to {ASKS[board.stage].verb}."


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
