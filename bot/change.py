"""Everything that happens to a table in one transaction: a move, and all that follows at once."""

import time
from typing import Any, Literal

import msgspec

from bot import computers, ratings
from bot.phrases import Reader, spoken
from bot.table import Table
from games.chance import Chance, SecretChance
from games.kit import Entrant, Setup
from games.text import Refusal, Text, listed, strong, typed, who
from storage.records import EventRecord, MoveRecord, Status
from storage.store import Store

Cause = Literal["person", "computer", "timeout"]


class Change:
    def __init__(self, table: Table, store: Store, computer_chance: Chance) -> None:
        self.table = table
        self.notes: list[tuple[int, Text]] = []  # for one seat, and not worth storing
        self._store = store
        self._computer_chance = computer_chance
        self._chance = SecretChance(table.record.seed, table.record.draws)
        self._moves: list[MoveRecord] = []
        self._events: list[EventRecord] = []
        self._unheard = False

    def say(self, text: Text, seat: int | None = None, kind: str = "plain") -> None:
        record = self.table.record
        kind = "unheard" if self._unheard else kind
        self._events.append(EventRecord(record.event_count, seat, kind, text))
        record.event_count += 1

    def deal(self) -> None:
        table, game = self.table, self.table.game
        table.record.status, table.record.rules_version = "playing", game.version
        table.state, events = game.deal(
            Setup([Entrant(not s.level) for s in table.seats], table.record.options), self._chance
        )
        self.say("Dealt.")
        self._narrate(events)
        for number, seat in table.people():
            for standing in game.standing:
                if standing.name in seat.standing and game.waiting(table.state):
                    move = standing.moves[seat.standing[standing.name]]
                    self.apply(number, move, "person", decides=False)

    def apply(self, seat: int, move: Any, cause: Cause, *, decides: bool = True) -> None:
        """Make a move. One that `decides` nothing, such as a standing choice, resets no clock."""
        table, game = self.table, self.table.game
        asked, turn = game.waiting(table.state), game.turn(table.state)
        events = game.apply(table.state, seat, move, self._chance)
        encoded = msgspec.json.encode(move).decode()
        self._moves.append(MoveRecord(table.record.move_count, seat, cause, encoded))
        table.record.move_count += 1
        self._narrate(events)
        now_asked, new_turn = game.waiting(table.state), game.turn(table.state) != turn
        for number, player in enumerate(table.seats):
            decided = decides and number == seat
            if decided or new_turn or asked.get(number) != now_asked.get(number):
                player.decision += 1
                player.seconds_left = None
            if player.chain and new_turn:
                self._drop_chain(number, "The turn is over.")

    def play_computer(self, seat: int) -> None:
        table = self.table
        level = table.seats[seat].level
        move = computers.choose(table.game, table.state, seat, level, self._computer_chance)
        self.apply(seat, move, "computer")

    def end(self, status: Status, text: Text) -> None:
        self.table.record.status, self.table.record.ended_at = status, time.time()
        self.say(text, kind="result")

    def complete(self) -> None:
        """Make every move that needs no waiting for, and write it all down."""
        table, record = self.table, self.table.record
        while self._next_instant_move():
            pass
        self._unheard = False
        if table.playing and not table.waiting():
            self._finish()
        if self._moves or (table.state is not None and not record.state):
            record.state, record.draws = msgspec.msgpack.encode(table.state), self._chance.draws
        self._store.tables.save(record, self._moves, self._events)

    def _narrate(self, events: list[Any]) -> None:
        for line in self.table.game.narrate(events):
            self.say(line.text, line.seat, line.kind)

    def _next_instant_move(self) -> bool:
        table = self.table
        waiting = table.waiting()
        if waiting and not self._unheard and not any(table.is_in(n) for n, _ in table.people()):
            self.say("The computers settle it among themselves.")
            self._unheard = True
        for number, ask in waiting.items():
            seat = table.seats[number]
            responding = ask.clock == "response"
            # A computer always answers at once, so that its timing says nothing of its hand.
            if seat.level and (responding or self._unheard):
                self.play_computer(number)
            # Asking with nothing to choose only hides a hand, and here there is nobody to see it.
            elif responding and table.record.private and (move := self._only_move(number)):
                self.apply(number, move, "computer")
            elif seat.chain:
                self._continue_chain(number, ask.kind)
            else:
                continue
            return True
        return False

    def _only_move(self, seat: int) -> Any:
        moves = self.table.game.legal(self.table.state, seat)
        return moves[0] if len(moves) == 1 else None

    def _continue_chain(self, seat: int, kind: str) -> None:
        # A chain begins with the kind of decision that it was typed for.
        typed_for, phrase, *rest = self.table.seats[seat].chain
        if kind != typed_for:
            self._drop_chain(seat, "You have something else to decide.")
            return
        try:
            reading = Reader(self.table, seat, self.table.menu(seat)).read(phrase)
        except Refusal as refusal:
            self._drop_chain(seat, str(refusal))
            return
        if reading.move is None:
            self._drop_chain(seat, "The next move is not whole: name its target.")
            return
        self.table.seats[seat].chain = [typed_for, *rest] if rest else []
        self.apply(seat, reading.move, "person")

    def _drop_chain(self, seat: int, reason: Text) -> None:
        _, *left = self.table.seats[seat].chain
        self.table.seats[seat].chain = []
        if left not in (["pass"], ["end"], ["/end"], ["end turn"]):
            self.notes.append((seat, f"{reason} {not_played(left)}"))

    def _finish(self) -> None:
        table = self.table
        places = table.game.placings(table.state)
        self._store.results.add(table.record, places)
        changes = ratings.rate(self._store.results, table.record, places)
        winners = [who(seat) for seat, place in enumerate(places) if place == 1]
        entries = []
        for seat in sorted(range(len(places)), key=places.__getitem__):
            entries.append(f"{ordinal(places[seat])} {who(seat)}")
            if seat in changes:
                before, after = changes[seat]
                entries[-1] += f" {after} ({after - before:+})"
        verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
        epilogue = f"{typed('leaderboard')} has the standings."
        if not changes:
            epilogue = "" if table.record.private else "Unrated: that takes two people."
        text = f"{strong('Game over:')} {verdict}. {', '.join(entries)}. {epilogue}"
        self.end("finished", text.strip())


def not_played(phrases: list[str]) -> Text:
    return f"Not played: {', '.join(map(spoken, phrases))}."


def ordinal(number: int) -> str:
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
