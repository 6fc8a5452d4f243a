"""What a table has yet to tell each of its channels and each of its players.

Adapters ask when their network can take more, so whatever has gone out of date by then is never
sent. Catching up after a restart is the same question with an older cursor.

News is first *sent*, which lets the game go on, and later known to have *arrived*, which moves the
stored cursor. So a crash or a cut may repeat a line, but never loses one.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot import seats, tips
from bot.host import Host
from bot.menu import Choice
from bot.table import Feed, Table
from games.game import Step
from games.teaching import Tip
from games.text import Text, call, listed, quoted, typed
from storage.records import Channel, EventRecord, Seat


class Letter(NamedTuple):
    """For one player's eyes. Its text still has seats in it: see `Table.named`."""

    table: Table
    seat: int
    notes: list[Text]
    question: Text
    choices: list[Choice]
    held: list[Step]  # cards in hand that are not among the choices
    explained: tuple[str, ...]  # the choices that they have seen in full during this turn
    tips: Sequence[Tip]
    first: bool  # their first list ever, which should say how to answer
    code: Text  # about a guest's code, with their first hand
    decision: int
    cursor: int

    def numbered(self, *, brief: bool = False) -> list[Text]:
        return [
            f"{number}) {step.key if brief and path in self.explained else entry(step)}"
            for number, (path, step) in enumerate(self.choices, 1)
        ]

    @property
    def held_heading(self) -> Text:
        mid_move = any(choice.path == "/" for choice in self.choices)
        return "Also holding:" if self.choices and not mid_move else "Your hand:"

    def advice(self, *, typing: bool = True) -> list[Text]:
        lines = [f"Tip: {tip.text}" for tip in self.tips if tip.text]
        if self.first and typing:
            by_name = typed(f"play {self.choices[0].step.key}")
            lines.append(f"Answer by number or name: {typed('play 1')} or {by_name}.")
        return [*lines, self.code] if self.code else lines


def entry(step: Step) -> Text:
    return f"{step.label} {step.detail}".strip()


def code_note(host: Host, seat: Seat) -> Text:
    """Nothing, unless the player is a guest."""
    if not (code := host.store.people.code(seat.person or 0)):
        return ""
    return f"If you come back under another nick or host, tell me {typed(f'reclaim {code}')}."


# A channel's side.


def news(host: Host, feed: Feed, start: int | None = None) -> list[EventRecord]:
    """The events that it may hear, from `start` or else from where it has got to."""
    events = map(
        feed.table.as_it_was, host.events(feed.table, feed.sent if start is None else start)
    )
    if feed.channel.role == "quiet":
        return [event for event in events if event.kind == "result"]
    return [event for event in events if event.seat is None and event.kind != "unheard"]


def paragraphs(events: Iterable[EventRecord]) -> list[tuple[str, Text]]:
    """Kinds and texts, with each consequence run on after the line that caused it."""
    merged: list[tuple[str, Text]] = []
    for event in events:
        if event.kind == "sequel" and merged and merged[-1][0] == "plain":
            merged[-1] = "plain", f"{merged[-1][1]} {event.text}"
        else:
            merged.append(("plain" if event.kind == "sequel" else event.kind, event.text))
    return merged


def out_of_turn(feed: Feed) -> tuple[Text, int]:
    """Whom the table is newly waiting on for an answer, and the value for `Feed.announced`."""
    table = feed.table
    asked = {seat: ask for seat, ask in table.asked().items() if ask.clock == "response"}
    latest = max((table.seats[seat].decision for seat in asked), default=0)
    if latest <= feed.announced or feed.channel.role != "public":
        return "", feed.announced
    verb = next(iter(asked.values())).verb
    return feed.named(f"Waiting for {listed(map(call, asked))} to {verb}."), latest


def news_sent(host: Host, feed: Feed, cursor: int) -> None:
    if feed.sent < cursor or feed.cut_off:
        feed.sent, feed.cut_off = max(feed.sent, cursor), False
        host.clocks.update(feed.table)


def news_arrived(host: Host, feed: Feed, cursor: int) -> None:
    table = feed.table
    feed.channel.cursor = max(feed.channel.cursor, cursor)
    news_sent(host, feed, cursor)
    if table.ended and all(f.channel.cursor == table.record.event_count for f in table.feeds()):
        host.release(table)


def cut_off(host: Host, feed: Feed) -> None:
    """It cannot be reached. It will hear again whatever may not have arrived."""
    feed.sent, feed.announced = feed.channel.cursor, 0
    if not feed.cut_off:
        feed.cut_off = True
        if len(feed.table.feeds()) > 1:  # the others need wait for it no longer
            host.clocks.update(feed.table)


def detour(table: Table, channel: Channel) -> None:
    """The channel is shut to the bot, so its players are told the news in private."""
    for number, seat in table.people(channel.network):
        if not any(feed.private for feed in table.feeds_of(number)):
            chat = seats.private_chat(seat, channel.name, channel.cursor)
            table.detours += (feed := Feed(table, -1, chat.cursor, detour=chat),)
            feed.tell(f"I cannot speak in {quoted(channel.name)}, so we go on here until I can.")


def end_detour(table: Table, network: str) -> None:
    table.detours = tuple(feed for feed in table.detours if feed.channel.network != network)


def interrupt(host: Host, table: Table, network: str) -> None:
    """Stop one network's clocks until its players have been sent their options again."""
    host.clocks.note_time_left(table)
    for number, _ in table.people(network):
        if desk := table.desks.get(number):
            desk.stop_clock()
            desk.told, desk.prompted, desk.shown_for = table.seats[number].cursor, False, (-1, "")


# A player's side.


def resend(host: Host, table: Table, seat: int, note: Text) -> None:
    """The player has asked for their options, or must see them again."""
    desk = table.desk(seat)
    desk.wanted = True
    if note and note not in desk.notes:
        desk.notes = [*desk.notes[-4:], note]
    host.wake(table)


def due_letter(host: Host, table: Table, seat: int) -> Letter | None:
    """A letter, if the player has something new to hear or to decide."""
    if not table.playing or table.is_away(seat):
        return None
    desk, player = table.desk(seat), table.seats[seat]
    if desk.told < 0 or desk.wanted or desk.notes or _private_events(host, table, seat):
        fresh = letter(host, table, seat)
        if fresh.notes or fresh.choices or fresh.held or fresh.code:
            return fresh
    desk.told, desk.wanted = table.record.event_count, False
    if seat not in table.asked():
        return None
    if desk.shown_for != (player.decision, desk.opened):
        return letter(host, table, seat)
    if desk.shown_at == table.record.move_count:
        return None
    # Somebody else has moved since, which may have changed this player's options.
    fresh = letter(host, table, seat)
    if [choice.path for choice in fresh.choices] != desk.shown:
        return fresh
    desk.shown_at = table.record.move_count
    return None


def letter(host: Host, table: Table, seat: int, *, whole: bool = False) -> Letter:
    """The player's news and options as they stand. A `whole` letter lists every card held."""
    game, desk, player = table.game, table.desk(seat), table.seats[seat]
    view, ask = table.view(seat), table.asked().get(seat)
    asked_for = whole or desk.wanted or desk.told < 0
    optional = asked_for and seat not in table.waiting()
    question, choices = table.menu(seat).listing(desk.opened) if ask or optional else ("", [])
    turn, explained = desk.seen
    if desk.wanted or turn != game.turn(table.state):
        explained = ()
    new_turn = ask and ask.clock == "turn" and not explained and not question
    held = game.hand(view) if table.playing and (asked_for or new_turn) else []
    listed_cards = {choice.step.key for choice in choices}
    notes = [*_private_events(host, table, seat), *desk.notes]
    due_tips = () if not ask else tips.due(table, seat) if desk.tips is None else desk.tips
    return Letter(
        table,
        seat,
        notes=notes,
        question=question or (game.prompt(view) if choices else ""),
        choices=choices,
        held=[card for card in held if card.key not in listed_cards],
        explained=explained,
        tips=due_tips if whole or desk.tips is None else (),
        first=bool(ask) and not (player.tips or desk.shown or table.record.kind == "tutorial"),
        code=code_note(host, player) if desk.told < 0 else "",
        decision=player.decision,
        cursor=table.record.event_count,
    )


def sending(letter: Letter) -> None:
    """The letter is on its way: from now on, typed numbers refer to its list."""
    table, desk = letter.table, letter.table.desk(letter.seat)
    desk.wanted, desk.told = False, max(desk.told, letter.cursor)
    desk.notes = [note for note in desk.notes if note not in letter.notes]
    if letter.tips and desk.tips is None:
        desk.tips = letter.tips
        table.seats[letter.seat].tips += [tip.key for tip in letter.tips]
    if letter.choices:
        desk.shown = [choice.path for choice in letter.choices]
        desk.shown_for, desk.shown_at = (letter.decision, desk.opened), table.record.move_count
        cards = {card.key for card in table.game.cards}
        paths = [p for p, step in letter.choices if step.key in cards and p.count("/") == 1]
        desk.seen = table.game.turn(table.state), tuple({*letter.explained, *paths})


def sent(host: Host, letter: Letter) -> None:
    answered = letter.decision != letter.table.seats[letter.seat].decision
    if not answered and not letter.table.desk(letter.seat).awaits_list:
        start_clock(host, letter.table, letter.seat)


def arrived(letter: Letter) -> None:
    seat = letter.table.seats[letter.seat]
    seat.cursor = max(seat.cursor, letter.cursor)


def lost(host: Host, letter: Letter) -> None:
    """The letter did not arrive. It falls due again, and meanwhile the clock runs."""
    desk = letter.table.desk(letter.seat)
    desk.told = letter.table.seats[letter.seat].cursor
    desk.shown, desk.shown_for, desk.seen = (), (-1, ""), (-1, ())
    start_clock(host, letter.table, letter.seat)


def start_clock(host: Host, table: Table, seat: int) -> None:
    """The player has their options, or cannot be reached: either way, the others must not wait."""
    if table.playing and not table.desk(seat).prompted and seat in table.asked():
        table.desk(seat).prompted = True
        host.clocks.update(table)


def _private_events(host: Host, table: Table, seat: int) -> list[Text]:
    events = host.events(table, table.desk(seat).told)
    return [event.text for event in events if event.seat == seat and event.kind != "unheard"]
