"""House cards that members propose, and that a moderator accepts or rejects."""

from collections.abc import Sequence

from bot.addresses import same_origin
from bot.commands.request import Request
from bot.commands.resolve import community_of, enrol_community, own_identity, require_admin
from bot.community import bans, house_cards
from bot.tables.host import Host
from games.api.loadout import Item, Pick, Picker
from games.api.signed import name_of, shown
from games.api.text import Refusal, Text, counted, echo, fold, quoted, typed, when_typing
from games.registry import GAMES
from storage.proposals import Proposal
from storage.records import Identity

MOST_EACH, MOST_WAITING = 3, 10  # for one person, and for one community
_SEE = typed("housecard proposals")


def propose(host: Host, request: Request, game: str, card: Item) -> list[Text]:
    own_identity(host, request)
    with host.store.transaction():
        community = enrol_community(host, request).id
        author = host.enrol(request.person, community)
        bans.check(host.store, request.person, [community])
        _check_room(host, author, host.store.proposals.of(community))
        house_cards.check_title_is_free(house_cards.load(host.store, community, game), card)
        proposal = host.store.proposals.add(community, author.id, game, *card)
    undo = when_typing(f"{typed(f'housecard withdraw {proposal.id}')} takes it back.")
    return [
        f"Proposed: {_entry(proposal)}",
        f"I show it only to you and the moderators until one accepts it. {undo}",
    ]


def listing(host: Host, request: Request) -> list[Text]:
    if not (waiting := _visible(host, request)):
        return [f"No proposals{'' if request.admin else ' of yours'} are waiting."]
    number = waiting[0].id
    advice = f"{typed(f'housecard withdraw {number}')} takes one back."
    if request.admin:
        accept, reject = (typed(f"housecard {verb} {number}") for verb in ("accept", "reject"))
        advice = f"Answer in the channel, as in {accept} or {reject}."
    return ["Waiting for a moderator:", *map(_entry, waiting), when_typing(advice)]


def accept(host: Host, request: Request) -> list[Text]:
    proposal, store = _to_judge(host, request), host.store
    game, card = GAMES[proposal.game], Item(proposal.rules, proposal.text)
    with store.transaction():
        house_cards.add(store, enrol_community(host, request).id, game.name, card, proposal.person)
        store.proposals.remove(proposal.id)
    news = f"A new card for this community's games of {game.title}: {shown(proposal.text)}"
    host.announce(request.place.network, request.place.key, news)
    return ["Accepted."]


def reject(host: Host, request: Request) -> list[Text]:
    return _drop(host, _to_judge(host, request), "Rejected")


def withdraw(host: Host, request: Request) -> list[Text]:
    return _drop(host, _find(request.words, _own(host, request)), "Withdrawn")


def reminder(host: Host, request: Request) -> Text:
    """Remind a moderator of waiting proposals. It names no card, and calls nobody."""
    if not request.admin or not (waiting := _waiting(host, request)):
        return ""
    return f"{_SEE} has {counted(len(waiting), 'card')} waiting for a moderator."


def pickers(host: Host, request: Request) -> list[Picker]:
    judged = _waiting(host, request) if request.admin else []
    offers = {"accept": judged, "reject": judged, "withdraw": _own(host, request)}
    return [
        Picker(f"{verb.title()} a proposal", [_pick(verb, each) for each in waiting])
        for verb, waiting in offers.items()
        if waiting
    ]


def way_in(host: Host, request: Request) -> list[Picker]:
    count = len(_visible(host, request))
    return [Picker("Proposals", [Pick(f"See the {count} waiting", "proposals")])] if count else []


def _check_room(host: Host, author: Identity, waiting: Sequence[Proposal]) -> None:
    # A guest's are counted by `user@host`, which a new nick does not reset.
    authors = (host.store.people.get(each.person) for each in waiting)
    theirs = [p for p in authors if p.id in author.ids or (author.guest and same_origin(author, p))]
    if len(theirs) >= MOST_EACH:
        raise Refusal(f"You have {MOST_EACH} proposals waiting, which is the limit. See {_SEE}.")
    if len(waiting) >= MOST_WAITING:
        limit = f"{MOST_WAITING} proposals are waiting here, which is the limit."
        raise Refusal(f"{limit} Ask a moderator to look at them.")


def _waiting(host: Host, request: Request) -> list[Proposal]:
    community = community_of(host, request)
    return host.store.proposals.of(community.id) if community else []


def _own(host: Host, request: Request) -> list[Proposal]:
    if not (waiting := _waiting(host, request)) or not (asker := own_identity(host, request)):
        return []
    return [proposal for proposal in waiting if proposal.person in asker.ids]


def _visible(host: Host, request: Request) -> list[Proposal]:
    return _waiting(host, request) if request.admin else _own(host, request)


def _to_judge(host: Host, request: Request) -> Proposal:
    if not request.moderator:
        raise Refusal("Only a moderator can accept or reject a proposal, and in the channel.")
    require_admin(request)
    return _find(request.words, _waiting(host, request))


def _find(words: str, among: Sequence[Proposal]) -> Proposal:
    """Finds a proposal by its whole title, or by its number alone."""
    number = fold(words).strip("#):,.")
    found = [each for each in among if str(each.id) == number]
    if not (found and number == words):  # a menu gives the number alone
        found += [p for p in among if fold(name_of(p.text)) == fold(words) and p not in found]
    if len(found) == 1:
        return found[0]
    fault = f"I have no proposal {echo(words)} for you." if words and not found else "Which one?"
    raise Refusal(f"{fault} Give its number from {_SEE}.")


def _drop(host: Host, proposal: Proposal, outcome: str) -> list[Text]:
    with host.store.transaction():
        host.store.proposals.remove(proposal.id)
    return [f"{outcome}: {shown(proposal.text)}"]


def _effect(proposal: Proposal) -> str:
    effect = house_cards.menus()[proposal.game].describe(proposal.rules)
    return f"{GAMES[proposal.game].title}: {effect}"


def _entry(proposal: Proposal) -> Text:
    return f"{proposal.id}) {shown(proposal.text)} ({_effect(proposal)})."


def _pick(verb: str, proposal: Proposal) -> Pick:
    label = f"{proposal.id}) {quoted(name_of(proposal.text))}"
    return Pick(label, f"{verb} {proposal.id}", _effect(proposal))
