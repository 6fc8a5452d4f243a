"""Events, in words."""

from collections.abc import Mapping, Sequence

from games.api.text import Text, call, counted, listed, strong, typed, who
from games.api.ui import Line, sequel
from games.wiki.rules import events
from games.wiki.rules.cards import BLOCKING_STRIKE, MAIN, short_title, title
from games.wiki.rules.decks import PRESETS
from games.wiki.ui import jokes

# By the event's `what`.
_LINES = {
    "turn": Line("{called} to play.", kind="turn"),
    "idles": Line("{player} reads the talk pages."),
    "leaves": Line("{player} retires, with a long farewell essay."),
    "blocked": sequel("{player} is blocked indefinitely, and out."),
    "last one in": Line("{player} is the last editor left. Consensus at last."),
    "recruits": Line("{player} brings in a {card}."),
    "becomes": Line("{player} is promoted to {card}."),
    "stands": Line("{player} asks to be promoted to {card}."),
    "banned": sequel("{player}'s {card} is banned."),
    "in advance": sequel("In return, {player}'s {card}s need no approval."),
    "review": sequel("{player} may place the {card} next turn, unless it is vandalized first."),
    "failed": sequel("Its {card} review fails: it must be nominated again."),
    "reverts": Line("{player} reverts {topic}."),
    "unapproved": sequel("Nobody approves, so {topic} goes to review."),
    "would win": sequel("That would win the game for {player}, so it goes to review."),
    "snubs": sequel("{player} would rather work on {topic} alone."),
    "inherits": sequel("{topic} is now {player}'s alone."),
    "request": Line("{asker} nominates {topic} for {card}."),
    "offer": Line("{asker} offers a {card} to share {answerer}'s {topic}."),
    "approves": sequel("{answerer} approves {topic} as {card}."),
    "allows": sequel(
        "{answerer} accepts: {topic} is now shared with {asker}, and they take turns at it."
    ),
    "last round": Line("This is the last round."),
    "deadline": Line(
        "Round {round} is over, and there was a deadline after all. Vandalism is ignored."
    ),
    "cleanup": sequel("All vandalism is cleaned up for the final scores."),
    "quiet": Line(
        "A whole round with no cards left and nothing written: the encyclopedia is finished. "
        "Vandalism is ignored."
    ),
}
_POWERS = {
    "roll": "can now revert two articles in one move",
    "admin": "now reverts for free",
    "crat": "now needs no approval for a GA",
}


def narrate(log: Sequence[events.Event]) -> list[Line]:
    lines = []
    for event in log:
        lines += [_line(event), *_jokes(event)]
        if isinstance(event, events.Drew):
            lines.append(Line(f"You drew {listed(map(title, event.cards))}.", event.seat))
    return lines


def _jokes(event: events.Event) -> list[Line]:
    match event:
        case events.Wrote(_, topic, [*_, card]) | events.OfQuestion("approves", _, _, card, topic):
            return [jokes.about(card, topic)]
        case events.OfCard("recruits" | "becomes", _, card):
            return [jokes.about(card)]
        case events.Vandalized(_, _, topic):
            return [jokes.about("vandalism", topic)]
        case events.OfArticle("reverts", _, topic):
            return [jokes.about("revert", topic)]
        case events.OfArticle("unapproved", _, topic):
            return [jokes.about("unapproved", topic)]
        case events.OfQuestion("allows"):
            return [jokes.about("share")]
        case events.Drew(_, _, "research"):
            return [jokes.about("research")]
        case _:
            return []


def _filled(what: str, **words: Text) -> Line:
    return _LINES[what]._replace(text=_LINES[what].text.format(**words))


def _line(event: events.Event) -> Line:
    match event:
        case events.OfPlayer(what, seat):
            return _filled(what, player=who(seat), called=call(seat))
        case events.Empowered(seat, card):
            return sequel(f"{who(seat)} {_POWERS[card]}.")
        case events.OfCard():
            return _filled(event.what, player=who(event.seat), card=title(event.card))
        case events.OfArticle():
            return _filled(event.what, player=who(event.seat), topic=strong(event.topic))
        case events.OfQuestion(_, asker, answerer, card, topic):
            seats = {"asker": who(asker), "answerer": who(answerer)}
            return _filled(event.what, card=title(card), topic=strong(topic), **seats)
        case events.OfRound():
            return _filled(event.what, round=str(event.number))
        case events.Wrote(seat, topic, cards, is_new):
            deed = "writes a new article, {}, rated {}" if is_new else "brings {} up to {}"
            return Line(f"{who(seat)} {deed.format(strong(topic), title(cards[-1]))}.")
        case events.Dug(seat, discarded, card, topic):
            find = f"digs up the {title(card)} that {strong(topic)} needs"
            return Line(f"{who(seat)} discards {listed(map(title, discarded))}, and {find}.")
        case events.Vandalized(seat, card, topic):
            vandal = who(seat) if card == MAIN else f"{who(seat)}'s {short_title(card)}"
            return Line(f"{vandal} vandalizes {strong(topic)}!")
        case events.PuppetsRolled(dice, opposer):
            roll = f"Rivals' puppets roll dice to block it, get {listed(map(str, dice))}"
            if not opposer:
                return sequel(f"{roll}, and fail.")
            puppet = f"{who(opposer[0])}'s {title(opposer[1])}"
            return sequel(f'{roll}, and succeed. "Strong oppose," says {puppet}.')
        case events.Struck(seat, card, strikes):
            cause = "Strike" if card == MAIN else f"Checkuser traces the {title(card)}: strike"
            return sequel(f"{cause} {strikes} of {BLOCKING_STRIKE} for {who(seat)}.")
        case events.Scored(seat, before, after):
            return sequel(f"{who(seat)} {before}→{after}.")
        case events.Drew(seat, cards, "research"):
            return Line(f"{who(seat)} goes to the library for {counted(len(cards), 'card')}.")
        case events.Drew(seat, cards):
            return sequel(f"A barnstar for {who(seat)}: {counted(len(cards), 'card')}.")
        case events.LentDeck(seat, preset):
            deck = f"the {preset} deck, which {PRESETS[preset].style}"
            return Line(f"You play {deck} ({typed('deck')} has others).", seat)
        case events.Began(target, stubs):
            owned = ", ".join(f"{who(seat)} {strong(topic)}" for seat, topic in stubs.items())
            start = f" Everyone has a Stub to build on: {owned}." if stubs else ""
            return sequel(f"First to {target} points wins.{start}")
        case events.RolledToStart(dice, again) if again:
            return sequel(f"Again: {_by_seat(dice)}.")
        case events.RolledToStart(dice):
            return Line(f"Dice to start: {_by_seat(dice)}.")
        case events.RoundBegan(number, scores):
            return Line(f"Round {number}: {_by_seat(scores)}.", kind="recap")
        case events.Won():
            return Line(_won(event))


def _won(event: events.Won) -> Text:
    prize = "the sum of all human knowledge"
    text = f"{who(event.seat)} reaches {event.target} with {event.score}, and has {prize}."
    if not event.level:
        return text
    favoured = "whoever made the move" if event.on_turn else "whoever is next to play"
    return f"{text} That ties with {listed(map(who, event.level))}, but a tie goes to {favoured}."


def _by_seat(numbers: Mapping[int, int]) -> Text:
    return ", ".join(f"{who(seat)} {number}" for seat, number in numbers.items())
