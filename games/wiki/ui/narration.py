"""Events, in words."""

from collections.abc import Mapping, Sequence

from games.api.text import Text, call, counted, listed, strong, typed, who
from games.api.ui import Line, sequel
from games.wiki.rules import events
from games.wiki.rules.cards import BLOCKING_STRIKE, MAIN, title
from games.wiki.rules.decks import PRESETS
from games.wiki.ui import jokes


def narrate(log: Sequence[events.Event]) -> list[Line]:
    return [line for event in log for line in (*_lines(event), *_jokes(event), *_drawn(event))]


def _drawn(event: events.Event) -> list[Line]:
    if isinstance(event, events.Drew):
        return [Line(f"You drew {_titles(event.cards)}.", event.seat)]
    return []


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


def _lines(event: events.Event) -> list[Line]:
    match event:
        case events.OfPlayer():
            return [_of_player(event, who(event.seat))]
        case events.OfCard():
            return [_of_card(event, who(event.seat), title(event.card))]
        case events.OfArticle():
            return [_of_article(event, who(event.seat), strong(event.topic))]
        case events.OfQuestion():
            return [_of_question(event, title(event.card), strong(event.topic))]
        case events.OfRound():
            return [Line(_of_round(event))]
        case events.Wrote(seat, topic, cards, is_new):
            deed = "writes a new article, {}, rated {}" if is_new else "brings {} up to {}"
            return [Line(f"{who(seat)} {deed.format(strong(topic), title(cards[-1]))}.")]
        case events.Vandalized(seat, card, topic):
            vandal = who(seat) if card == MAIN else f"{who(seat)}'s {title(card).split()[0]}"
            return [Line(f"{vandal} vandalizes {strong(topic)}!")]
        case events.PuppetsRolled(dice, opposer):
            roll = f"The puppets roll {', '.join(map(str, dice))}"
            if not opposer:
                return [sequel(f"{roll}, and fail to stop it.")]
            puppet = f"{who(opposer[0])}'s {title(opposer[1])}"
            return [sequel(f'{roll}. "Strong oppose," says {puppet}: not this turn.')]
        case events.Struck(seat, card, strikes):
            cause = "Strike" if card == MAIN else f"Checkuser traces the {title(card)}: strike"
            return [sequel(f"{cause} {strikes} of {BLOCKING_STRIKE} for {who(seat)}.")]
        case events.Scored(seat, before, after):
            return [sequel(f"{who(seat)} {before}→{after}.")]
        case events.Drew(seat, cards, "research"):
            return [Line(f"{who(seat)} goes to the library for {counted(len(cards), 'card')}.")]
        case events.Drew(seat, cards):
            return [sequel(f"A barnstar for {who(seat)}: {counted(len(cards), 'card')}.")]
        case events.LentDeck(seat, preset):
            deck = f"the {preset} deck, which {PRESETS[preset].style}"
            return [Line(f"You play {deck} ({typed('deck')} has others).", seat)]
        case events.Began(target, stubs):
            owned = ", ".join(f"{who(seat)} {strong(topic)}" for seat, topic in stubs.items())
            start = f" Everyone has a Stub to build on: {owned}." if stubs else ""
            return [sequel(f"First to {target} points wins.{start}")]
        case events.RolledToStart(dice, again) if again:
            return [sequel(f"Again: {_by_seat(dice)}.")]
        case events.RolledToStart(dice):
            return [Line(f"Dice to start: {_by_seat(dice)}.")]
        case events.RoundBegan(number, scores):
            return [Line(f"Round {number}: {_by_seat(scores)}.", kind="recap")]
        case events.Won():
            return [Line(_won(event))]


def _titles(cards: Sequence[str]) -> Text:
    return listed(map(title, cards))


def _won(event: events.Won) -> Text:
    prize = "the sum of all human knowledge"
    text = f"{who(event.seat)} reaches {event.target} with {event.score}, and has {prize}."
    if not event.level:
        return text
    favoured = "whoever made the move" if event.on_turn else "whoever is next to play"
    return f"{text} That ties with {listed(map(who, event.level))}, but a tie goes to {favoured}."


def _of_player(event: events.OfPlayer, player: Text) -> Line:
    match event.what:
        case "turn":
            return Line(f"{call(event.seat)} to play.", kind="turn")
        case "idles":
            return Line(f"{player} reads the talk pages.")
        case "leaves":
            return Line(f"{player} retires, with a long farewell essay.")
        case "blocked":
            return sequel(f"{player} is blocked indefinitely, and out.")
        case "last one in":
            return Line(f"{player} is the last editor left. Consensus at last.")


def _of_card(event: events.OfCard, player: Text, card: str) -> Line:
    match event.what:
        case "recruits":
            return Line(f"{player} brings in a {card}.")
        case "becomes":
            return Line(f"{player} is promoted to {card}.")
        case "stands":
            return Line(f"{player} stands for {card}.")
        case "banned":
            return sequel(f"{player}'s {card} is banned.")
        case "in advance":
            return sequel(f"In return, {player}'s {card}s need no approval.")
        case "review":
            return sequel(f"It goes to review: {player} may place the {card} next turn.")
        case "delayed":
            return sequel(f"The edit war delays its {card} review by a turn.")


def _of_article(event: events.OfArticle, player: Text, topic: Text) -> Line:
    match event.what:
        case "reverts":
            return Line(f"{player} reverts {topic}.")
        case "unapproved":
            return sequel(f"Nobody approves {topic}.")
        case "snubs":
            return sequel(f"{player} would rather work on {topic} alone.")
        case "inherits":
            return sequel(f"{topic} is now {player}'s alone.")


def _of_question(event: events.OfQuestion, card: str, topic: Text) -> Line:
    asker, answerer = who(event.asker), who(event.answerer)
    match event.what:
        case "request":
            return Line(f"{asker} nominates {topic} for {card}. Will anyone approve?")
        case "offer":
            return Line(f"{asker} offers a {card} to share {answerer}'s {topic}.")
        case "approves":
            return sequel(f"{answerer} approves {topic} as {card}.")
        case "allows":
            shared = f"{topic} is now shared with {asker}, and they take turns at it"
            return sequel(f"{answerer} accepts: {shared}.")


def _of_round(event: events.OfRound) -> Text:
    match event.what:
        case "last round":
            return "This is the last round."
        case "deadline":
            deadline = f"Round {event.number} is over, and there was a deadline after all."
            return f"{deadline} Vandalism is ignored."
        case "quiet":
            quiet = "A whole round with no cards left and nothing written"
            return f"{quiet}: the encyclopedia is finished. Vandalism is ignored."


def _by_seat(numbers: Mapping[int, int]) -> Text:
    return ", ".join(f"{who(seat)} {number}" for seat, number in numbers.items())
