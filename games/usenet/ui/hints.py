"""Why a hinted move is worth making. The search may pick any legal move, so each has a reason."""

from games.api.text import Text, who
from games.usenet.ai.heuristic import JUNK, worth
from games.usenet.rules.card_stages import loss_from
from games.usenet.rules.paying import guards
from games.usenet.rules.state import Move, Settling, View
from games.usenet.ui.prompts import traps

# For cards that do more than change cred. {0} is the target.
_EFFECTS = {
    "worm": "Rivals with jammed sites can do little, and answer less.",
    "flaw": "You will know whether {0} holds an answer.",
    "congress": "Another site is another card in every turn, starting with this one.",
    "spam": "{0} will have one site fewer next turn.",
    "gifs": "{0} will have one site fewer next turn.",
    "lawyers": "{0} will have one site fewer for good.",
    "cracker": "You get the pick of {0}'s hand.",
    "flamewar": "{0} cannot hurt you in a turn spent arguing.",
    "childhood": "It brings new sites, and each site is another card in every turn.",
    "hot": "That site will pay for less, for good.",
    "moose": "It keeps spam off your sites, lawyers included.",
    "risks": "It is cheap, and keeps crackers out of your hand.",
    "bot": "Your rivals will find their cards harder to pay for.",
    "bunny": "It holds {0} to one card a turn.",
    "archive": "It gets you a card that has been used once already, like most of Usenet.",
    "pgp": "It is cheap, and forgeries will pass you by.",
    "super": "A site that pays twice is an extra card in every turn.",
    "t1": "That site will pay for dearer cards.",
    "punk": "One cred is a small price for {0} missing a turn.",
    "rant": "It pays cred later, and more if others pile in.",
    "tnhd": "It pays 2 cred, though not only to you if others have JARGON FILE entries.",
    "fake": "One card costs every rival without PGP a cred.",
}


def reason(view: View, move: Move) -> Text:
    if view.board.settling:
        return _for_answer(view, move, view.board.settling)
    if move.verb == "play":
        return _for_play(view, move)
    if move.verb == "discard":
        if worth(view.board)[move.card] < JUNK:
            return "That card seldom does much, and a discard is free."
        return "A discard is free, and makes room for a fresh card."
    player = view.board.players[view.seat]
    if ready := traps(view):
        return f"It leaves your {view.board.rules.cards[ready[0]].title} as a trap."
    if "fart" in view.hand and guards(player) and player.mode == "ask":
        return "It keeps a site up to pay for your OLD FART."
    return "Nothing else that you can pay for is worth playing now."


def _for_play(view: View, move: Move) -> Text:
    card, mine = view.board.rules.cards[move.card], move.target == view.seat
    target = who(move.subject(view.seat))
    if card.id == "kabal":
        outcome = "gain" if move.choice == "gain" else "lose"
        return f"If the vote goes your way, {'you' if mine else target} will {outcome} 1 cred."
    if mine and card.cred > 0:
        return f"It takes you to {view.board.players[view.seat].cred + card.cred} cred."
    if (mine and card.aim != "own site") or (not mine and card.aim in ("self", "own site")):
        return "It clears the card out of your hand."  # aimed the wrong way round
    if card.id in _EFFECTS:
        return _EFFECTS[card.id].format(target)
    left = view.board.players[move.target].cred - loss_from(view.board, move)
    if left <= 0:
        return f"Unless it is answered, it puts {target} out."
    if not guards(view.board.players[move.target]):
        return f"It takes {target} down to {left}, with no site up that could answer."
    return f"It takes {target} down to {left}, unless it is answered."


def _for_answer(view: View, move: Move, settling: Settling) -> Text:
    match move.verb, move.card:
        case "vote", _:
            return _for_vote(view, move, settling)
        case "take", "":
            return "None of these is worth a place in your hand."
        case "take", _:
            return "It is the card most worth having on your side."
        case "play", "trog":
            return f"It denies {who(move.target)} {settling.cred[move.target]} cred."
        case "play", "rant":
            return f"Joining should pay you {len(view.board.thread) + 1} cred or more."
        case "play", card if settling.move:
            bonus = ", and the sender faces the loss instead" if card == "fart" else ""
            return f"It saves you {loss_from(view.board, settling.move)} cred{bonus}."
        case _:
            return "You have no answer that is worth spending on this."


def _for_vote(view: View, move: Move, settling: Settling) -> Text:
    mine = settling.move is not None and settling.move.target == view.seat
    if move.choice == ("gain" if mine else "lose"):
        return "It is your cred." if mine else "A rival's loss is your gain."
    return "This cred matters less than whom the table picks on next."
