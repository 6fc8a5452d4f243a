"""Events, in words."""

from collections.abc import Mapping, Sequence

from games.api.text import Text, call, counted, listed, strong, typed, who
from games.api.ui import Line, sequel
from games.wiki.rules import events
from games.wiki.rules.cards import BLOCKING_STRIKE, CARDS, MAIN, TARGET, title
from games.wiki.rules.decks import DEFAULT_PRESET

_VANDALISM = (
    "replaces {} with a recipe for soup",
    "adds [citation needed] to every word of {}",
    "redirects {} to itself",
    "lists {} among the moons of Jupiter",
    "translates {} into pirate",
    "moves every date in {} to Tuesday",
    "blanks {}, marking it a minor edit",
    "rewrites {} as a limerick",
    "credits {} to a goose",
    "swaps every picture in {} for a potato",
    "declares {} extinct",
    "puts {} in Comic Sans",
    "adds a plot summary to {}",
)


def narrate(log: Sequence[events.Event]) -> list[Line]:
    return [line for event in log for line in _lines(event)]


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
        case events.Introduced(card, topic):
            return [sequel(CARDS[card].flavour.format(topic))]
        case events.Vandalized(seat, card, topic, joke):
            vandal = who(seat) if card == MAIN else f"{who(seat)}'s {title(card)}"
            deed = _VANDALISM[joke % len(_VANDALISM)].format(strong(topic))
            return [Line(f"Vandalism! {vandal} {deed}.")]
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
            return [sequel(f"{who(seat)} {before} > {after}.")]
        case events.Drew(seat, cards, is_barnstar):
            barnstar = sequel(f"A barnstar for {who(seat)}: {counted(len(cards), 'card')}.")
            private = Line(f"You draw {listed(map(title, cards))}.", seat)
            return [barnstar, private] if is_barnstar else [private]
        case events.RolledToStart(dice, again) if again:
            return [sequel(f"Again: {_by_seat(dice)}.")]
        case events.RolledToStart(dice):
            return [Line(f"First to {TARGET} points wins. Dice to start: {_by_seat(dice)}.")]
        case events.RoundBegan(number, scores):
            return [Line(f"Round {number}: {_by_seat(scores)}.", kind="recap")]
        case events.Won(seat, score):
            prize = "the sum of all human knowledge"
            return [Line(f"{who(seat)} passes {TARGET} with {score}, and has {prize}.")]


def _of_player(event: events.OfPlayer, player: Text) -> Line:
    match event.what:
        case "turn":
            return Line(f"{call(event.seat)} to play.", kind="turn")
        case "redraws":
            return Line(f"{player} redraws.")
        case "idles":
            return Line(f"{player} reads the talk pages.")
        case "leaves":
            return Line(f"{player} retires, with a long farewell essay.")
        case "blocked":
            return sequel(f"{player} is blocked indefinitely, and out.")
        case "last one in":
            return Line(f"{player} is the last editor left. Consensus at last.")
        case "default deck":
            others = f"{typed('deck')} has others"
            return Line(f"You play the {DEFAULT_PRESET} deck ({others}).", event.seat)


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
            return Line(f"{asker} offers a {card} to share {answerer}'s {topic} at double points.")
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
            return f"{deadline} Marks are ignored."
        case "quiet":
            quiet = "A whole round with no cards left and nothing written"
            return f"{quiet}: the encyclopedia is finished. Marks are ignored."


def _by_seat(numbers: Mapping[int, int]) -> Text:
    return ", ".join(f"{who(seat)} {number}" for seat, number in numbers.items())
