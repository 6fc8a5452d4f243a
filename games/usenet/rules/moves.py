"""Who must decide, what they may do, and what is done for them if they say nothing."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec.structs import replace

from games.api.engine import Ask
from games.usenet.rules.card_stages import published
from games.usenet.rules.cards import CARDS, Card
from games.usenet.rules.paying import payers, reach
from games.usenet.rules.state import NOBODY, Board, Move, Player, Settling, Site, State

END, PASS, LAPSE, TAKE_NOTHING = Move("end"), Move("pass"), Move("lapse"), Move("take")
VOTES = {choice: Move("vote", choice=choice) for choice in ("gain", "lose", "abstain")}
_FART, _DEBUG, _RANT = (Move("play", card) for card in ("fart", "debug", "rant"))
_DISCARDS = {card: Move("discard", card) for card in CARDS}
_SPAM = {card.id for card in CARDS.values() if card.tag == "spam"}
_MOST_POWER = 4  # a `mit` with a `t1`

_MOVE = Ask("move", "turn", "play")
_MOVE_IF_ANY = _MOVE._replace(skippable=True)
_ANSWER = Ask("answer", "response", "answer")
_ASKS = {"vote": Ask("vote", "response", "vote"), "take": Ask("take", "turn", "choose a card")}


def waiting(state: State) -> dict[int, Ask]:
    board = state.board
    if board.over:
        return {}
    if board.settling is None:
        asks = board.players[board.active].mode == "ask"
        return {board.active: _MOVE if asks or not board.rules.traps else _MOVE_IF_ANY}
    ask = _ASKS.get(board.settling.stage, _ANSWER)
    return {seat: ask for seat in board.settling.asked if seat not in state.answers}


def legal(state: State, seat: int) -> list[Move]:
    board = state.board
    if board.over or seat not in board.still_in:
        return []
    if board.settling:
        asked = seat in board.settling.asked and seat not in state.answers
        return _answers(state, board.settling, seat) if asked else []
    if seat != board.active:
        if board.rules.own_turn_events:
            return []
        return [move for move in _plays(state, seat) if CARDS[move.card].kind != "attack"]
    moves = _plays(state, seat)
    if board.rules.discard and not board.discarded:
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
    settling = state.board.settling
    if settling is None:
        return END
    target = settling.move.target if settling.move else NOBODY
    if settling.stage == "vote":
        return VOTES["gain" if seat == target else "abstain"]
    if settling.stage == "take":
        held = [card for card in CARDS.values() if card.id in state.hands[target]]
        return Move("take", max(held, key=lambda card: card.power).id)
    return LAPSE


def standing_answer(state: State, settling: Settling, seat: int) -> Move | None:
    """The answer of a player for whom nobody waits, or None if they are to be asked."""
    board = state.board
    player = board.players[seat]
    votes = settling.stage == "vote" and player.mode == "auto" and board.rules.traps
    if not player.leaving and (player.mode == "ask" or settling.stage == "take" or votes):
        return None
    if settling.stage in ("vote", "take"):
        return default(state, seat)
    if player.leaving or player.mode == "never":
        return PASS
    if not (answers := _answers(state, settling, seat)[:-1]):
        return PASS
    ready = ready_answers(board, seat, _held(state, seat))
    wanted = [move for move in answers if move.card in ready]
    if settling.stage == "gain":
        wanted.sort(key=lambda trog: -board.players[trog.target].cred)
    return wanted[0] if wanted else PASS


def ready_answers(board: Board, seat: int, held: Iterable[str]) -> list[str]:
    """Those of these cards that would fire by themselves, if their moment came now."""
    sites, ready = board.players[seat].sites, {}
    for card in ("fart", "debug", "trog", "rant"):
        if card in held and not (card == "rant" and board.rules.three_rants):
            ready[card] = [n for n in payers(board, seat, card) if sites[n].id != "aol"]
    if board.rules.traps and len(ready.get("fart", ())) == 1:
        return ["fart"]  # the best of them keeps the last site for itself
    return [card for card, free_sites in ready.items() if free_sites]


def _held(state: State, seat: int) -> Iterable[str]:
    """Each different card in the hand or archived."""
    held = dict.fromkeys(state.hands[seat])
    for site in state.board.players[seat].sites:
        if site.archived:
            held[site.archived] = None
    return held


def _answers(state: State, settling: Settling, seat: int) -> list[Move]:
    match settling.stage, settling.move:
        case "vote", _:
            return list(VOTES.values())
        case "take", Move(target=victim):
            return [
                *(Move("take", card) for card in sorted(set(state.hands[victim]))),
                TAKE_NOTHING,
            ]
        case "gain", _:
            gainers = sorted(gainer for gainer in settling.cred if gainer != seat)
            answers = [Move("play", "trog", gainer) for gainer in gainers]
        case "rant", _:
            answers = [_RANT]
        case "loss", _ if state.board.rules.punchy:
            answers = [_FART, _DEBUG]
        case "loss", Move(card="bug"):
            answers = [_DEBUG, _FART]
        case _:
            answers = [_FART]
    held = _held(state, seat)
    if answers := [move for move in answers if move.card in held]:
        power = reach(state.board, seat)
        answers = [move for move in answers if CARDS[move.card].power <= power]
    return [*answers, PASS]


def _plays(state: State, seat: int) -> list[Move]:
    board = state.board
    aimed = _aimed(seat, tuple(board.still_in), board.rules.natural_aim)[reach(board, seat)]
    moves: list[Move] = []
    for card in _held(state, seat):
        if plays := aimed.get(card):
            moves += _allowed(state, seat, card, plays) if card in _FUSSY else plays
    return moves


@lru_cache(maxsize=256)
def _aimed(seat: int, still_in: tuple[int, ...], natural_aim: bool) -> list[dict[str, list[Move]]]:
    """For each reach, the cards within it, each played on every target that its aim allows."""
    rivals = [other for other in still_in if other != seat]
    aimed = {
        card.id: [
            Move("play", card.id, target, choice=vote)
            for target in _targets(card, seat, rivals, natural_aim)
            for vote in (("lose", "gain") if card.id == "kabal" else ("",))
        ]
        for card in CARDS.values()
        if card.aim != "answer"
    }
    return [
        {card: moves for card, moves in aimed.items() if CARDS[card].power <= power}
        for power in range(_MOST_POWER + 1)
    ]


def _targets(card: Card, seat: int, rivals: list[int], natural_aim: bool) -> list[int]:
    if card.aim == "nobody":
        return [NOBODY]
    helps = card.aim in ("self", "own site")
    if card.aim == "anyone" or not (natural_aim or card.fixed_aim):
        return [seat, *rivals] if helps else [*rivals, seat]
    return [seat] if helps else rivals


def _allowed(state: State, seat: int, card: str, moves: list[Move]) -> list[Move]:
    """Those plays of a card whose conditions hold, with a site chosen where it needs one."""
    board = state.board
    if card in _SPAM and board.holders("moose"):
        return []
    if card in _NEEDS:
        return moves if _NEEDS[card](state, seat) else []
    if card == "archive":
        return _archivings(board, seat)
    if card in _TARGET_NEEDS:
        moves = [move for move in moves if _TARGET_NEEDS[card](state, move.target)]
    if card not in _SITE_NEEDS:
        return moves
    fits, on_sites = _SITE_NEEDS[card], []
    for move in moves:
        owner = board.players[move.target]
        for index, site in enumerate(owner.sites):
            if fits(board, owner, site):
                on_sites.append(Move("play", card, move.target, index))
    return on_sites


def _archivings(board: Board, seat: int) -> list[Move]:
    found_in: dict[str, int] = {}
    for owner in board.clockwise(seat):
        for card in board.players[owner].pile:
            found_in.setdefault(card, owner)
    found_in.pop("archive", None)
    free = "archive" if "archive" in board.players[seat].archived else ""  # an empty one is first
    return [
        Move("play", "archive", owner, index, card)
        for index, site in enumerate(board.players[seat].sites)
        if site.archived == free
        for card, owner in found_in.items()
    ]


def _short_of_sites(state: State) -> bool:
    return any(len(state.board.players[seat].sites) < 3 for seat in state.board.still_in)


def _open_hand(state: State, target: int) -> bool:
    return bool(state.hands[target]) and "risks" not in state.board.players[target].table


def _jammable(board: Board, owner: Player, site: Site) -> bool:
    return not site.jammed and board.can_spare(owner, site)


def _removable(board: Board, owner: Player, site: Site) -> bool:
    return (len(owner.sites) > 1 or not board.rules.keep_site) and board.can_spare(owner, site)


def _open_to_lawyers(board: Board, owner: Player, site: Site) -> bool:
    spared = board.rules.mild_lawyers and any(other.power < site.power for other in owner.sites)
    return _removable(board, owner, site) and not spared


_NEEDS: dict[str, Callable[[State, int], bool]] = {
    "congress": lambda state, seat: bool(state.site_deck),
    "childhood": lambda state, seat: (
        bool(state.site_deck) and (state.board.rules.punchy or _short_of_sites(state))
    ),
    "moose": lambda state, seat: not state.board.holders("moose"),
    "bot": lambda state, seat: not state.board.holders("bot"),
    "risks": lambda state, seat: "risks" not in state.board.players[seat].table,
    "pgp": lambda state, seat: "pgp" not in state.board.players[seat].table,
    "rant": lambda state, seat: seat not in state.board.thread,
    "tnhd": lambda state, seat: bool(published(state.board, seat)),
}

_TARGET_NEEDS: dict[str, Callable[[State, int], bool]] = {
    "flaw": _open_hand,
    "cracker": _open_hand,
    "gifs": lambda state, target: "pgp" not in state.board.players[target].table,
    "bunny": lambda state, target: "bunny" not in state.board.players[target].table,
    "bug": lambda state, target: (
        state.board.rules.punchy or "freeware" in state.board.players[target].table
    ),
}

_SITE_NEEDS: dict[str, Callable[[Board, Player, Site], bool]] = {
    "spam": _jammable,
    "gifs": _jammable,
    "lawyers": _open_to_lawyers,
    "hot": lambda board, owner, site: site.rating > 1 or _removable(board, owner, site),
    "super": lambda board, owner, site: not site.super,
    "t1": lambda board, owner, site: not site.t1,
}

_FUSSY = {"archive", *_SPAM, *_NEEDS, *_TARGET_NEEDS, *_SITE_NEEDS}
