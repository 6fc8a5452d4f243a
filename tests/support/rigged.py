"""Sets up a known position at a Usenet table."""

from bot.delivery.tips import TIPPED_PROMPTS
from games.usenet.rules.state import Site


def rig(
    chat, table, *hands, names=("red", "blue", "green", "al", "alice"), guarded=(), windows="ask"
):
    """Seat `names` in order with these hands. The first is to play, with three sites up.

    Everyone is asked for their answers, unless `windows` is "auto", which makes them traps.
    """
    with chat.host.changing(table) as change:
        order = [*names, *(seat.name for seat in table.seats)]
        table.seats.sort(key=lambda seat: order.index(seat.name))
        board = table.state.board
        board.turn, board.round, board.active = 5, 3, 0
        for seat, player in enumerate(board.players):
            player.mode = windows
            up = seat == 0 or seat in guarded
            player.sites = [Site.new(site, up=up) for site in ("mit", "netcom", "hamp")]
            table.state.hands[seat] = (hands[seat] if seat < len(hands) else "risks").split()
            table.state.decks[seat] = ["risks"] * 30
            table.seats[seat].tips = ("-",) * TIPPED_PROMPTS
            table.seats[seat].yet_to_move = False
            change.ask_anew(seat)
        # Any move would do, so that it is all stored.
        change.apply(0, table.game.engine.preferences[0].moves[windows], "person")
    getattr(chat, "rigged", set()).add(table.id)
    chat.deliver()
    return table


def creds(table):
    return [player.cred for player in table.state.board.players]
