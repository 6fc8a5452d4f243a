"""Events, in words."""

from collections.abc import Sequence

from games.api.text import Text, call, counted, strong, typed, who
from games.api.ui import Line, joke, sequel
from games.usenet.rules import events
from games.usenet.rules.decks import AS_WRITTEN, CARDS

_LAST_ROUND_OF_AUGUST = Line("After this round it is September, and everyone's cred drains away.")


def narrate(log: Sequence[events.Event]) -> list[Line]:
    return [line for event in log for line in _lines(event)]


def _lines(event: events.Event) -> list[Line]:
    match event:
        case events.OfTable():
            return [_of_table(event)]
        case events.OfPlayer():
            return [_of_player(event, who(event.seat))]
        case events.OfCard():
            return [_of_card(event, who(event.seat), CARDS[event.card].title)]
        case events.OfSite():
            return [sequel(_of_site(event, f"{who(event.seat)}'s {event.site}"))]
        case events.Played():
            return _played(event)
        case events.TookEffect(subject, card, as_written):
            played = (AS_WRITTEN if as_written else CARDS)[card]
            outcome = played.outcome.format(who(subject))
            return [Line(outcome, kind="aside") if played.cred else sequel(outcome)]
        case events.Archived(seat, card, site):
            return [sequel(f"{who(seat)} archives {CARDS[card].title} on {site}.")]
        case events.CredChanged(seat, before, after, by_aol):
            cause = "aol has its price: " if by_aol else ""
            return [sequel(f"{cause}{who(seat)} {before}→{max(0, after)}.")]
        case events.Proposed(seat, target, choice):
            return [sequel(f"{who(seat)} moves that {who(target)} {choice} 1.")]
        case events.Voted(seat, choice):
            vote = "abstains" if choice == "abstain" else f"votes {choice}"
            return [sequel(f"{who(seat)} {vote}.")]
        case events.HandSeen(seat, owner, cards):
            titles = ", ".join(CARDS[card].short or CARDS[card].title for card in cards)
            public = Line(f"{who(seat)} reads {who(owner)}'s hand.", kind="aside")
            return [public, Line(f"{who(owner)} holds {titles}.", seat)]
        case events.Stolen(thief, victim, card):
            to_thief = Line(f"You take {CARDS[card].title} from {who(victim)}.", thief)
            return [to_thief, Line(f"{who(thief)} took your {CARDS[card].title}.", victim)]
        case events.Ranted(oldest, members):
            return [sequel(f"Ranters get {members} each in {who(oldest)}'s next turn.")]
        case events.RoundBegan(number, creds, before_september):
            scores = ", ".join(f"{who(seat)} {cred}" for seat, cred in creds.items())
            recap = Line(f"Round {number}: {scores}.", kind="recap")
            return [recap, _LAST_ROUND_OF_AUGUST] if before_september else [recap]
        case events.September(loss) if loss == 1:
            return [Line("September: newcomers flood the Net. Everyone loses 1 cred.")]
        case events.September(loss):
            return [Line(f"It is still September. Everyone loses {loss} cred.")]
        case events.ShuffledIn(count):
            return [Line(f"Shuffled into each deck: {counted(count, 'house card')}.")]
        case events.RoundCap(rounds):
            return [Line(f"After {rounds} rounds, the spool is full.")]


def _played(event: events.Played) -> list[Line]:
    card, player = CARDS[event.card], who(event.seat)
    verb, preposition = ("was waiting with", "for") if event.in_answer else ("plays", "on")
    aimed = event.subject != event.seat and card.aim != "discard pile"
    target = f" {preposition} {who(event.subject)}" if aimed else ""
    credit = f" (by {card.author})" if card.author else ""
    butt = who(event.subject) if aimed and not event.in_answer else player
    jokes = [f'"{each}"' if card.author else each.format(butt) for each in card.jokes]
    return [Line(f"{player} {verb} {strong(card.title)}{credit}{target}."), joke(card.id, jokes)]


def _of_table(event: events.OfTable) -> Line:
    match event.what:
        case "premise":
            return Line("You are each a Medusa, with a tentacle at every site and no other plans.")
        case "thread pays":
            return Line("The rant thread pays out.")
        case "discussion":
            return Line("Three rants make a discussion, and that is the end of Usenet.")
        case "sudden death":
            return Line("The first knockout ends the game, and most cred wins.")
        case "thread burns":
            return sequel("The rant thread goes up in flames.")


def _of_player(event: events.OfPlayer, player: Text) -> Line:
    match event.what:
        case "turn":
            return Line(f"{call(event.seat)} to play.", kind="turn")
        case "skips":
            return Line(f"{player} misses a turn.", kind="turn")
        case "ends":
            return Line(f"{player} ends the turn.", kind="aside")
        case "lurks":
            return Line(f"{player} plays nothing.")
        case "stuck":
            return Line(f"{player} has no way to post.")
        case "leaves":
            return Line(f"{player} unsubscribes.")
        case "out":
            return sequel(f"{player} is in every killfile, and out. *plonk*")
        case "spared":
            return sequel(f"{player} is spared: nobody falls below 1 in round 1.")
        case "will skip":
            return sequel(f"{player} will miss a turn.")
        case "no gain":
            return sequel(f"{player} gains nothing.")
        case "no loss":
            return sequel(f"{player} loses nothing.")
        case "shielded":
            return sequel(f"{player} has PGP, and is not fooled.")
        case "stung":
            return Line(f"It stings the top rival, {player}.", kind="aside")
        case "volleys":
            return Line("Back it goes.", kind="aside")
        case "takes":
            return sequel(f"{player} takes a card.")
        case "takes nothing":
            return sequel(f"{player} finds nothing worth taking.")
        case "windows shut":
            undo = f"{typed('windows ask')} undoes that."
            return Line(f"Two windows timed out, so I now pass for you. {undo}", event.seat)


def _of_card(event: events.OfCard, player: Text, title: str) -> Line:
    match event.what:
        case "discards":
            return Line(f"{player} discards {title}.")
        case "fades":
            return sequel(f"{player}'s {title} is gone.")
        case "archive lost":
            return sequel(f"{player}'s archived {title} is lost.")


def _of_site(event: events.OfSite, site: Text) -> Text:
    match event.what:
        case "jammed":
            return f"{site} is jammed, and cannot pay next turn."
        case "removed":
            return f"{site} is gone for good."
        case "power":
            return f"{site} now has power {event.power}."
        case "super":
            return f"{site} now pays twice a turn."
        case "new site":
            return f"{who(event.seat)} gains a site: {event.site}."
