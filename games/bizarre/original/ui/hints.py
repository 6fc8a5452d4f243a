"""Why a hinted move is worth making."""

from games.api.text import Text, listed, who
from games.bizarre.original.ai.heuristic import war_odds
from games.bizarre.original.rules.moves import PRICE, odds_against, targets
from games.bizarre.original.rules.state import Board, Move, View
from games.bizarre.original.rules.travel import RESTS, travel
from games.bizarre.rules.squares import FLAMEWAR, NEWBIE_ZONE, SQUARES


def reason(view: View, move: Move) -> Text:
    board = view.board
    match move.verb:
        case "flame" | "duel":
            odds = odds_against(board, move.target)
            if odds < 0.5 and board.players[board.active].clue < 5:
                return (
                    f"You have little to lose, and beat {who(move.target)} {odds:.0%} of the time."
                )
            return f"You beat {who(move.target)} {odds:.0%} of the time, and a win earns both dice."
        case "buy":
            return _reason_to_buy(board, move.squares)
        case "roll" | "read" if board.stage == "skip":
            return "The lurker squares give free clue, which buys squares and wins flames."
        case "skip":
            if rivals := targets(board, NEWBIE_ZONE):
                return f"On 24 you get a chance to flame {listed(map(who, rivals), 'or')}."
            return "Most rivals have stopped lurking, and you cannot afford to fall behind."
        case "relurk":
            return "More lurking means more clue, and the race is long."
        case "stay":
            return "The others are getting too far ahead for more lurking."
        case "pass":
            return "A flame here is likelier to help your rival than you."
        case "all":
            return "Each win adds clue for the next duel, so the poorest should come first."
        case _:
            return "There is nothing to decide yet."


def _reason_to_buy(board: Board, squares: int) -> Text:
    player = board.players[board.active]
    if not squares:
        return f"No square on offer is worth {PRICE} clue to you."
    clue = player.clue - squares * PRICE
    landing = travel(player.square, board.rolled)
    rest = RESTS[landing + squares]
    if rest == FLAMEWAR:
        odds = war_odds(board, clue)
        return f"It starts the All Out Flamewar, which you win about {odds:.0%} of the time."
    if board.rolled and SQUARES[landing].kind == "volcano_card":
        return "It keeps you out of the volcano."
    if rivals := targets(board, rest):
        return f"It puts you on {rest}, with {listed(map(who, rivals))} in range of a flame."
    if board.rolled and SQUARES[landing].kind == "flame_card":
        return "It dodges a flame card, which costs about 4 clue."
    return f"It leaves you on {rest} instead of {RESTS[landing]}, which is worth the clue."
