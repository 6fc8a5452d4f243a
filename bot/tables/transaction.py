"""Everything that happens to a table in one transaction: a move, and all that follows at once."""

import time
from collections.abc import Collection, Sequence
from typing import Any, Literal

import msgspec

from bot.community import saved_values
from bot.computers import levels, timing
from bot.computers.daily_deals import computers_chance
from bot.moves.parser import not_played
from bot.tables import awards, daily_results, jokes, latecomers, results
from bot.tables.table import LAPSES_ALLOWED, Table
from games.api.chance import Chance, SecretChance
from games.api.engine import Ask
from games.api.loadout import Setup
from games.api.options import departures
from games.api.text import Refusal, Text, call, in_parts, typed, who
from games.api.ui import joke
from storage.records import EventRecord, MoveRecord, Status
from storage.store import Store

Cause = Literal["person", "computer", "timeout", "auto"]

_TALK_ODDS = 8
_ONLY_PASSING = {("pass",), ("end",), ("/end",), ("end turn",)}


class Change:
    """Gathers moves and events, and saves them together. `Host.changing` hands one out."""

    def __init__(self, table: Table, store: Store, computer_chance: Chance) -> None:
        self.table = table
        self.notes: list[tuple[int, Text]] = []  # for one seat, and not worth storing
        self.announcements: list[tuple[str, str, Text]] = []  # for a network's channel, likewise
        self._store = store
        self._computer_chance = computer_chance
        self._chance = SecretChance(table.record.seed, table.record.draws)
        self._moves: list[MoveRecord] = []
        self._events: list[EventRecord] = []
        self._unheard = False
        self._decided = False
        if table.is_outdated and not table.ended:
            self._upgrade()

    def say(self, text: Text, seat: int | None = None, kind: str = "plain") -> None:
        record = self.table.record
        kind = "unheard" if self._unheard else kind
        self._events.append(EventRecord(record.event_count, seat, kind, text))
        record.event_count += 1

    def deal(self, setup: Setup) -> None:
        table = self.table
        table.record.status, table.record.rules_version = "playing", table.game.engine.version
        table.state, events = table.game.engine.deal(setup, self._chance)
        self._narrate(events)
        table.record.turn_decision = table.record.decisions + 1
        for number in range(len(table.seats)):
            self.ask_anew(number)

    def apply(
        self, seat: int, move: Any, cause: Cause, *, decides: bool = True, aside: Text = ""
    ) -> None:
        """Make a move. One that `decides` nothing, such as a preference, resets no clock."""
        table, game = self.table, self.table.game
        asked, turn = self._kinds_asked(), game.engine.turn(table.state)
        if table.traits.same_luck:
            self._chance.begin_turn(turn)
        events = game.engine.apply(table.state, seat, move, self._chance)
        encoded = msgspec.json.encode(move).decode()
        self._moves.append(MoveRecord(table.record.move_count, seat, cause, encoded))
        table.record.move_count += 1
        self._decided |= decides
        self._narrate(events, aside)
        awards.note_feats(table, events)
        if cause == "person" and decides:
            table.seats[seat].lapses, table.seats[seat].yet_to_move = 0, False
        now_asked = self._kinds_asked()
        new_turn = game.engine.turn(table.state) != turn
        if new_turn:
            table.record.turn_decision = table.record.decisions + 1
        for number, player in enumerate(table.seats):
            has_decided = decides and number == seat
            if has_decided or new_turn or asked.get(number) != now_asked.get(number):
                self.ask_anew(number)
            if player.chain and new_turn:
                if player.chain in _ONLY_PASSING:
                    player.chain = ()
                else:
                    self._drop_chain(number, "The turn is over.")

    def ask_anew(self, seat: int) -> None:
        """Begin a new decision: old clicks no longer count, and the player has their full time."""
        record, player = self.table.record, self.table.seats[seat]
        record.decisions, record.idle_seconds = record.decisions + 1, 0
        player.decision, player.seconds_left, player.reminded = record.decisions, None, False

    def step(self, seat: int, searched: Any = None) -> None:
        """Make an automatic move, or a computer player's."""
        table, game = self.table, self.table.game
        ask = table.waiting()[seat]
        if ask.clock == "auto":
            self.apply(seat, game.engine.default(table.state, seat), "auto")
            return
        level = table.computer_at(seat) or levels.DEFAULT_LEVEL
        if searched is not None and searched in game.engine.legal(table.state, seat):
            move = searched
        else:  # there is never time to search here
            level = levels.DEFAULT_LEVEL if level == levels.SEARCHING and game.ai.search else level
            move = levels.choose(game, table.state, seat, level, self._chance_for_computer())
        talks = table.seats[seat].level and ask.clock == "turn"
        self.apply(seat, move, "computer", aside=self._table_talk(seat, move) if talks else "")

    def time_out(self, seat: int) -> None:
        table, player = self.table, self.table.seats[seat]
        if table.waiting()[seat].clock in ("turn", "round"):
            player.lapses += 1
            self.say(f"{who(seat)} is out of time.")
            if table.round_decision and not (table.is_away(seat) or table.slow):
                self.say("Later rounds will not wait, until they pick again.", kind="sequel")
            if table.is_away(seat) and results.active(table):
                stake = " Whoever is away at the end is placed last." if table.rated else ""
                self.say(f"A computer stands in until {call(seat)} says {typed('hand')}.{stake}")
        self.apply(seat, table.game.engine.default(table.state, seat), "timeout")

    def stand_in(self, seat: int) -> None:
        self.table.seats[seat].lapses, self.table.seats[seat].chain = LAPSES_ALLOWED, ()
        self.say(f"{who(seat)} has gone. A computer stands in until they return.")
        self.ask_anew(seat)

    def welcome_back(self, seat: int) -> None:
        self.table.seats[seat].departed = False
        self.say(f"{who(seat)} is back.")
        if self.table.is_away(seat) or self.table.round_decision:
            self.table.seats[seat].lapses = 0
            self.ask_anew(seat)

    def call_off(self, reason: Text, conceding: Collection[int] = ()) -> None:
        """End a game that has not been played out."""
        if not (places := results.places_so_far(self.table, conceding)):
            closed = "" if self.table.traits.scored else f" {results.CLOSED}"
            self.end("abandoned", reason + closed)
        elif conceding:
            self.end("abandoned", in_parts(reason, "Those who asked concede:"), places)
        else:
            self.end("abandoned", in_parts(reason, "The places stand:"), places)

    def end(self, status: Status, text: Text, places: Sequence[int] = ()) -> None:
        """End the game, for whatever reason. With `places`, it is rated if it may be."""
        table, record = self.table, self.table.record
        record.status, record.ended_at, record.idle_seconds = status, time.time(), 0
        record.turns = table.game.engine.turn(table.state) if table.state is not None else 0
        for seat in record.seats:
            seat.chain = ()  # it may name other people
        if not record.id:
            self._store.tables.save(record)
        for _, seat in table.people():
            if seat.person and seat.address and seat.tips:
                saved_values.save_tips_seen(self._store, table.game, seat.person, seat.tips)
        outcome = results.record_result(self._store, table, places)
        self.announcements = latecomers.call(self._store, table)
        if table.traits.scored:
            score, self.announcements = daily_results.record(self._store, table)
            outcome = f"{outcome} {score}".strip()
        self._unheard = False
        self.say(f"{text} {outcome}".strip(), kind="result")

    def complete(self) -> None:
        """Make every move that nobody has to be asked for, and then save the table."""
        table, record = self.table, self.table.record
        while self._next_instant_move():
            pass
        if table.playing and not table.waiting():
            self._finish()
        results.expire_requests(table)
        if self._moves or (not record.state and table.state is not None):
            record.state, record.draws = msgspec.msgpack.encode(table.state), self._chance.draws
        self._store.tables.save(record, self._moves, self._events)

    def publish(self) -> None:
        """Hand the events and notes over for sending. Call this after the commit."""
        self.table.recent = self._events or self.table.recent
        if self._events and not self._decided:
            self.table.interrupted = self.table.record.event_count
        for seat, note in self.notes:
            self.table.prompt_state(seat).add_note(note)

    def _kinds_asked(self) -> dict[int, str]:
        return {seat: ask.kind for seat, ask in self.table.waiting().items()}

    def _upgrade(self) -> None:
        """Store the table as today's rules have it, and say so."""
        table, record, game = self.table, self.table.record, self.table.game
        record.state = record.state and msgspec.msgpack.encode(table.state)
        record.options, record.upgraded_to = table.options, game.engine.version
        if table.playing:
            changes = [word for word in departures(game.options, record.options) if "=" in word]
            rules = " ".join([f"today's {record.options['preset']} rules", *changes])
            self.say(f"I have been upgraded. This game goes on under {rules}.")
            for number, seat in enumerate(table.seats):
                seat.chain = ()
                self.ask_anew(number)

    def _narrate(self, events: list[Any], aside: Text = "") -> None:
        """Store the events as text. An aside follows the move's first public line, if any."""
        lines = jokes.tell(self.table.record, self.table.game.ui.narrate(events))
        public = [n for n, line in enumerate(lines) if line.seat is None and line.kind == "plain"]
        for number, line in enumerate(lines):
            self.say(line.text, line.seat, "aside" if line.wordings else line.kind)
            following = lines[number + 1].kind if number + 1 < len(lines) else ""
            if aside and public and number >= public[0] and following != "sequel":
                self.say(aside, kind="aside")
                aside = ""

    def _chance_for_computer(self) -> Chance:
        """Return the chance that a computer draws on for its next decision."""
        table = self.table
        if not table.traits.same_luck:
            return self._computer_chance
        return computers_chance(table.record.seed, table.game.engine.turn(table.state))

    def _table_talk(self, seat: int, move: Any) -> Text:
        teaching, chance = self.table.game.ui.teaching, self._chance_for_computer()
        if chance.below(_TALK_ODDS) or not (remarks := teaching.talk(move)):
            return ""
        said = jokes.tell(self.table.record, [joke(remarks[0], remarks)])
        return f'{who(seat)}: "{said[0].text}"' if said else ""

    def _next_instant_move(self) -> bool:
        """Make one move that nobody has to wait for. Returns False if there is none."""
        table = self.table
        if not (waiting := table.waiting()):
            return False
        if not self._unheard and not results.active(table):
            # Computers never play on for somebody who is away, only to place those who are out.
            if any(table.is_in(number) for number, _ in table.people()):
                self.call_off("Everyone has gone quiet.")
                return False
            self.say("The computers settle it among themselves.")
            self._unheard = True
        for number, ask in waiting.items():
            if self._unheard:
                self.step(number)
            elif self._decide_at_once(number, ask):
                pass
            elif table.seats[number].chain and ask.clock != "auto":
                self._continue_chain(number, ask)
            elif table.computer_at(number):
                continue  # it never chains its moves, so a sudden one would tell what it lacks
            elif timing.is_forced(table.game, table.state, number, ask):
                self.apply(number, table.game.engine.legal(table.state, number)[0], "auto")
            else:
                continue
            return True
        return False

    def _decide_at_once(self, seat: int, ask: Ask) -> bool:
        if ask.clock == "round":
            return self._pick_at_once(seat)
        return ask.clock == "response" and self._answer_at_once(seat)

    def _answer_at_once(self, seat: int) -> bool:
        """Answer a response window for a seat that need not be asked. Returns whether it did."""
        table, game = self.table, self.table.game
        chosen = table.seats[seat].preferences
        ways = (each.responses.get(chosen.get(each.name, "")) for each in game.engine.preferences)
        way = next(filter(None, ways), None)
        # Each level always takes the same time, so that its timing says nothing of its hand.
        if level := table.computer_at(seat):
            way = None if level == levels.SEARCHING else "computer"
        # Asking with nothing to choose only hides a hand, and here there is nobody to see it.
        elif table.solo and len(game.engine.legal(table.state, seat)) == 1:
            way = "computer"
        if way == "computer":
            self.step(seat)
        elif way == "default":
            self.apply(seat, game.engine.default(table.state, seat), "auto")
        return way is not None

    def _pick_at_once(self, seat: int) -> bool:
        """Decide for a seat that a round does not wait for. Returns whether it did.

        Somebody who has missed a round may still pick, for as long as the others take. Being too
        late for that is no further lapse, unless they have never picked at all.
        """
        table, seats = self.table, self.table.seats
        asked = table.asked()
        if seats[seat].level or (table.is_away(seat) and not asked):
            self.step(seat)
            return True
        attentive = {number for number in results.active(table) if not seats[number].lapses}
        if table.slow or seat not in asked or not attentive or not attentive.isdisjoint(asked):
            return False
        if seats[seat].yet_to_move:
            self.time_out(seat)
        else:
            self.apply(seat, table.game.engine.default(table.state, seat), "timeout")
        return True

    def _continue_chain(self, seat: int, ask: Ask) -> None:
        phrase, *rest = self.table.seats[seat].chain
        if ask.kind != self.table.seats[seat].chain_kind:
            self._drop_chain(seat, "This cuts your moves short.")
            return
        try:
            reading = self.table.reader(seat, self.table.menu(seat)).read(phrase)
        except Refusal as refusal:
            self._drop_chain(seat, str(refusal))
            return
        if reading.move is None:
            self._drop_chain(
                seat, "The next move is not whole: it needs a target, a site or a choice."
            )
            return
        self.table.seats[seat].chain = tuple(rest)
        self.apply(seat, reading.move, "person")

    def _drop_chain(self, seat: int, reason: Text) -> None:
        left = self.table.seats[seat].chain
        self.table.seats[seat].chain = ()
        self.notes.append((seat, f"{reason} {not_played(left)}"))

    def _finish(self) -> None:
        if places := results.final_places(self.table):
            self.end("finished", results.verdict(self.table, places), places)
        else:
            self.call_off("Too few are left to play.")
