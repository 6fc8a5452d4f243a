"""Going out, and the end of the game."""

from games.api.ranking import rank
from games.wiki.rules.articles import rescore
from games.wiki.rules.events import Event, OfArticle, OfPlayer, OfRound, Won
from games.wiki.rules.state import NOBODY, Board, Player, State


def put_out(state: State, seat: int, log: list[Event]) -> None:
    """Take away all that a blocked or leaving player has, except the marks that they made."""
    board, holding = state.board, state.holdings[seat]
    player = board.players[seat]
    board.players[seat] = Player(
        strikes=player.strikes, played=player.played, place=len(board.still_in)
    )
    board.still_in.remove(seat)
    holding.discards += holding.hand + holding.deck
    holding.hand, holding.deck = [], []
    for pile in board.owned(seat):
        pile.owners.remove(seat)
        if pile.owners:
            pile.percent = 100
            log.append(OfArticle("inherits", pile.owners[0], pile.topic))
        else:
            del board.piles[pile.topic]
    rescore(board, log)


def check_for_a_winner(board: Board, log: list[Event]) -> None:
    if len(board.still_in) == 1:
        log.append(OfPlayer("last one in", board.still_in[0]))
        finish(board)
    elif max(player.score for player in board.players) >= board.rules.target:
        seats = len(board.players)
        from_active = sorted(board.still_in, key=lambda seat: (seat - board.active) % seats)
        winner = max(from_active, key=lambda seat: board.players[seat].score)
        score = board.players[winner].score
        level = [seat for seat in board.rivals(winner) if board.players[seat].score == score]
        log.append(Won(winner, score, board.rules.target, level, winner == board.active))
        if any(pile.mark for pile in board.piles.values()):
            log.append(OfRound("cleanup", board.round))
        finish(board, winner)


def finish(board: Board, winner: int = NOBODY) -> None:
    """Place those still in: any winner, then by score with no marks, then by fewest strikes."""
    standings = {
        seat: (seat == winner, board.final_score(seat), -board.players[seat].strikes)
        for seat in board.still_in
    }
    for seat, place in rank(standings).items():
        board.players[seat].place = place
    board.question, board.over = None, True
