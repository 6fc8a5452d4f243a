"""What one player is told in private: the question, the options, and why a card is not one."""

from collections import Counter

from games.api.text import Text, fold, listed, typed, who
from games.api.ui import Step, seat_key
from games.usenet.rules.card_stages import loss_from
from games.usenet.rules.cards import CARDS, Card
from games.usenet.rules.moves import ready_answers
from games.usenet.rules.paying import at_limit, guards, one_card_only, payers, surcharge, usable
from games.usenet.rules.placings import leader
from games.usenet.rules.state import NOBODY, Move, Settling, View
from games.usenet.ui.reference import site_notes

_END = Step("end", "end turn", names=("pass", "end turn", "done"))
_PASS = Step("pass", "pass", names=("no", "n", "decline"))
_ABSTAIN = Step("abstain", "abstain", names=("pass",))
_TAKE_NOTHING = Step("nothing", "take nothing", names=("pass", "none", "take nothing"))
_DISCARD = Step("discard", "discard a card", question="Discard which?")

_NEEDS = {
    "flaw": "a rival with a card in hand and no RISKS DIGEST",
    "cracker": "a rival with a card in hand and no RISKS DIGEST",
    "congress": "a site left to draw",
    "childhood": "a player with under 3 sites, and a site left to draw",
    "spam": "an unjammed site that its owner can spare",
    "gifs": "an unjammed site that its owner can spare, and they must have no PGP",
    "lawyers": "a site that its owner can spare",
    "hot": "a site that its owner can spare",
    "bunny": "a rival who has none already",
    "archive": "a card in a discard pile, and a site with no archive",
    "super": "a site that has none already",
    "t1": "a site that has none already",
    "tnhd": "a JARGON FILE entry in play",
    "bug": "a rival with a FREEWARE RELEASE in play",
}


def prompt(view: View) -> Text:
    board = view.board
    if board.settling and view.asked:
        return question(view) + _way_out(view, board.settling)
    player = board.players[view.seat]
    up = sorted((site for site in player.sites if usable(player, site)), key=lambda s: -s.power)
    powers = [f"{site.power}{' (aol)' if site.id == 'aol' else ''}" for site in up]
    sites = f"Sites {' '.join(powers)}." if up else "No sites are up."
    if view.seat != board.active or player.played or board.discarded:
        return sites
    return f"Your turn{_limit(view)}. {player.cred} cred. {sites}"


def question(view: View) -> Text:
    board = view.board
    if board.settling and view.asked:
        return _out_of_turn(view, board.settling)
    if view.seat != board.active:
        return "You may play an instant now."
    player = board.players[view.seat]
    price = any(site.id == "aol" and usable(player, site) for site in player.sites)
    opening = "Anything more?" if player.played else f"Your turn{_limit(view)}."
    return opening + (" Paying with aol costs 1 cred." if price else "")


def _limit(view: View) -> str:
    board = view.board
    if one_card_only(board, view.seat):
        return ": one card"
    return ": two cards" if board.rules.is_crowd(len(board.players)) else ""


def _out_of_turn(view: View, settling: Settling) -> Text:
    move, player = settling.move, who(settling.seat)
    if move is None or settling.stage == "gain":
        gainers = [who(seat) for seat in settling.cred if seat != view.seat]
        verb = "is" if len(gainers) == 1 else "are"
        source = CARDS[move.card].title if move else "The rant thread"
        return f"{source}: {listed(gainers)} {verb} about to gain {max(settling.cred.values())}."
    match settling.stage:
        case "vote":
            target = "you" if move.target == view.seat else who(move.target)
            return f"{player} moves that {target} {move.choice} 1 cred. Your vote?"
        case "take":
            return f"Take which card from {who(move.target)}?"
        case "rant":
            return f"{player} is ranting. Each rant in the thread pays every member 1."
        case "return":
            sender, loss = who(settling.returned[0][1]), loss_from(view.board, move)
            return f"{sender} sends the loss of {loss} back to you."
        case _:
            loss = loss_from(view.board, move)
            return f"{player}'s {CARDS[move.card].title} is about to cost you {loss}."


def _way_out(view: View, settling: Settling) -> Text:
    """Early in a game, tell a player who can only pass how not to be asked."""
    useful = {"loss": "fart", "return": "fart", "gain": "trog", "rant": "rant"}.get(settling.stage)
    if useful is None or useful in view.hand or view.board.round > 3:
        return ""
    return f" ({typed('windows auto')} answers these for you.)"


def hand(view: View) -> list[Step]:
    if view.seat not in view.board.still_in:
        return []
    held = Counter([*view.hand, *view.board.players[view.seat].archived])
    return [_held_step(view, card) for card in held]


def steps(view: View, move: Move) -> list[Step]:
    match move.verb:
        case "play":
            card = _held_step(view, move.card)
            if view.board.settling:
                card = card._replace(names=(*card.names, "yes", "y"))
            return [card, *_aim(view, move)]
        case "discard":
            return [_DISCARD, _card_step(view, move.card)]
        case "take":
            return [_card_step(view, move.card) if move.card else _TAKE_NOTHING]
        case "vote":
            return [_ABSTAIN if move.choice == "abstain" else _vote_step(move.choice)]
        case "end":
            return [_end_step(view)]
        case "pass" | "lapse" | "windows" | "leave":
            return [_PASS]


def traps(view: View) -> list[str]:
    """The answers that would be left to fire by themselves, if the turn ended now."""
    player = view.board.players[view.seat]
    if player.mode != "auto":
        return []
    ready = ready_answers(view.board, view.seat, [*view.hand, *player.archived])
    return [card for card in ready if CARDS[card].aim == "answer"]


def _end_step(view: View) -> Step:
    if not (ready := traps(view)):
        player = view.board.players[view.seat]
        only_aol = {site.id for site in guards(player)} == {"aol"}
        if only_aol and player.mode == "auto" and "fart" in view.hand:
            return _END._replace(detail="(aol never springs a trap)")
        return _END
    titles = [CARDS[card].title for card in ready]
    names = (*_END.names, "trap", "set trap", *ready, *map(fold, titles))
    return _END._replace(detail=f"and set a trap: {listed(titles)}", names=names)


def _aim(view: View, move: Move) -> list[Step]:
    if move.card == "archive":
        return [_site_step(view, view.seat, move.site), _card_step(view, move.choice)]
    if move.target == NOBODY:
        return []
    target, ending = view.board.players[move.target], knockout(view, move)
    question = "Your vote?" if move.card == "kabal" else f"{CARDS[move.card].title}: which site?"
    player = Step(
        seat_key(move.target),
        who(move.target),
        f"({target.cred} cred{f': {ending}' if ending else ''})",
        question=question,
    )
    if move.site != NOBODY:
        return [player, _site_step(view, move.target, move.site)]
    return [player, _vote_step(move.choice)] if move.choice else [player]


def knockout(view: View, move: Move) -> str:
    """Under sudden death, a knockout may well hand the game to somebody else."""
    board, target = view.board, move.target
    harmful = board.rules.cards[move.card].cred < 0 or move.card == "kabal"
    if not (
        board.rules.sudden_death
        and harmful
        and board.players[target].cred <= loss_from(board, move)
    ):
        return ""
    ahead = leader(board, without=target)
    return f"ends the game, with {'you' if ahead == view.seat else who(ahead)} ahead"


def _vote_step(choice: str) -> Step:
    return Step(choice, f"{choice} 1", names=(f"vote {choice}", f"{choice} 1"))


def _site_step(view: View, seat: int, index: int) -> Step:
    owner = view.board.players[seat]
    name, site = owner.site_name(index), owner.sites[index]
    detail = ", ".join([f"power {site.power}", *site_notes(site)])
    return Step(name, name, f"({detail})", (site.id, site.title), "Archive which card?")


def _card_step(view: View, card_id: str) -> Step:
    card = view.board.rules.cards[card_id]
    detail = f"{cost(view, card)} {brief(view, card)}"
    question = (
        f"{card.title}: on which site?" if card_id == "archive" else f"{card.title}: on whom?"
    )
    names = () if card.author else (card.title,)  # only the table knows a house card's title
    return Step(card_id, card.title, detail, names, question)


def _held_step(view: View, card_id: str) -> Step:
    step = _card_step(view, card_id)
    archived = view.board.players[view.seat].archived.count(card_id)
    copies = view.hand.count(card_id) + archived
    notes = [f"x{copies}"] if copies > 1 else []
    if archived:
        notes.append("archived")
    return step._replace(detail=f"{step.detail} ({', '.join(notes)})") if notes else step


def cost(view: View, card: Card) -> str:
    return f"[{card.power + surcharge(view.board, view.seat)}]"


def brief(view: View, card: Card) -> str:
    board = view.board
    if card.id == "fake" and (safe := [who(n) for n in board.holders("pgp") if n != view.seat]):
        return f"{card.brief}, but not {listed(safe, 'or')} (PGP)"
    if not card.cred:
        return f"answer: {card.brief}" if card.aim == "answer" else card.brief
    natural = board.rules.natural_aim
    subject = {"self": "you", "rival": "rival"}.get(card.aim if natural else "", "anyone")
    if card.aim == "nobody":
        subject = "top rival"
    return f"{subject} {card.cred:+} {card.brief}".strip()


def why_not(view: View, card_id: str) -> Text:
    board = view.board
    if card_id not in CARDS:
        return f"A site is not played. It pays for a card, as in: time with {card_id}."
    card = CARDS[card_id]
    if board.settling and board.settling.stage == "take":
        return f"{card.title} is not there to take."
    if card_id not in view.hand and card_id not in board.players[view.seat].archived:
        return f"You hold no {card.title}."
    if at_limit(board, view.seat):
        return "You have played your one card for this turn."
    if not payers(board, view.seat, card_id):
        price = card.power + surcharge(board, view.seat)
        return f"{card.title} costs {price}, and no site that you have up can pay that."
    if board.settling:
        return f"{card.title} is no answer to this."
    if card.aim == "answer":
        return f"{card.title} is an answer. End your turn with a site left that can pay for it."
    if view.seat != board.active and card.kind == "attack":
        return f"{card.title} is an attack, and must wait for your turn."
    if card.tag == "spam" and board.holders("moose"):
        return f"{card.title} is spam, and CANCELMOOSE is in play."
    if card_id in _NEEDS:
        return f"{card.title} needs {_NEEDS[card_id]}."
    return f"One {card.title} is in play already."
