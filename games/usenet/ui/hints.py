"""Why a hinted move is worth making. The search may pick any legal move, so each has a reason."""

from games.api.text import Text, who
from games.usenet.rules.card_stages import loss_from
from games.usenet.rules.decks import RETURNS, cards_under
from games.usenet.rules.paying import guards
from games.usenet.rules.state import Move, Pending, View
from games.usenet.ui.offers import guarded_by, traps


def reason(view: View, move: Move) -> Text:
    if view.board.pending:
        return _for_answer(view, move, view.board.pending)
    if move.verb == "play":
        return _for_play(view, move)
    cards = cards_under(view.board.rules)
    if move.verb == "discard":
        return "A discard is free, and makes room for a fresh card."
    if ready := traps(view):
        return f"It leaves your {cards[ready[0]].title} as a trap."
    if card := guarded_by(view):
        return f"It keeps a site up to pay for your {cards[card].title}."
    return "Nothing else that you can pay for is worth playing now."


def _for_play(view: View, move: Move) -> Text:
    card, mine = cards_under(view.board.rules)[move.card], move.target == view.seat
    target = who(move.subject(view.seat))
    if card.opens == "vote":
        return f"If the vote goes your way, {'you' if mine else target} will {move.choice} 1 cred."
    if mine and card.cred > 0 and not (card.helps and card.hint):
        return f"It takes you to {view.board.players[view.seat].cred + card.cred} cred."
    if card.aim not in ("nobody", "discard pile") and mine != card.helps:
        return "It clears the card out of your hand."
    if card.hint:
        return card.hint.format(target)
    if not (loss := view.board.loss_to(move.target, loss_from(view.board, move))):
        return "It only clears the card out of your hand: nobody falls below 1 in round 1."
    left = view.board.players[move.target].cred - loss
    if left <= 0:
        return f"Unless it is answered, it puts {target} out."
    if not guards(view.board.players[move.target]):
        return f"It takes {target} down to {left}, with no site up that could answer."
    return f"It takes {target} down to {left}, unless it is answered."


def _for_answer(view: View, move: Move, pending: Pending) -> Text:
    match move.verb, move.card:
        case "vote", _:
            return _for_vote(view, move, pending)
        case "take", "":
            return "None of these is worth a place in your hand."
        case "take", _:
            return "It is the card most worth having on your side."
        case "play", _ if pending.stage == "gain":
            return f"It denies {who(move.target)} {pending.cred[move.target]} cred."
        case "play", _ if pending.stage == "rant":
            return f"Joining should pay you {len(view.board.thread) + 1} cred or more."
        case "play", card if pending.move:
            bonus = ", and the sender faces the loss instead" if card in RETURNS else ""
            loss = view.board.loss_to(view.seat, loss_from(view.board, pending.move))
            return f"It saves you {loss} cred{bonus}."
        case _:
            return "You have no answer that is worth spending on this."


def _for_vote(view: View, move: Move, pending: Pending) -> Text:
    mine = pending.move is not None and pending.move.target == view.seat
    if move.choice == ("gain" if mine else "lose"):
        return "It is your cred." if mine else "A rival's loss is your gain."
    return "This cred matters less than whom the table picks on next."
