"""Each idea of the game, explained at the moment when it first matters."""

from collections.abc import Iterator, Sequence

from games.api.teaching import Tip
from games.usenet.rules.decks import cards_under
from games.usenet.rules.options import IN_REACH
from games.usenet.rules.paying import one_card_only, surcharge, usable
from games.usenet.rules.state import Move, View
from games.usenet.ui.offers import guarded_by, traps

_TIPS = {
    "paying": "Each site pays for one card a turn, if its power covers the [cost].",
    "trap": "End with a site to spare, and your answer is a secret trap.",
    "finish": "The first knockout ends the game, and most cred wins. Strike the last blow only "
    "when you lead.",
    "guard": "OLD FART sends an attack back where it came from, but it needs a site too. End your "
    "turn while one of power 2 or more is still up.",
    "aol": "aol has power 3, and each use costs you 1 cred. It pays only when nothing else can.",
    "refill": "You refill to 7 each turn, so do not hoard.",
    "discard": "One discard a turn is free. Do it early: your turn ends with your last site.",
    "jam": "A jammed site is back next turn, unrepentant.",
    "one card": "You get one card this turn, however many sites are up. Make it a good one.",
    "surcharge": "While the 'BOT is posting, your cards cost 1 more. The [costs] include that.",
    "september": "In September everyone loses 1 cred, then 2 the next round, then 3. It never "
    "ends, so be ahead.",
    "bluff": "Anyone with a site of power 2 or more up is asked, answer or no answer, so that "
    "rivals cannot tell. Look dangerous, and pass.",
    "vote": "Votes are secret until all are in. The majority decides, and the proposer wins a tie.",
    "take": "The card that you take is yours to play. Only its owner learns which it was.",
}


def tips(view: View, moves: Sequence[Move]) -> list[Tip]:
    """First the rule that all else rests on, then what will soon be past, then what can wait."""
    board, cards = view.board, cards_under(view.board.rules)
    playable = {move.card for move in moves if move.verb == "play"}
    on_cards = [*dict.fromkeys(c.tip for c in cards.values() if c.tip and c.id in playable)]
    if board.pending and view.asked:
        if board.pending.stage in ("vote", "take"):
            return [_tip(board.pending.stage)]
        return on_cards if playable else [_tip("bluff")]
    if board.pending or view.seat != board.active:
        return []
    due = [*map(_tip, _on_position(view)), *on_cards]
    discards = {move.card for move in moves if move.verb == "discard"}
    if any(cards[card].aim != "answer" for card in discards - playable):
        due.append(_tip("discard"))
    if board.players[view.seat].played and not board.rules.as_written:
        due.append(_tip("refill"))
    return due


def _tip(key: str) -> Tip:
    return Tip(key, _TIPS[key])


def _on_position(view: View) -> Iterator[str]:
    board, player = view.board, view.board.players[view.seat]
    yield "paying"
    if traps(view):
        yield "trap"
    elif guarded_by(view):
        yield "guard"
    rivals = [board.players[rival].cred for rival in board.rivals(view.seat)]
    if board.rules.sudden_death and len(rivals) > 1 and min(rivals) <= IN_REACH:
        yield "finish"
    if one_card_only(board, view.seat):
        yield "one card"
    if any(site.jammed for site in player.sites):
        yield "jam"
    if surcharge(board, view.seat):
        yield "surcharge"
    if board.rules.september_loss(board.round + 1):
        yield "september"
    if any(site.id == "aol" and usable(player, site) for site in player.sites):
        yield "aol"
