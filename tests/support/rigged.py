"""Sets up a known position at a Usenet table."""

from msgspec.structs import replace

from bot.delivery.tips import TIPPED_PROMPTS
from games.usenet.rules.state import Site
from tests.games.usenet.position import CLASSIC


def rig(
    chat, table, *hands, names=("red", "blue", "green", "al", "alice"), guarded=(), rules=CLASSIC
):
    """Seat `names` in order with these hands. The first is to play, with three sites up."""
    with chat.host.changing(table) as change:
        order = [*names, *(seat.name for seat in table.seats)]
        table.seats.sort(key=lambda seat: order.index(seat.name))
        board = table.state.board
        board.rules = replace(board.rules, **rules)
        board.turn, board.round, board.active = 5, 3, 0
        for seat, player in enumerate(board.players):
            player.mode = board.rules.usual_mode
            up = seat == 0 or seat in guarded
            player.sites = [Site.new(site, up=up) for site in ("mit", "netcom", "hamp")]
            table.state.hands[seat] = (hands[seat] if seat < len(hands) else "risks").split()
            table.state.decks[seat] = ["risks"] * 30
            table.seats[seat].tips = ("-",) * TIPPED_PROMPTS
            table.seats[seat].yet_to_move = False
            change.ask_anew(seat)
        change.apply(
            0, table.game.engine.preferences[0].moves[board.rules.usual_mode], "person"
        )  # so that it is all stored
    getattr(chat, "rigged", set()).add(table.id)
    chat.deliver()
    return table


def creds(table):
    return [player.cred for player in table.state.board.players]
