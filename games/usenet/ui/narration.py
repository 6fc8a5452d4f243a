"""Events, in words."""

from collections.abc import Sequence

from games.api.text import Text, call, counted, strong, typed, who
from games.api.ui import Line, joke, sequel
from games.usenet.rules import events
from games.usenet.rules.cards import CARDS
from games.usenet.ui import jokes

_LAST_ROUND_OF_AUGUST = Line("After this round it is September, and everyone's cred drains away.")
_LAID = {
    "moose": "Spam cards are banned.",
    "risks": "Nobody can read {}'s hand.",
    "bot": "Cards cost 1 more while it posts.",
    "bunny": "{} is down to one card a turn.",
    "pgp": "DIRTY GIFS and fake posts cannot touch {}.",
}


def narrate(log: Sequence[events.Event]) -> list[Line]:
    return [line for event in log for line in _lines(event) if line.text]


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
        case events.Played(seat, card, _, subject, in_answer):
            verb = "was waiting with" if in_answer else "plays"
            aimed = subject != seat and card != "archive"
            target = f" {'for' if in_answer else 'on'} {who(subject)}" if aimed else ""
            credit = f" (by {author})" if (author := CARDS[card].author) else ""
            deed = Line(f"{who(seat)} {verb} {strong(CARDS[card].title)}{credit}{target}.")
            butt = subject if aimed and not in_answer else seat
            return [deed, joke(card, jokes.about(card, who(butt)))]
        case events.Archived(seat, card, site):
            return [sequel(f"{who(seat)} archives {CARDS[card].title} on {site}.")]
        case events.CredChanged(seat, before, after, by_aol):
            cause = "aol has its price: " if by_aol else ""
            return [sequel(f"{cause}{who(seat)} {before}→{after}.")]
        case events.Proposed(seat, target, choice):
            return [sequel(f"{who(seat)} moves that {who(target)} {choice} 1.")]
        case events.Voted(seat, choice):
            vote = "abstains" if choice == "abstain" else f"votes {choice}"
            return [sequel(f"{who(seat)} {vote}.")]
        case events.HandSeen(seat, owner, cards):
            titles = "; ".join(CARDS[card].title for card in cards)
            public = sequel(f"{who(seat)} reads {who(owner)}'s hand.")
            return [public, Line(f"{who(owner)} holds {titles}.", seat)]
        case events.Stolen(thief, victim, card):
            to_thief = Line(f"You take {CARDS[card].title} from {who(victim)}.", thief)
            return [to_thief, Line(f"{who(thief)} took your {CARDS[card].title}.", victim)]
        case events.WormSpread(spared):
            but = {0: "", 1: ", all but the weakest"}.get(spared, f", all but the weakest {spared}")
            return [sequel(f"Each rival's sites are jammed{but}.")]
        case events.Ranted(oldest, members):
            return [
                sequel(f"The thread will pay {members} cred each in {who(oldest)}'s next turn.")
            ]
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


def _of_table(event: events.OfTable) -> Line:
    match event.what:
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
        case "will skip":
            return sequel(f"{player} will miss a turn.")
        case "no gain":
            return sequel(f"{player} gains nothing.")
        case "no loss":
            return sequel(f"{player} loses nothing.")
        case "shielded":
            return sequel(f"{player} has PGP, and is not fooled.")
        case "stung":
            return sequel(f"It stings the top rival, {player}.")
        case "volleys":
            return sequel("Back it goes.")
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
        case "laid":
            return sequel(_LAID.get(event.card, "").format(player))
        case "fades":
            return sequel(f"{player}'s {title} is gone.")
        case "archive lost":
            return sequel(f"{player}'s archived {title} is lost.")


def _of_site(event: events.OfSite, site: Text) -> Text:
    match event.what:
        case "jammed":
            return f"{site} is jammed for a turn."
        case "removed":
            return f"{site} is gone for good."
        case "power":
            return f"{site} now has power {event.power}."
        case "super":
            return f"{site} now pays twice a turn."
        case "back up":
            return f"{event.site} is back up."
        case "new site":
            return f"{who(event.seat)} gains a site: {event.site}."
