"""What a table should say next on one network: prompts, then news, then other private notes."""

from collections.abc import Callable, Container
from functools import partial
from itertools import chain

from adapters.irc.formatting import labelled, prompt_text
from adapters.irc.messages import Piece, Recipient
from bot.delivery.interface import Delivery
from bot.delivery.news import out_of_turn
from bot.tables.table import Feed, Table


def next_pieces(
    delivery: Delivery,
    table: Table,
    reachable: Callable[[Recipient], object],
    shut: Container[str],
) -> tuple[Recipient, list[Piece]] | None:
    network = delivery.network
    channels = [feed for feed in table.feeds(network) if not feed.private]
    if shut_out := bool(channels) and all(feed.channel.key in shut for feed in channels):
        delivery.detour(table, channels[0].channel)
    elif table.detours:
        delivery.end_detour(table)
    feeds = table.feeds(network)
    live = [feed for feed in feeds if reachable(_home(feed))]
    for feed in feeds:
        if feed not in live:
            delivery.cut_off(feed)
    joining = channels and not shut_out and not any(feed in live for feed in channels)
    if joining or (table.solo and not live):
        return None  # it is we who are away, so no clock starts

    def for_player(seat: int) -> tuple[Recipient, list[Piece]] | None:
        player = Recipient(address=table.seats[seat].address)
        if not reachable(player):
            if not shut_out:  # for then we cannot tell who is there
                delivery.start_clock(table, seat)
            return None
        pieces = [
            piece for feed in live if _home(feed) == player for piece in _news(delivery, feed)
        ]
        pieces += _prompt(delivery, table, seat)
        return (player, pieces) if pieces else None

    def for_channel(feed: Feed) -> tuple[Recipient, list[Piece]] | None:
        return (_home(feed), pieces) if (pieces := _news(delivery, feed)) else None

    asked, people = table.asked(), [number for number, _ in table.people(network)]
    public = [feed for feed in live if not feed.private]
    # A prompt overtakes only its own move's news, or quick players would leave the channel silent.
    latest = table.recent[0].number if table.recent else 0
    candidates = chain(
        (for_channel(feed) for feed in public if feed.sent < latest),
        (for_player(seat) for seat in people if seat in asked),
        map(for_channel, public),
        (for_player(seat) for seat in people if seat not in asked),
    )
    return next(filter(None, candidates), None)


def _home(feed: Feed) -> Recipient:
    return Recipient(address=feed.channel.key) if feed.private else Recipient(feed.channel.key)


def _prompt(delivery: Delivery, table: Table, seat: int) -> list[Piece]:
    if (prompt := delivery.due_prompt(table, seat)) is None:
        return []
    return [
        Piece(
            prompt_text(prompt),
            sending=partial(delivery.prompt_sending, prompt),
            sent=partial(delivery.prompt_sent, prompt),
            arrived=partial(delivery.prompt_arrived, prompt),
            lost=partial(delivery.prompt_lost, prompt),
        )
    ]


def _news(delivery: Delivery, feed: Feed) -> list[Piece]:
    table = feed.table
    pieces = [
        Piece(text, partial(_noticed, feed, text), lost=partial(feed.notices.insert, 0, text))
        for text in feed.notices
    ]
    events = delivery.news(feed)
    if not events:
        delivery.news_sent(feed, table.record.event_count)
    for event in events:
        cursor = table.record.event_count if event is events[-1] else event.number + 1
        pieces.append(
            Piece(
                feed.named(event.text),
                sent=partial(delivery.news_sent, feed, cursor),
                arrived=partial(delivery.news_arrived, feed, cursor),
                lost=partial(delivery.cut_off, feed),
            )
        )
    text, decision = out_of_turn(feed)
    if text:
        pieces.append(Piece(text, partial(setattr, feed, "announced", decision)))
    if pieces and (table.slow or (feed.private and not table.solo)):
        pieces[0] = pieces[0]._replace(text=labelled(table, feed.channel.network, pieces[0].text))
    return pieces


def _noticed(feed: Feed, text: str) -> None:
    if text in feed.notices:  # unless newer ones have pushed it out
        feed.notices.remove(text)
