"""Events, in words. A round is one paragraph, with a few of its jokes."""

from collections.abc import Mapping, Sequence

from games.api.text import Text, counted, listed, strong, who
from games.api.ui import Line, sequel
from games.bizarre.rules import events
from games.bizarre.rules.squares import DECK_OF, FLAMEWAR, SQUARES
from games.bizarre.rules.state import LAST_ROUND
from games.bizarre.ui import jokes
from games.bizarre.ui.prompts import HANDFUL_NAMES
from games.bizarre.ui.reference import card_name


def narrate(log: Sequence[events.Event]) -> list[Line]:
    lines, joked = [], False
    for event in log:
        lines += _tell(event)
        if not joked and (joke := _joke(event)):
            lines.append(joke)
            joked = True
    if shown := next((event for event in log if isinstance(event, events.Shown)), None):
        lines[-1:-1] = _story(shown)  # before the line that begins the next round
    return lines


def _joke(event: events.Event) -> Line | None:
    match event:
        case events.Drew(_, card) if card.title:
            return jokes.of_card(card)
        case events.Flamed(targets_pick="lurk"):
            return jokes.about("backfire")
        case events.Threw() if 1 in event.dice:
            return jokes.about("bust")
        case _:
            return None


def _story(shown: events.Shown) -> list[Line]:
    """The story of the square that did most to anybody in the round."""
    told = {
        n: square for n, square in shown.landings.items() if SQUARES[square].kind not in DECK_OF
    }
    seat = max(told, key=lambda each: abs(SQUARES[told[each]].value), default=None)
    return [] if seat is None else [jokes.of_square(told[seat], who(seat))]


def _tell(event: events.Event) -> list[Line]:
    match event:
        case events.Dealt(pieces, house_cards):
            cast = listed(f"{who(seat)} has {piece}" for seat, piece in enumerate(pieces))
            house = f" Shuffled in: {counted(house_cards, 'house card')}." if house_cards else ""
            return [Line(f"Pieces: {cast}.{house}")]
        case events.OfPiece():
            return [Line(_of_piece(event, who(event.seat), event.piece))]
        case events.RoundBegan(number, heats):
            recap = Line(f"Heat after round {number - 1}: {_listed(heats)}.", kind="recap")
            return [recap] if number > 1 else []
        case events.Shown(picks, _, in_vain):
            posters, lurkers = ([n for n in picks if picks[n] == each] for each in ("post", "lurk"))
            deeds = (
                _do(posters, "post"),
                _do(lurkers, "lurk"),
                _do(in_vain, "flame", " a flamer, for no stake"),
            )
            return [Line(" ".join(filter(None, deeds)))]
        case events.Lurked():
            return []
        case events.Flamed(seat, target, "lurk", stake):
            return [sequel(f"{who(seat)} flames a lurking {who(target)}, and pays {stake}.")]
        case events.Flamed(seat, target, _, stake):
            return [sequel(f"{who(seat)} flames {who(target)}, and takes {stake}.")]
        case events.Drew():
            return [sequel(_draw(event, who(event.seat)))]
        case events.WarBegan(arrivals, heats):
            cause = f"{LAST_ROUND} rounds are enough"
            if arrivals:
                reach = "reaches" if len(arrivals) == 1 else "reach"
                cause = f"{listed(map(who, arrivals))} {reach} square {FLAMEWAR}"
            return [Line(f"{cause}: {strong('ALL OUT FLAMEWAR!')} Heat: {_listed(heats)}.")]
        case events.UpNext(seat, heat, needs, is_last):
            standing = f"with {heat} heat, " + (f"needing {needs}" if needs > 0 else "in the lead")
            return [
                Line(f"{'Last' if is_last else 'Next'}: {who(seat)}, {standing}...", kind="turn")
            ]
        case events.Threw():
            return [Line(_throw(event))]


def _of_piece(event: events.OfPiece, player: Text, piece: Text) -> Text:
    match event.what:
        case "leaves":
            return f"{player} unsubscribes, pocketing {piece}."
        case "wins":
            return (
                f"{player} is a {strong('Respected Oldbie')}, and {piece} goes on the mantelpiece."
            )
        case "last one in":
            return f"{player} is the only one still posting, which passes for respect."


def _listed(heats: Mapping[int, int]) -> Text:
    return ", ".join(f"{who(seat)} {heat}" for seat, heat in heats.items())


def _do(seats: Sequence[int], verb: str, how: str = "") -> Text:
    return f"{listed(map(who, seats))} {verb}{'s' * (len(seats) == 1)}{how}." if seats else ""


def _draw(drew: events.Drew, player: Text) -> Text:
    card = f"{card_name(drew.card)} for {drew.card.clue:+}"
    if not drew.set_off_by:
        return f"{player} draws {card}."
    sets = "sets" if len(drew.set_off_by) == 1 else "set"
    cause = f"{listed(map(who, drew.set_off_by))} {sets} off a volcano"
    return f"{cause}: {player}, the leader, gets {card}."


def _throw(threw: events.Threw) -> Text:
    dice = " ".join(strong("1") if die == 1 else str(die) for die in threw.dice)
    result = f"A 1, so still {threw.heat}" if 1 in threw.dice else f"Up to {threw.heat}"
    lead = f", {'and the lead' if not threw.led else 'which is enough'}" if threw.leads else ""
    return f"{who(threw.seat)} posts a {HANDFUL_NAMES[len(threw.dice)]}: {dice}. {result}{lead}."
