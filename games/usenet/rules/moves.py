"""Who must decide, what they may do, and what is done for them if they say nothing."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from games.api.engine import Ask
from games.usenet.rules.card import Card
from games.usenet.rules.card_stages import shielded
from games.usenet.rules.decks import AS_WRITTEN, CARDS, RETURNS, cards_under, under
from games.usenet.rules.paying import payers, reach
from games.usenet.rules.sites import SITE_DECK
from games.usenet.rules.state import ARCHIVE, NOBODY, Board, Move, Pending, State, View

END, PASS, LAPSE, TAKE_NOTHING = Move("end"), Move("pass"), Move("lapse"), Move("take")
VOTES = {choice: Move("vote", choice=choice) for choice in ("gain", "lose", "abstain")}
_DISCARDS = {card: Move("discard", card) for card in CARDS}
ANSWERS = {
    window: [card.id for card in CARDS.values() if window in card.answers]
    for window in ("loss", "return", "gain", "rant")
}

_MOVE = Ask("move", "turn", "play")
_MOVE_IF_ANY = _MOVE._replace(skippable=True)
_ANSWER = Ask("answer", "response", "answer")
_ASKS = {"vote": Ask("vote", "response", "vote"), "take": Ask("take", "turn", "choose a card")}


def waiting(state: State) -> dict[int, Ask]:
    board = state.board
    if board.over:
        return {}
    if board.pending is None:
        asks = board.players[board.active].mode == "ask"
        return {board.active: _MOVE if asks or board.rules.as_written else _MOVE_IF_ANY}
    ask = _ASKS.get(board.pending.stage, _ANSWER)
    return {seat: ask for seat in board.pending.asked if seat not in state.answers}


def legal(state: State, seat: int) -> list[Move]:
    board = state.board
    if board.over or seat not in board.still_in:
        return []
    if board.pending:
        asked = seat in board.pending.asked and seat not in state.answers
        return _answers(state, board.pending, seat) if asked else []
    if seat != board.active:
        if not board.rules.as_written:
            return []
        return [move for move in _plays(state, seat) if CARDS[move.card].kind != "attack"]
    moves = _plays(state, seat)
    if not (board.rules.as_written or board.discarded):
        moves += map(_DISCARDS.__getitem__, dict.fromkeys(state.hands[seat]))
    moves.append(END)
    return moves


def variants(state: State, seat: int, move: Move) -> dict[str, Move]:
    """The same play, paid for by each site that could."""
    if move.verb != "play":
        return {}
    name = state.board.players[seat].site_name
    return {name(site): replace(move, payer=site) for site in payers(state.board, seat, move.card)}


def default(state: State, seat: int) -> Move:
    pending = state.board.pending
    if pending is None:
        return END
    target = pending.move.target if pending.move else NOBODY
    if pending.stage == "vote":
        return VOTES["gain" if seat == target else "abstain"]
    if pending.stage == "take":
        held = [card for card in CARDS.values() if card.id in state.hands[target]]
        return Move("take", max(held, key=lambda card: card.power).id)
    return LAPSE


def standing_answer(state: State, pending: Pending, seat: int) -> Move | None:
    """The answer of a player for whom nobody waits, or None if they are to be asked."""
    board = state.board
    player = board.players[seat]
    votes = pending.stage == "vote" and player.mode == "auto" and not board.rules.as_written
    if not player.leaving and (player.mode == "ask" or pending.stage == "take" or votes):
        return None
    if pending.stage in ("vote", "take"):
        return default(state, seat)
    if player.leaving or player.mode == "never":
        return PASS
    if not (answers := _answers(state, pending, seat)[:-1]):
        return PASS
    ready = ready_answers(board, seat, _held(state, seat))
    wanted = [move for move in answers if move.card in ready]
    if pending.stage == "gain":
        wanted.sort(key=lambda trog: -board.players[trog.target].cred)
    return wanted[0] if wanted else PASS


def ready_answers(board: Board, seat: int, held: Iterable[str]) -> list[str]:
    """Those of these cards that would fire by themselves, if their moment came now."""
    sites, ready = board.players[seat].sites, {}
    for card in (
        ANSWERS["loss"] + ANSWERS["gain"] + ([] if board.rules.three_rants else ANSWERS["rant"])
    ):
        if card in held:
            ready[card] = [n for n in payers(board, seat, card) if sites[n].id != "aol"]
    if not board.rules.as_written:
        for card, free_sites in ready.items():
            if card in RETURNS and len(free_sites) == 1:
                return [card]  # the best of them keeps the last site for itself
    return [card for card, free_sites in ready.items() if free_sites]


def is_banned(board: Board, card: Card) -> bool:
    return card.tag == "spam" and bool(under(board, "no spam"))


def has_target(view: View, card: Card) -> bool:
    """Whether the card could be played in a turn, if a site could pay for it."""
    board = view.board
    # A card's needs rest on what everyone can see, so blanks can stand for the hidden cards.
    drawn = sum(len(player.sites) for player in board.players) + len(board.removed_sites)
    site_deck = [""] * (len(SITE_DECK) * len(board.players) - drawn)
    state = State(board, [[""] * size for size in view.hand_sizes], [], site_deck)
    aimed = _aimed(board.rules.as_written, view.seat, tuple(board.still_in), card.power)
    return bool(_allowed(state, view.seat, card, aimed[card.id][1]))


def _held(state: State, seat: int) -> Iterable[str]:
    """Each different card in the hand or archived."""
    held = dict.fromkeys(state.hands[seat])
    for site in state.board.players[seat].sites:
        if site.archived:
            held[site.archived] = None
    return held


def _answers(state: State, pending: Pending, seat: int) -> list[Move]:
    if pending.stage == "vote":
        return list(VOTES.values())
    if pending.stage == "take" and pending.move:
        hand = sorted(set(state.hands[pending.move.target]))
        return [*(Move("take", card) for card in hand), TAKE_NOTHING]
    held, cards, moves = _held(state, seat), cards_under(state.board.rules), []
    if not (answers := [cards[card] for card in ANSWERS[pending.stage] if card in held]):
        return [PASS]
    targets = sorted(pending.cred.keys() - {seat}) if pending.stage == "gain" else [NOBODY]
    # One that seldom has a use comes first, so that it is the one to fire by itself.
    answers.sort(key=lambda card: not card.need)
    for card in answers:
        if card.power <= reach(state.board, seat):
            moves += _allowed(state, seat, card, [Move("play", card.id, each) for each in targets])
    return [*moves, PASS]


def _plays(state: State, seat: int) -> list[Move]:
    board = state.board
    aimed = _aimed(board.rules.as_written, seat, tuple(board.still_in), reach(board, seat))
    moves: list[Move] = []
    for held in _held(state, seat):
        if held in aimed:
            card, plays, is_plain = aimed[held]
            moves += plays if is_plain else _allowed(state, seat, card, plays)
    return moves


@lru_cache(maxsize=512)
def _aimed(
    as_written: bool, seat: int, still_in: tuple[int, ...], power: int
) -> dict[str, tuple[Card, list[Move], bool]]:
    """Each card up to this power, its plays on every target, and whether they are always legal."""
    rivals, aimed = [other for other in still_in if other != seat], {}
    for card in (AS_WRITTEN if as_written else CARDS).values():
        if card.aim != "answer" and card.power <= power:
            plays = [
                Move("play", card.id, target, choice=vote)
                for target in _targets(card, seat, rivals, as_written)
                for vote in (("lose", "gain") if card.opens == "vote" else ("",))
            ]
            aimed[card.id] = card, plays, not (card.need or card.tag or card.on_site)
    return aimed


def _targets(card: Card, seat: int, rivals: list[int], as_written: bool) -> list[int]:
    if card.aim == "nobody":
        return [NOBODY]
    if card.aim == "anyone" or (as_written and not card.fixed_aim):
        return [seat, *rivals] if card.helps else [*rivals, seat]
    return [seat] if card.helps else rivals


def _allowed(state: State, seat: int, card: Card, moves: list[Move]) -> list[Move]:
    """Those plays of a card whose conditions hold, with a site chosen where it needs one."""
    # This runs for most hands, and plain loops are quicker than comprehensions.
    board, need = state.board, card.need
    if card.tag and is_banned(board, card):
        return []
    if card.aim == "discard pile":
        moves = _from_piles(board, seat, card)
    elif card.on_site:
        targets, moves = moves, []
        for move in targets:
            for index in range(len(board.players[move.target].sites)):
                moves.append(Move("play", card.id, move.target, index))
    safe, allowed = shielded(board, card) if card.tag else [], []
    for move in moves:
        if move.target not in safe and (not need or need.is_met(state, seat, move)):
            allowed.append(move)
    return allowed


def _from_piles(board: Board, seat: int, card: Card) -> list[Move]:
    """A play for each of the player's sites with each discard, from the first pile that has it."""
    found_in: dict[str, int] = {}
    for owner in board.clockwise(seat):
        for discard in board.players[owner].pile:
            found_in.setdefault(discard, owner)
    found_in.pop(ARCHIVE, None)
    return [
        Move("play", card.id, owner, index, discard)
        for index in range(len(board.players[seat].sites))
        for discard, owner in found_in.items()
    ]
