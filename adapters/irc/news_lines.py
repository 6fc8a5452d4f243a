"""A table's news for one channel, saved up so that a turn takes one line."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from adapters.irc.formatting import labelled
from adapters.irc.messages import Piece
from bot.delivery.interface import Delivery
from bot.delivery.news import RUNNING_ON, is_urgent, out_of_turn
from bot.tables.table import Feed
from games.api.text import Text, who
from storage.records import EventRecord

# The longest that news is kept back: while its mover thinks on, and while nobody has to decide.
THINKING_SECONDS, AUTOMATIC_SECONDS = 20, 5

Fits = Callable[[Text], bool]  # on one line


def seconds_to_keep(
    feed: Feed, events: Sequence[EventRecord], turn: int, fits: Fits, *, tight: bool
) -> float:
    """How long these may wait for more to share their line. At 0 they are due now.

    When the budget is `tight`, a line for moves that make themselves would delay somebody's prompt.
    """
    table = feed.table
    if is_urgent(feed) or not table.playing or table.slow or not fits(_joined(feed, _bare(events))):
        return 0
    if asked := table.asked():
        playing_on = feed.called == turn and all(a.clock != "response" for a in asked.values())
        # In a private chat the news is the outcome, and shares the prompt's line.
        return THINKING_SECONDS if playing_on and not feed.private else 0
    # A turn of cards fills a line. In a race it takes several turns.
    turn_over = any(event.kind == "turn" for event in events)
    if turn_over and table.game.ui.beat == 1 and not tight:
        return 0
    return THINKING_SECONDS if tight else AUTOMATIC_SECONDS


def outcome(events: Sequence[EventRecord], seat: int) -> list[Text]:
    """Word what came of a move for its player, who needs no telling what they did."""
    told = [event for event in _bare(events) if event.kind != "turn"]
    return [
        event.text
        for event, after in zip_longest(told, told[1:])
        if not (
            event.kind == "plain"
            and event.text.startswith(who(seat))
            and after
            and after.kind in RUNNING_ON
        )
    ]


def pieces(
    delivery: Delivery, feed: Feed, events: Sequence[EventRecord], fits: Fits, *, tight: bool
) -> list[Piece]:
    table, count = feed.table, delivery.progress(feed.table).events
    made = [
        Piece(
            text,
            partial(delivery.notices_sent, feed, [text]),
            lost=partial(delivery.notice_lost, feed, text),
        )
        for text in feed.notices
    ]
    waiting, decision = out_of_turn(feed)
    events = _in_one_line(feed, events, waiting, fits) or (_bare(events) if tight else events)
    for event in events:
        cursor = count if event is events[-1] else event.number + 1
        made.append(
            Piece(
                feed.named(event.text),
                sent=partial(delivery.news_sent, feed, cursor),
                arrived=partial(delivery.news_arrived, feed, cursor),
                lost=partial(delivery.cut_off, feed),
            )
        )
    if waiting:
        made.append(Piece(waiting, partial(delivery.announced, feed, decision)))
    if made and (table.slow or (feed.private and not table.solo)):
        made[0] = made[0]._replace(text=labelled(table, feed.channel.network, made[0].text))
    return made


def _in_one_line(
    feed: Feed, events: Sequence[EventRecord], ending: Text, fits: Fits
) -> Sequence[EventRecord]:
    """Keep the events with as many jokes as fit on one line. Empty if they take two anyway."""
    kept = list(events)
    kinds = (
        ("aside",) if feed.table.round_decision else ("aside", "recap")
    )  # rounds go by the scores
    spare = [event for kind in kinds for event in events if event.kind == kind]
    for event in [None, *spare]:
        if event:
            kept.remove(event)
        if fits(f"{_joined(feed, kept)} {ending}"):
            return kept
    return []


def _bare(events: Sequence[EventRecord]) -> list[EventRecord]:
    return [event for event in events if event.kind != "aside"]


def _joined(feed: Feed, events: Sequence[EventRecord]) -> Text:
    return feed.named(" ".join(event.text for event in events))
