"""The `housecard` command: works out which community, game and verb are meant."""

from bot.commands import card_editor, proposals
from bot.commands.request import Audience, Reply, Request, Suggestion, suggestions
from bot.community.house_cards import menus
from bot.tables.host import Host
from games.api.loadout import Form, Picker
from games.api.text import Refusal, Text, echo, fold, listed, quoted, typed, when_typing

WORDS = "list, propose EFFECT: TITLE | JOKE, proposals, withdraw, accept, reject, add or remove"
_SYNONYMS = {
    "list": ("", "show", "ls"),
    "propose": (),
    "proposals": ("pending",),
    "withdraw": (),
    "accept": ("approve",),
    "reject": ("decline", "deny"),
    "add": ("new",),
    "remove": ("delete", "del", "rm"),
}
_VERBS = {word: verb for verb, others in _SYNONYMS.items() for word in (verb, *others)}
_IN_THE_OPEN = ("list", "add", "remove")  # any other answer may quote a proposal
_INVITATION = (
    "Anyone may write a card. Once a moderator accepts it, it is dealt here with their name on it."
    + when_typing(f" {typed('housecard propose')} says how.")
)


def run(host: Host, request: Request) -> Reply:
    overheard = not (request.place.private or request.buttons)
    channel, game, verb, rest = _read(request.words)
    audience = Audience.ASKER if verb in _IN_THE_OPEN else Audience.SECRET
    try:
        request = _in_community(request, channel)._replace(words=rest)
        lines = _carry_out(host, request, game, verb)
    except Refusal as refusal:
        return Reply((str(refusal),), audience, refused=True)
    if verb == "propose" and overheard:
        lines.append(
            f"The channel sees what you type there, so propose in a private message to me:"
            f" housecard {quoted(request.place.name)} propose ..."
        )
    if verb == "accept" and not request.buttons:
        audience = Audience.RECEIPT  # the channel has been told
    controls = _controls(host, request, verb) if request.buttons else []
    return Reply(tuple(lines), audience, controls=controls)


def suggest(host: Host, request: Request) -> list[Suggestion]:
    offers = ["list", "proposals", *(f"propose {menu.example}" for menu in menus().values())]
    return suggestions(request, offers)


def _read(words: str) -> tuple[str, str, str, str]:
    """Splits off the channel, the game and the verb. A verb that is unknown is left as typed."""
    channel = game = verb = ""
    while words and verb in ("", "list", "propose", "proposals", "add"):
        first, _, rest = words.partition(" ")
        word = fold(first).rstrip(":,")
        if not channel and word[:1] in ("#", "&"):
            channel = word
        elif not game and word in menus():
            game = word
        elif not verb:
            verb = _VERBS.get(word, first)
        else:
            break
        words = rest
    return channel, game, verb or "list", words


def _in_community(request: Request, channel: str) -> Request:
    """Move a private request to the channel that it is about, which its sender must be in."""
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


def _carry_out(host: Host, request: Request, game: str, verb: str) -> list[Text]:
    match verb:
        case "list":
            cards = card_editor.listing(host, request, game)
            return [*cards, proposals.reminder(host, request) or _INVITATION]
        case "propose" if not (request.words or request.fields):
            return card_editor.how_to_propose(game)
        case "propose":
            author = request.person.clean_name
            return proposals.propose(host, request, *card_editor.read(request, game, author))
        case "proposals":
            return proposals.listing(host, request)
        case "withdraw":
            return proposals.withdraw(host, request)
        case "accept":
            return proposals.accept(host, request)
        case "reject":
            return proposals.reject(host, request)
        case "add":
            return card_editor.add(host, request, game)
        case "remove":
            return card_editor.remove(host, request, game)
    raise Refusal(f"Say {typed('housecard')} and {listed(_SYNONYMS, 'or')}, not {echo(verb)}.")


def _controls(host: Host, request: Request, verb: str) -> list[Picker | Form]:
    proposing = list(card_editor.forms("propose"))
    if verb not in _IN_THE_OPEN:
        return [*proposals.pickers(host, request), *proposing]
    controls: list[Picker | Form] = [*proposals.way_in(host, request), *proposing]
    if request.admin:
        controls += [*card_editor.forms("add"), *card_editor.removal(host, request)]
    return controls
