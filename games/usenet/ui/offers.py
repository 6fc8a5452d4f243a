"""Each move and each card in a hand, described in fields."""

from collections import Counter

from games.api.scene import Tone
from games.api.text import Text, fold, listed, who, with_notes
from games.api.ui import Offer, Step, seat_key
from games.usenet.rules.card import Card
from games.usenet.rules.card_stages import loss_from, shielded
from games.usenet.rules.decks import CARDS, RETURNS, cards_under
from games.usenet.rules.moves import has_target, is_banned, ready_answers
from games.usenet.rules.options import Rules
from games.usenet.rules.paying import cost, guards, payers
from games.usenet.rules.placings import leader, standing
from games.usenet.rules.sites import SITES
from games.usenet.rules.state import NOBODY, Move, View

_END = Step("end", "end turn", emoji="✅", names=("pass", "end turn", "done"))
_PASS = Step("pass", "pass", names=("no", "n", "decline"))
_TAKE_NOTHING = Step("nothing", "take nothing", names=("pass", "none", "take nothing"))
_DISCARD = Step("discard", "discard a card", short="Discard", emoji="🗑️", question="Discard which?")
_VOTES = {
    "gain": Step("gain", "gain 1", emoji="👍", tone="good", names=("vote gain", "gain 1")),
    "lose": Step("lose", "lose 1", emoji="👎", tone="bad", names=("vote lose", "lose 1")),
    "abstain": Step("abstain", "abstain", names=("pass",)),
}


def offer(view: View, move: Move) -> Offer:
    cards = cards_under(view.board.rules)
    match move.verb:
        case "play":
            return _play(view, cards[move.card], move)
        case "discard":
            return Offer([_DISCARD, _card_step(view, move.card)])
        case "take":
            return Offer([_card_step(view, move.card) if move.card else _TAKE_NOTHING])
        case "vote":
            return Offer([_VOTES[move.choice]])
        case "end":
            return Offer([_end_step(view)])
        case "pass" | "lapse" | "windows" | "leave":
            return Offer([_PASS])


def hand(view: View) -> list[Step]:
    if view.seat not in view.board.still_in:
        return []
    return [_held_step(view, card)._replace(obstacle=_obstacle(view, card)) for card in held(view)]


def _obstacle(view: View, card_id: str) -> Text:
    """Why a card cannot be played however many sites are up, if that is so."""
    if is_banned(view.board, card := cards_under(view.board.rules)[card_id]):
        return "banned by MOOSE"
    if card.aim == "answer" or view.board.over or has_target(view, card):
        return ""
    reason = card.need.why_not if card.need else "needs a target"
    return f"{reason}, and no PGP" if shielded(view.board, card) else reason


def held(view: View) -> Counter[str]:
    """The cards in the hand or archived."""
    return Counter([*view.hand, *view.board.players[view.seat].archived])


def traps(view: View) -> list[str]:
    """The answers that would be left to fire by themselves, if the turn ended now."""
    if view.board.players[view.seat].mode != "auto":
        return []
    ready = ready_answers(view.board, view.seat, held(view))
    return [card for card in ready if CARDS[card].aim == "answer"]


def risks_trap(view: View) -> bool:
    """Whether some card on offer would take the last site that could spring a trap."""
    board, player = view.board, view.board.players[view.seat]
    spare = [site for site in guards(player) if site.id != "aol"]
    if len(spare) != 1 or (spare[0].super and not spare[0].super_spent) or not traps(view):
        return False
    cards = [c for c in held(view) if CARDS[c].aim != "answer" and not _obstacle(view, c)]
    return any(player.sites[n] is spare[0] for c in cards for n in payers(board, view.seat, c)[:1])


def guarded_by(view: View) -> str:
    """The card with which the player could choose to return a loss, if the turn ended now."""
    player = view.board.players[view.seat]
    can_choose = player.mode == "ask" and guards(player)
    return min(RETURNS.intersection(view.hand), default="") if can_choose else ""


def brief(card: Card, rules: Rules, player: Text = "", site: Text = "a site") -> Text:
    """What a card does in a few words, to this player and site or else to any that it may."""
    if not player:
        aims = {"nobody": "top rival", "anyone": "anyone"}
        natural = card.fixed_aim or not rules.as_written
        player = aims.get(card.aim, ("you" if card.helps else "rival") if natural else "anyone")
    change = f"{player} {card.cred:+}" if card.cred and not card.reaches else ""
    return f"{change} {card.brief.format(site if card.on_site else player)}".strip()


def sign(card: Card) -> tuple[str, Tone]:
    """The emoji and tone of a card."""
    if card.aim == "answer":
        return "🛡️", "special"
    if card.cred > 0 or card.opens == "rant":
        return "🏆", "good"
    if card.kind == "continuous":
        return "📌", "special"
    return ("⚡", "special") if card.kind == "instant" and not card.cred else ("🔥", "bad")


def _play(view: View, card: Card, move: Move) -> Offer:
    board, first = view.board, _held_step(view, card.id)
    if board.pending:
        first = first._replace(names=(*first.names, "yes", "y"))
    if move.target == NOBODY:
        return Offer([first])
    if card.aim == "discard pile":
        first = first._replace(question=f"{card.title}: on which site?")
        host, reused = _site_step(view, view.seat, move.site), _card_step(view, move.choice)
        # The weakest site is best, since the card is lost if its site pays for another.
        power = board.players[view.seat].sites[move.site].power
        whole = first._replace(effect=f"reuse {reused.caption}")
        return Offer(
            [first, host, reused], whole, (cards_under(board.rules)[move.choice].worth, -power)
        )
    return _aimed(view, card, move, first)


def _aimed(view: View, card: Card, move: Move, first: Step) -> Offer:
    """A play on a player or a site. The leading rival and the best site have most appeal."""
    board, mine, ending = view.board, move.target == view.seat, _knockout(view, card, move)
    name, cred = "you" if mine else who(move.target), board.players[move.target].cred
    if ending and card.aim == "rival" and len(board.still_in) == 2:
        # With one rival left to aim at, no second step is shown to carry the warning.
        first = first._replace(effect=f"{first.effect}: {ending}")
    status = f"{cred} cred: {ending}" if ending else f"{cred} cred"
    question = "Your vote?" if move.choice else f"{card.title}: which site?"
    steps = [first, Step(seat_key(move.target), who(move.target), status, question=question)]
    effect, power = _effect(view, card, name), 0
    if card.on_site:
        steps.append(site := _site_step(view, move.target, move.site))
        effect = _effect(view, card, name, "best site" if mine else f"{name}'s {site.key}")
        power = board.site_of(move).power
    elif move.choice:
        steps.append(_VOTES[move.choice])
        effect = f"{name} {'-1' if move.choice == 'lose' else '+1'} by vote"
    elif card.aim == "answer":
        effect = f"{effect}: {name}"
    appeal = (mine == (card.helps or card.cred > 0), cred, power, move.choice == "lose")
    return Offer(steps, first._replace(effect=with_notes(effect, ending)), appeal)


def _knockout(view: View, card: Card, move: Move) -> Text:
    """A warning that the play may end the game, or that round 1 would spare its target."""
    board, loss = view.board, loss_from(view.board, move)
    if not (card.cred < 0 or card.opens == "vote") or board.players[move.target].cred > loss:
        return ""
    if board.loss_to(move.target, loss) < loss:
        return "stops at 1 in round 1"
    return _result(view, move, loss) if board.rules.sudden_death else ""


def _result(view: View, move: Move, loss: int) -> Text:
    """Who wins if the blow lands, counting its own harm and what aol charges for it."""
    board, me = view.board, view.seat
    after = {seat: standing(board, seat) for seat in board.rivals(move.target)}
    if me in after:
        payer = board.players[me].sites[payers(board, me, move.card)[0]]
        after[me] = after[me][0] - (payer.id == "aol"), after[me][1] + loss
    first = max(after, key=after.__getitem__)
    ahead, (cred, harm) = "you" if first == me else who(first), after.pop(first)
    next_cred, next_harm = max(after.values(), default=(0, 0))
    if cred > next_cred:
        return f"ends the game, with {ahead} ahead"
    verdict = f"{ahead} ahead on harm done" if harm > next_harm else "a shared win"
    return f"ends the game level, with {verdict}"


def _end_step(view: View) -> Step:
    if ready := traps(view):
        titles = [CARDS[card].title for card in ready]
        names = (*_END.names, "trap", "set trap", *ready, *map(fold, titles))
        label = f"end turn and set a trap: {listed(titles)}"
        short = f"End + {CARDS[ready[0]].short or titles[0]} trap"
        return Step("end", label, short=short, emoji="🪤", tone="special", names=names)
    player = view.board.players[view.seat]
    only_aol = {site.id for site in guards(player)} == {"aol"}
    if only_aol and player.mode == "auto" and RETURNS.intersection(view.hand):
        return _END._replace(effect="aol never springs a trap")
    return _END


def _site_step(view: View, seat: int, index: int) -> Step:
    owner = view.board.players[seat]
    name, site = owner.site_name(index), owner.sites[index]
    notes = [f"power {site.power}", "jammed" if site.jammed else "" if site.up else "down"]
    notes.append("super" if site.super else "")
    if site.archived:
        notes.append(
            f"holds {CARDS[site.archived].name}" if site.has_card_to_lose else "empty archive"
        )
    effect, names = ", ".join(filter(None, notes)), (site.id, SITES[site.id].title)
    return Step(name, name, effect, short=name, names=names, question="Archive which card?")


def _card_step(view: View, card_id: str) -> Step:
    card = cards_under(view.board.rules)[card_id]
    emoji, tone = sign(card)
    return Step(
        card_id,
        card.title,
        _effect(view, card),
        cost(view.board, view.seat, card_id),
        short=card.short or card.title,
        emoji=emoji,
        tone=tone,
        names=() if card.author else (card.title,),  # only the table knows a house card's title
        question=f"{card.title}: on whom?",
    )


def _held_step(view: View, card_id: str) -> Step:
    step, archived = _card_step(view, card_id), view.board.players[view.seat].archived
    effect = with_notes(step.effect, "archived" if card_id in archived else "")
    if CARDS[card_id].aim == "answer" and not view.board.pending:
        effect = f"answer: {effect}"
    return step._replace(effect=effect, copies=view.hand.count(card_id) + archived.count(card_id))


def _effect(view: View, card: Card, player: Text = "", site: Text = "a site") -> Text:
    """A card's brief, with whatever the cards in play add to it."""
    if card.aim == "nobody" and card.cred < 0 and view.board.rivals(view.seat):
        player = who(leader(view.board, without=view.seat))
    effect = brief(card, view.board.rules, player, site)
    if card.aside and view.board.holders(card.aside[0]):
        effect += card.aside[1]
    if card.reaches and (safe := [who(n) for n in shielded(view.board, card) if n != view.seat]):
        effect += f", but not {listed(safe, 'or')} (PGP)"
    return effect
