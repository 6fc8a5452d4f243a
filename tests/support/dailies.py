"""Deals for the daily, judged by `normal` so that they take no time to find."""

from concurrent.futures import Future

from bot.computers.daily_deals import find_deal


def deal_on_the_loop(dealer, loop):
    """A second later, in place of the dealer's own process."""

    def finish(game):
        dealer._jobs[game].set_result(find_deal(game, "normal"))
        dealer._found(game, dealer._jobs[game])

    def order(game):
        if game not in dealer._jobs and not dealer._store.dailies.spare(game):
            dealer._jobs[game] = Future()
            loop.call_later(1, finish, game)

    dealer.order = order
