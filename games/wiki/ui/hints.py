"""Why a hinted move is worth making."""

from games.api.text import Text, listed, who
from games.wiki.rules.articles import approvers, run_of, winner_after
from games.wiki.rules.cards import CHECKUSER, MAIN, ROGUES, title
from games.wiki.rules.editors import is_traced
from games.wiki.rules.state import Move, Pile, View
from games.wiki.ui.prompts import reward


def reason(view: View, move: Move) -> Text:
    board = view.board
    if board.question:
        pile = board.piles[board.question.move.topic]
        answering = _approving if board.question.move.verb == "request" else _allowing
        return answering(view, pile, move.verb == "yes")
    match move.verb:
        case "run" | "request":
            return _building(view, move)
        case "editor":
            return _editor(view, move.card)
        case "dig":
            return f"{move.topic} needs that card, and has no use for the ones that you discard."
        case "offer":
            return "A shared article scores more, and has two decks to draw on."
        case "revert":
            worth = board.worth(board.piles[move.topic])
            return f"It takes {move.topic} from 0 back to {worth}, and lets it be built on."
        case "vandalize":
            return _vandalism(view, board.piles[move.topic], move.card)
        case _ if board.moves_left and view.deck_sizes[view.seat]:
            return "The moves that you save become cards, and one may be the one that you need."
        case _:
            return "Nothing else that you could do now is worth its cost."


def _building(view: View, move: Move) -> Text:
    board = view.board
    if not move.topic:
        return "Every article begins as a Stub, and each point counts in a close finish."
    pile = board.piles[move.topic]
    gain = board.gain(pile, len(run_of(board, view.hand, move)))
    if move.verb == "request" and not approvers(board, pile):
        return "It wins next turn, unless a rival spends a puppet or a strike to stop it."
    if move.verb == "request":
        return f"It is the only way up, and an approval is worth {board.gain(pile)} points."
    if winner_after(board, pile, gain) == view.seat:
        return f"It takes you to {board.rules.target}, and wins."
    return f"It scores {gain}, and the next card on {pile.topic} is worth more still."


def _editor(view: View, card: str) -> Text:
    if card in ROGUES:
        return f"A {title(card)} can vandalize for you, at less risk than you can."
    if card == CHECKUSER.code:
        return "Rivals will risk a strike each time that their puppets touch your articles."
    return "The higher your rank, the less vandalism holds you up."


def _vandalism(view: View, pile: Pile, card: str) -> Text:
    harm = f"It holds up {listed(map(who, pile.owners))} until {pile.topic} is reverted"
    if card == MAIN or any(is_traced(view.board, card, owner) for owner in pile.owners):
        return f"{harm}, which is worth risking a strike."
    return f"{harm}, and your {title(card)} takes the blame."


def _approving(view: View, pile: Pile, agrees: bool) -> Text:
    winner = winner_after(view.board, pile, view.board.gain(pile))
    if not agrees and winner is not None:
        return f"Approving would win the game for {who(winner)}."
    if not agrees:
        return f"Approving would do more for {who(view.board.active)} than for you."
    if view.seat in pile.owners:
        return "The article is yours too, so you score as much as they do."
    gains = reward(view, pile.needs)
    return f"The first approver is repaid: {gains}." if gains else "Refusing would gain you little."


def _allowing(view: View, pile: Pile, agrees: bool) -> Text:
    if agrees:
        return f"Shared, {pile.topic} scores more, and has two decks to draw on."
    return f"Sharing {pile.topic} would do more for {who(view.board.active)} than for you."
