"""What one player is asked in private, and why a card is not an option."""

from games.api.text import Text, listed, typed, who
from games.api.ui import Question
from games.usenet.rules.card_stages import loss_from
from games.usenet.rules.decks import CARDS, cards_under
from games.usenet.rules.moves import ANSWERS, is_banned
from games.usenet.rules.paying import cost, guards, one_card_only, payers, usable
from games.usenet.rules.placings import might_tie
from games.usenet.rules.sites import SITES
from games.usenet.rules.state import Board, Pending, View
from games.usenet.ui.offers import held, risks_trap


def question(view: View) -> Question:
    board, player = view.board, view.board.players[view.seat]
    if board.pending and view.asked:
        text = _out_of_turn(view, board.pending)
        return Question(text, text + _way_out(view, board.pending) + tie_break(board))
    up = sorted((site for site in player.sites if usable(player, site)), key=lambda s: -s.power)
    powers = [f"{site.power}{' (aol)' if site.id == 'aol' else ''}" for site in up]
    sites = (f"Can pay {' '.join(powers)}." if up else "No sites are up.") + tie_break(board)
    if view.seat != board.active:
        return Question("You may play an instant now.", sites)
    opening = "Anything more?" if player.played else f"Your turn{_limit(view)}."
    price = " Paying with aol costs 1 cred." if any(site.id == "aol" for site in up) else ""
    facts = sites if player.played or board.discarded else f"{opening} {player.cred} cred. {sites}"
    stake = " Card or trap?" if risks_trap(view) else ""
    return Question(opening + price + stake, facts + stake, "" if player.played else _rivals(view))


def _rivals(view: View) -> Text:
    """Each rival's cred, and who has a site up that could pay for an answer."""
    rivals = {who(seat): view.board.players[seat] for seat in view.board.rivals(view.seat)}
    scores = [f"{name} {p.cred}{' (trap?)' if guards(p) else ''}" for name, p in rivals.items()]
    return f"Against {', '.join(scores)}."


def tie_break(board: Board) -> Text:
    """A sentence to add while the tie-break might decide the game."""
    harms = ", ".join(f"{who(seat)} {board.players[seat].harm}" for seat in might_tie(board))
    return harms and f" Most harm done wins a tie: {harms}."


def _limit(view: View) -> str:
    board = view.board
    if one_card_only(board, view.seat):
        return ": one card"
    return ": two cards" if board.rules.is_crowd(len(board.players)) else ""


def _out_of_turn(view: View, pending: Pending) -> Text:
    move, player = pending.move, who(pending.seat)
    if move is None or pending.stage == "gain":
        gainers = [who(seat) for seat in pending.cred if seat != view.seat]
        verb = "is" if len(gainers) == 1 else "are"
        source = CARDS[move.card].title if move else "The rant thread"
        return f"{source}: {listed(gainers)} {verb} about to gain {max(pending.cred.values())}."
    match pending.stage:
        case "vote":
            target = "you" if move.target == view.seat else who(move.target)
            return f"{player} moves that {target} {move.choice} 1 cred. Your vote?"
        case "take":
            return f"Take which card from {who(move.target)}?"
        case "rant":
            return f"{player} is ranting. Each rant in the thread pays every member 1."
    loss = loss_from(view.board, move)
    limit = "" if view.board.loss_to(view.seat, loss) == loss else " You stop at 1 in round 1."
    if pending.stage == "return":
        return f"{who(pending.returned[0][1])} sends the loss of {loss} back to you.{limit}"
    return f"{player}'s {CARDS[move.card].title} is about to cost you {loss}.{limit}"


def _way_out(view: View, pending: Pending) -> Text:
    """Early in a game, tell a player who can only pass how not to be asked."""
    useful = ANSWERS.get(pending.stage)
    if not useful or any(card in view.hand for card in useful) or view.board.round > 3:
        return ""
    return f" ({typed('windows auto')} answers these for you.)"


def why_not(view: View, card_id: str) -> Text:
    board = view.board
    if card_id in SITES:
        return f"A site is not played. It pays for a card, as in: time with {card_id}."
    card = cards_under(board.rules).get(card_id, CARDS[card_id])
    if board.pending and board.pending.stage == "take":
        return f"{card.title} is not there to take."
    if card_id not in held(view):
        return f"You hold no {card.title}."
    if board.players[view.seat].played and one_card_only(board, view.seat):
        return "You have played your one card for this turn."
    if not payers(board, view.seat, card_id):
        price = cost(board, view.seat, card_id)
        return f"{card.title} costs {price}, and no site that you have up can pay that."
    if board.pending:
        return f"{card.title} is no answer to this."
    if card.aim == "answer":
        return f"{card.title} is an answer. End your turn with a site left that can pay for it."
    if view.seat != board.active and card.kind == "attack":
        return f"{card.title} is an attack, and must wait for your turn."
    if is_banned(board, card):
        return f"{card.title} is spam, and CANCELMOOSE is in play."
    unshielded = ", and they must have no PGP" if card.tag == "forgery" else ""
    return f"{card.title} {card.need.why_not if card.need else 'needs a target'}{unshielded}."
