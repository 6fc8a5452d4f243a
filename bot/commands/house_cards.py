"""`housecard`: works out which community, game and deed are meant, and answers for all games."""

from collections.abc import Iterator

from bot.commands import loadouts, proposals
from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.tables.host import Host
from games.api.loadout import LIST_VERBS, Form, Picker
from games.api.text import Refusal, Text, fold, listed, nearest, quoted, typed
from games.registry import GAMES

_ON_PROPOSALS = {
    "proposals": proposals.listing,
    "pending": proposals.listing,
    "accept": proposals.accept,
    "approve": proposals.accept,
    "reject": proposals.reject,
    "decline": proposals.reject,
    "deny": proposals.reject,
    "withdraw": proposals.withdraw,
}
_PRIVATE = ("propose", *_ON_PROPOSALS)
_INVITATION = (
    "Anyone may write a card. Once a moderator accepts it, it is dealt here with their name on it."
    f" {typed('housecard propose')} says how."
)


def run(host: Host, request: Request) -> Reply:
    overheard = not (request.place.private or request.buttons)
    channel, game, verb, rest = _read(request.words)
    audience = Audience.SECRET if verb in _PRIVATE else Audience.ASKER
    try:
        request = _in_community(request, channel)._replace(words=rest)
        lines = _carry_out(host, request, game, verb)
    except Refusal as refusal:
        return Reply((str(refusal),), audience, refused=True)
    if verb == "propose" and overheard and request.person.origin:  # only IRC tells of origins
        where = quoted(request.place.name)
        lines.append(
            f"The channel sees what you type there, so propose in a private message to me:"
            f" housecard {where} propose ..."
        )
    if _ON_PROPOSALS.get(verb) is proposals.accept and not request.buttons:
        audience = Audience.RECEIPT  # the channel has been told
    controls = list(_controls(host, request, verb)) if request.buttons else []
    return Reply(tuple(lines), audience, controls=controls)


def suggest(host: Host, request: Request) -> list[Suggestion]:
    offers = ["list", "proposals"]
    for name, (loadout, proposing) in proposals.takers().items():
        offers.append(f"propose {proposing.example}")
        if request.admin:
            offers += loadout.suggest(loadouts.saved(GAMES[name], loadout, host, request))
    return [Suggestion(o, o) for o in dict.fromkeys(offers) if fold(request.words) in fold(o)]


def _read(words: str) -> tuple[str, str, str, str]:
    """The channel, game, verb and the rest. The first two may stand on either side of the verb."""
    channel = game = verb = ""
    while words:
        first, _, rest = words.partition(" ")
        word = fold(first).rstrip(":,")
        if not channel and word[:1] in ("#", "&") and verb in ("", "propose", "proposals", "list"):
            channel = word
        elif not game and word in proposals.takers() and (rest or verb in (*LIST_VERBS, "propose")):
            game = word
        elif not verb:
            verb = nearest(word, _PRIVATE) or first  # a slip must not be answered in public
            verb = word if word in LIST_VERBS else verb
        else:
            break
        words = rest
    return channel, game, verb, words


def _in_community(request: Request, channel: str) -> Request:
    """A private message is about a channel that its sender is in."""
    if not request.place.private:
        if channel and channel != fold(request.place.name):
            raise Refusal("Say that in the channel that it is for, or in private.")
        return request
    places = [place for place in request.nearby if channel in ("", fold(place.name))]
    if not places:
        raise Refusal(f"House cards belong to a channel. Say {request.command} in that one.")
    if len(places) > 1:
        names = [place.name for place in places[:6]]
        example = typed(f"{request.command} {names[0]} propose")
        choice = listed(map(quoted, names), "or")
        raise Refusal(f"For which channel, {choice}? Name it first, as in {example}.")
    return request._replace(place=places[0], moderator=False, admin=False)


def _carry_out(host: Host, request: Request, named: str, verb: str) -> list[Text]:
    if verb in _ON_PROPOSALS:
        return _ON_PROPOSALS[verb](host, request)
    takers = {name: each for name, each in proposals.takers().items() if named in ("", name)}
    if verb == "propose" and not request.words:
        return _how_to_propose(named)
    saved = {
        name: loadouts.saved(GAMES[name], loadout, host, request)
        for name, (loadout, _) in takers.items()
    }
    if verb in LIST_VERBS:
        lines = [line for n, (each, _) in takers.items() for line in each.edit(saved[n], "", {})[1]]
        return [*lines, proposals.reminder(host, request) or _INVITATION]
    words = f"{verb} {request.words}".strip()
    claimants = (name for name, (_, each) in takers.items() if each.claims(saved[name], words))
    if not (name := named or next(claimants, "")):
        if verb == "propose":
            raise Refusal(" ".join(["Say first what the card does.", *_how_to_propose("")]))
        name = next(filter(saved.get, saved), next(iter(saved)))
    if verb == "propose":
        return proposals.propose(host, request, GAMES[name])
    request = request._replace(words=words)
    return list(loadouts.change(GAMES[name], takers[name][0], host, request, {}))


def _how_to_propose(game: str) -> list[Text]:
    takers = proposals.takers()
    examples = {name: typed(f"housecard propose {p.example}") for name, (_, p) in takers.items()}
    if game:
        return [takers[game][1].menu, f"For example: {examples[game]}", proposals.LIMITS]
    menus = listed(typed(f"housecard propose {name}") for name in takers)
    lines = [f"For {GAMES[name].title}: {example}" for name, example in examples.items()]
    return [*lines, f"{menus} list the effects."]


def _controls(host: Host, request: Request, verb: str) -> Iterator[Picker | Form]:
    reviewing = verb in _PRIVATE
    yield from (proposals.pickers if reviewing else proposals.way_in)(host, request)
    for name, (loadout, proposing) in proposals.takers().items():
        controls: list[Picker | Form] = [*proposing.forms]
        if request.admin and not reviewing:
            controls += loadout.controls(loadouts.saved(GAMES[name], loadout, host, request))
        yield from (_for_game(name, control) for control in controls)


def _for_game(name: str, control: Picker | Form) -> Picker | Form:
    if isinstance(control, Form):
        return control._replace(words=f"{name} {control.words}")
    picks = [pick._replace(words=f"{name} {pick.words}") for pick in control.picks]
    return control._replace(picks=picks)
