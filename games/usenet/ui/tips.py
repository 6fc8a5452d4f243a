"""Each idea of the game, explained at the moment when it first matters."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Tip
from games.usenet.ai.heuristic import JUNK, worth
from games.usenet.rules.paying import guards, one_card_only, surcharge, usable
from games.usenet.rules.state import Move, Settling, View
from games.usenet.ui.prompts import traps

_TIPS = {
    "paying": "Each site pays for one card a turn, if its power covers the [cost].",
    "trap": "End with a site to spare, and your answer is a secret trap.",
    "finish": "The first knockout ends the game, and most cred wins. Strike the last blow only "
    "when you lead.",
    "guard": "OLD FART sends an attack back where it came from, but it needs a site too. End your "
    "turn while one of power 2 or more is still up.",
    "aol": "aol has power 3, and each use costs you 1 cred. It pays only when nothing else can.",
    "sites": "More sites, more cards a turn. Gaining one, or wrecking a rival's, pays all game.",
    "refill": "You refill to 7 each turn, so do not hoard.",
    "discard": "One discard a turn is free. Do it early: your turn ends with your last site.",
    "jam": "A jammed site is back next turn, unrepentant.",
    "one card": "You get one card this turn, however many sites are up. Make it a good one.",
    "surcharge": "While the 'BOT is posting, your cards cost 1 more. The [costs] include that.",
    "september": "In September everyone loses 1 cred, then 2 the next round, then 3. It never "
    "ends, so be ahead.",
    "fart": "You kept a site up, so you may answer. OLD FART gives the loss to its sender, who may "
    "have one too.",
    "debug": "RAPID DEBUGGING SKILL stops this loss, and sends nothing back.",
    "trog": "You kept a site up, so you may answer. TROGLODYTE FLAMER cancels the whole gain.",
    "rant": "A rant pays on a later turn: 1 cred for each ranter, to each ranter. Misery scales.",
    "bluff": "Anyone with a site of power 2 or more up is asked, answer or no answer, so that "
    "rivals cannot tell. Look dangerous, and pass.",
    "vote": "Votes are secret until all are in. The majority decides, and the proposer wins a tie.",
    "take": "The card that you take is yours to play. Only its owner learns which it was.",
}
_ON_SITES = {"congress", "lawyers", "hot", "super"}


def tips(view: View, moves: Sequence[Move]) -> list[Tip]:
    playable = {move.card for move in moves if move.verb == "play"}
    if settling := view.board.settling:
        keys = _in_window(settling, playable) if view.asked else []
    else:
        keys = list(_in_turn(view, moves, playable)) if view.seat == view.board.active else []
    return [Tip(key, _TIPS[key]) for key in keys]


def _in_window(settling: Settling, playable: set[str]) -> list[str]:
    if settling.stage in ("vote", "take"):
        return [settling.stage]
    return sorted(playable) or ["bluff"]


def _in_turn(view: View, moves: Sequence[Move], playable: set[str]) -> Iterator[str]:
    """First the rule that all else rests on, then what will soon be past, then what can wait."""
    board, player = view.board, view.board.players[view.seat]
    yield "paying"
    if traps(view):
        yield "trap"
    elif "fart" in view.hand and guards(player) and player.mode == "ask":
        yield "guard"
    rivals = [board.players[rival].cred for rival in board.rivals(view.seat)]
    if board.rules.sudden_death and len(rivals) > 1 and min(rivals) <= 3:
        yield "finish"
    if one_card_only(board, view.seat):
        yield "one card"
    if any(site.jammed for site in player.sites):
        yield "jam"
    if surcharge(board, view.seat):
        yield "surcharge"
    if 0 < board.rules.september <= board.round + 1:
        yield "september"
    if any(site.id == "aol" and usable(player, site) for site in player.sites):
        yield "aol"
    if playable & _ON_SITES:
        yield "sites"
    if "rant" in playable:
        yield "rant"
    if any(move.verb == "discard" and worth(board)[move.card] < JUNK for move in moves):
        yield "discard"
    if board.rules.refill and player.played:
        yield "refill"
