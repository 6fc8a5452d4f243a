"""Plays an exported game again from its seed, checks it, and tells it with every hand shown."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from bot.history.export import EXPORT_FORMAT, Export, ExportedItem, ExportedMove, winners
from bot.tables import jokes, results, seats
from bot.tables.table import LAPSES_ALLOWED, Table, with_names
from games.api.chance import SecretChance
from games.api.text import Refusal, Text, listed, quoted, who
from games.registry import GAMES
from storage.records import Handover, Seat, StoredItem, TableRecord

MOST_ITEMS = 100  # decks, pieces and house cards in one game


class Mismatch(Exception):
    """The export is not a game that these rules played. The text says where it goes wrong."""


def can_replay(export: Export) -> bool:
    """Whether it shows its seed, and was dealt under today's rules."""
    version = GAMES[export.game].engine.version
    return bool(export.seed and export.entries) and export.rules_version == version


def replay(export: Export) -> Iterator[Text]:
    """Yield the transcript as far as the game checks, and then the verdict."""
    if export.format > EXPORT_FORMAT or export.game not in GAMES:
        raise Mismatch("it was exported by a newer flamewar")
    if export.daily and not export.seed:
        yield "Nothing to check: this daily's day is not over."
        return
    if export.status != "finished" and not export.entries:
        yield "Nothing to check: it has not ended, or was never dealt."
        return
    table = _table(export)
    try:
        yield from map(table.named, (_play if can_replay(export) else _retell)(table, export))
    except (ArithmeticError, LookupError, Refusal, TypeError, ValueError) as error:
        # An engine trusts its set-up, which here is whatever the file says.
        raise Mismatch(f"its set-up is damaged, or a bug recurs ({type(error).__name__})") from None


def _table(export: Export) -> Table:
    if not re.fullmatch("([0-9a-fA-F]{2}){1,64}", export.seed or ""):
        raise Mismatch("its seed is damaged")
    if not export.players or len(export.players) != len(export.entries):
        raise Mismatch("its list of players is damaged")
    if len(export.house_cards) + sum(len(entry.items) for entry in export.entries) > MOST_ITEMS:
        raise Mismatch(f"it has more than {MOST_ITEMS} decks, pieces and house cards")
    words: dict[int, str] = {}

    def stored(items: list[ExportedItem]) -> list[StoredItem]:
        made: list[StoredItem] = []
        for rules, text in items:
            words[id_ := len(words) + 1] = text or ""
            made.append((rules, None if text is None else id_))
        return made

    record = TableRecord(
        game=export.game,
        kind="daily" if export.daily else "quick",
        words=words,
        options=export.options,
        house_cards=stored(export.house_cards),
        rules_version=export.rules_version,
        seed=bytes.fromhex(export.seed or ""),
        opened_at=0,
        handovers=tuple(
            Handover(p.seat, p.events, p.moves, name=p.name) for p in export.earlier_players
        ),
        seats=[
            Seat(name, dealt_to_person=entry.person, items=tuple(stored(entry.items)))
            for name, entry in zip(export.players, export.entries, strict=True)
        ],
    )
    for number, seat in enumerate(record.seats):
        seat.lapses = LAPSES_ALLOWED if number in export.away else 0
    return Table(record)


def _play(table: Table, export: Export) -> Iterator[Text]:
    """Make the moves again under today's rules, and check each of them and the result."""
    game, chance = table.game, SecretChance(table.record.seed)
    if len(export.players) not in game.players:
        raise Mismatch(f"its list of {len(export.players)} players is damaged")
    for option in game.options:
        if not option.allows(export.options.get(option.name, option.as_written)):
            raise Mismatch(f"its option {option.name} is damaged")
    table.record.status = "playing"
    table.state, events = game.engine.deal(seats.setup(table.record), chance)
    hands: dict[int, list[Text]] = {}
    earlier = list(export.earlier_players)

    def as_named_then(text: Text) -> Text:
        return with_names(text, {player.seat: player.name for player in reversed(earlier)})

    def tell(events: list[Any]) -> Iterator[Text]:
        for line in jokes.tell(table.record, game.ui.narrate(events)):
            yield as_named_then(_addressed(line.text, line.seat))
        yield from map(as_named_then, _changed_hands(table, hands))

    yield from tell(events)
    for number, exported in enumerate(export.moves):
        while earlier and earlier[0].moves <= number:
            gone = earlier.pop(0)
            yield as_named_then(f"{who(gone.seat)} takes over from {quoted(gone.name)}.")
        if (move := _legal_move(table, exported)) is None:
            raise Mismatch(f"move {number + 1} is not legal there")
        table.seats[exported.seat].has_left |= move == game.engine.leave
        if table.traits.same_luck:
            chance.begin_turn(game.engine.turn(table.state))
        yield from tell(game.engine.apply(table.state, exported.seat, move, chance))
    _check_result(table, export)
    _check_sum(export)
    legal = f"Checked: all {len(export.moves)} moves are legal"
    if export.format == 1:
        yield f"{legal}, and give each seat its place. Format 1 does not guard who sat where."
    else:
        yield f"{legal}, and the result is theirs."


def _retell(table: Table, export: Export) -> Iterator[Text]:
    """Tell a game of other rules from its stored events. Its moves and options are never read."""
    _check_sum(export)
    for event in export.events:
        yield table.as_it_was(event._replace(text=_addressed(event.text, event.seat))).text
    version = f"version {export.rules_version} of the rules"
    yield f"Could not check it: these are the events that were stored under {version}."


def _legal_move(table: Table, exported: ExportedMove) -> Any:
    game, seat = table.game, exported.seat
    if not table.waiting() or seat not in range(len(table.seats)):
        return None
    try:
        move = msgspec.convert(exported.move, type(game.engine.leave))
    except msgspec.ValidationError:
        return None
    legal = game.engine.legal(table.state, seat)
    if move in legal or (
        seat in table.waiting() and move == game.engine.default(table.state, seat)
    ):
        return move
    others = [
        way
        for listed_move in legal
        for way in game.engine.variants(table.state, seat, listed_move).values()
    ]
    if table.is_in(seat):
        others += [
            game.engine.leave,
            *(m for each in game.engine.preferences for m in each.moves.values()),
        ]
    return move if move in others else None


def _check_result(table: Table, export: Export) -> None:
    over = not table.waiting()
    places = results.final_places(table) if over else []
    if (export.status == "finished") != bool(places):
        raise Mismatch("its moves do not end the game as its status says")
    named_rightly = export.winners == winners(export.players, export.places)
    if (places and places != export.places) or not named_rightly:
        true_winners = winners(export.players, places or export.places) or ["nobody"]
        raise Mismatch(f"its result is not that of its moves, by which {listed(true_winners)} won")


def _check_sum(export: Export) -> None:
    if export.checksum != export.summed():
        raise Mismatch("it has been edited since it was exported")


def _addressed(text: Text, seat: int | None) -> Text:
    return text if seat is None else f"  (to {who(seat)}) {text}"


def _changed_hands(table: Table, known: dict[int, list[Text]]) -> Iterator[Text]:
    for seat in range(len(table.seats)):
        hand = [card.label for card in table.game.ui.hand(table.view(seat))]
        if hand != known.get(seat, []):
            known[seat] = hand
            yield f"  ({who(seat)} holds {', '.join(hand) or 'nothing'})"
