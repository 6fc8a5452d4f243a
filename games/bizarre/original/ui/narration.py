"""Events, in words. A turn is one short line, so that IRC can carry about three at a time.

An event that gives only a `Text` finishes the line that is being told. A sequel answers a
question, which may have come between it and the line that it follows.
"""

from collections.abc import Sequence

from games.api.text import Text, call, counted, strong, who
from games.api.ui import Line, sequel
from games.bizarre.original.rules import events
from games.bizarre.original.rules.moves import RITUAL_SECONDS
from games.bizarre.rules.squares import DECK_OF, FLAMEWAR, SQUARES, STOPS, ZONES
from games.bizarre.ui import jokes
from games.bizarre.ui.reference import card_name


def narrate(log: Sequence[events.Event]) -> list[Line]:
    lines: list[Line] = []
    for event in log:
        told = _tell(event)
        if isinstance(told, Line):
            lines.append(told)
        elif lines[-1].wordings:  # a joke may be left out, so it carries nothing else
            lines.append(sequel(told))
        else:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {told}")
        if joke := _joke(event):
            lines.append(joke)
    return lines


def _joke(event: events.Event) -> Line | None:
    match event:
        case events.OfSquare("lands", _, square) if SQUARES[square].kind not in DECK_OF:
            return jokes.of_square(square)
        case events.Drew(_, card) if card.title:
            return jokes.of_card(card)
        case events.OfPlayer("skips"):
            return jokes.about("skip")
        case events.Duel() if event.underdog is not None:
            return jokes.about("upset")
        case events.Duel(margin=0):
            return jokes.about("tie")
        case _:
            return None


def _tell(event: events.Event) -> Line | Text:
    match event:
        case events.OfPlayer():
            return _of_player(event, who(event.seat))
        case events.OfPiece(what, seat, piece) if what == "leaves":
            return Line(f"{who(seat)} unsubscribes, pocketing {piece}.")
        case events.OfPiece(_, seat, piece):
            return Line(f"{who(seat)} plays as {piece}.", kind="sequel" if seat else "plain")
        case events.OfSquare():
            return _of_square(event, who(event.seat), event.square)
        case events.Changed():
            return _changed(event, event.before, event.after)
        case events.Counted():
            return _counted(event, event.count)
        case events.Ritual(over) if over:
            return Line("The pieces that are still there are deemed stable.")
        case events.Ritual():
            wait = f"left alone for {RITUAL_SECONDS} seconds"
            return Line(f"The pieces are put in the Lurker Zone and {wait}. Do not touch them.")
        case events.Called(seat, verb):
            return Line(f"{call(seat)} to {verb}.", kind="turn")
        case events.Rolled(seat, dice, may_buy):
            return Line(f"{who(seat)} rolls {'+'.join(map(str, dice))}{'.' if may_buy else ''}")
        case events.Drew(_, card):
            kind = f"{card.deck.capitalize()} card" if card.title else "House card"
            return f"{kind}: {card_name(card)}{'.' * bool(card.title)}"
        case events.Duel():
            return Line(_duel(event))
        case events.Recap(rounds, positions):
            race = ", ".join(f"{who(p.seat)} {p.square}/{p.clue}" for p in sorted(positions)[::-1])
            return Line(f"After round {rounds} (square/clue): {race}.", kind="recap")
        case events.GameOver():
            return Line(_game_over(event, who(event.seat)))


def _of_player(event: events.OfPlayer, player: Text) -> Line | Text:
    match event.what:
        case "starts":
            goal = f"Gather clue on the way to square {FLAMEWAR}, and there outflame everybody."
            return Line(f"{goal} {player} throws highest, and starts.")
        case "skips":
            return Line(f"{player} has lurked enough, and skips to 24: a newbie.")
        case "misses":
            return Line(f"{player} misses a turn.")
        case "saves":
            return sequel(f"{player} goes")
        case "stays":
            return sequel(f"{player} stays put.")
        case "spares":
            return sequel(f"{player} flames nobody.")
        case "restarts":
            return "Back to 0, with no clue."
        case "blasted":
            return f"{player}, a mere newbie, is blasted out of the game."
        case "blasted back":
            return f"{player} is blasted back to lurking, on 0."


def _of_square(event: events.OfSquare, player: Text, square: int) -> Line | Text:
    match event.what:
        case "lands":
            return (
                f"to the {STOPS[square]}, {square}, where all must stop."
                if square in ZONES
                else f"to square {square}."
            )
        case "stalls":
            return f"and stays on {square}."
        case "relurks":
            return sequel(f"{player} goes back to {square} to lurk some more.")
        case "driven back":
            return f"{player} falls back to {square}."
        case "promoted":
            return f"{player} rises to {square}."
        case "war lost":
            return f"It takes a clean sweep, so {player} slinks back to {square}."


def _changed(event: events.Changed, before: int, after: int) -> Line | Text:
    match event.what:
        case "clue":
            return f"Clue {before}→{after}." if before or after else "No clue to lose."
        case "clue spent":
            return Line(f"{who(event.seat)} spends clue ({before}→{after}) to stretch the roll")
        case "square" if after == before:
            return "Stays put."
        case "square":
            zone = f", the {STOPS[after]}" if after in STOPS else ""
            return f"{'On' if after > before else 'Back'} to {after}{zone}."


def _counted(event: events.Counted, count: int) -> Line | Text:
    match event.what:
        case "house cards":
            return sequel(f"Shuffled in: {counted(count, 'house card')}.")
        case "lost turns":
            return f"{counted(count, 'turn')} lost."
        case "foes":
            foes = (
                f"{counted(count, 'rival')} to beat" if count else "Everybody else is still lurking"
            )
            return f"{strong('ALL OUT FLAMEWAR!')} {foes}."


def _duel(duel: events.Duel) -> Text:
    flamer, target, margin = duel.flamer, duel.target, duel.margin
    totals = f"{flamer.clue}+{flamer.die} against {target.clue}+{target.die}"
    if not margin:
        return f"{who(flamer.seat)} flames {who(target.seat)}, {totals}: a tie."
    verdict = "outflames" if margin > 0 else "is outflamed by"
    changes = ", ".join(f"{who(d.seat)} {d.clue}→{d.clue_after}" for d in (flamer, target))
    return f"{who(flamer.seat)} {verdict} {who(target.seat)}, {totals}. Clue: {changes}."


def _game_over(event: events.GameOver, player: Text) -> Text:
    match event.ending:
        case "flamewar":
            title = strong("Respected Oldbie.")
            return f"Nobody is left to argue. {player}, played by {event.piece}, is a {title}"
        case "last one in":
            return f"{player} is the only one still posting, which passes for respect."
        case "round limit":
            order = "Rank decides, then clue, then square."
            return f"After {event.rounds} rounds the thread expires. {order}"
        case "called off":
            return "Too few pieces are left in the Lurker Zone."
