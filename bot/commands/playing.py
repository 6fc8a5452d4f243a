"""Making moves, and seeing one's own hand."""

from contextlib import suppress
from itertools import pairwise

from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.commands.resolve import seat_elsewhere, seat_for, seat_in_play, table_for
from bot.delivery import scenes
from bot.limits import MOST_MOVES_AT_ONCE
from bot.moves import parser
from bot.tables import seats
from bot.tables.daily_results import HINT_COST
from bot.tables.host import Host
from bot.tables.prompt_state import Phase
from bot.tables.table import Table
from games.api.chance import QuickChance
from games.api.text import Refusal, Text, echo, fold, listed, render, typed, who

_PICKED = "Your pick is in."
_OVERHEARD = "The channel saw it, so tell me the next in private."


def hand(host: Host, request: Request) -> Reply:
    table, _ = table_for(host, request, seated=True)
    if (seat := seat_elsewhere(host, request, table)) is not None:
        with host.changing(table) as change:
            seats.move(host, change, seat, request.person)
        if table.in_lobby:
            return Reply((f"Your seat is here now. {typed('start')} deals.",))
    table, seat, _ = _back_in_play(host, request._replace(table=table.id))
    return show_options(table, seat)._replace(scene=lambda: scenes.of_hand(table, seat))


def pass_(host: Host, request: Request) -> Reply:
    table, seat, _ = _back_in_play(host, request)
    return _make_moves(host, request, table, seat, ["pass"])


def verb(host: Host, request: Request) -> Reply:
    """Run a game's own command, such as `roll`, as a move."""
    table, seat, words = _back_in_play(host, request._replace(command="play"))
    if request.command not in table.game.ui.verbs:
        raise Refusal(f"{table.game.title} has no {request.command}. {typed('hand')} lists moves.")
    return _make_moves(host, request, table, seat, [f"{request.command} {fold(words)}".strip()])


def play(host: Host, request: Request) -> Reply:
    table, seat, words = _back_in_play(host, request)
    if request.decision not in (None, table.seats[seat].decision, table.round_decision):
        mine = all(other.decision != request.decision for other in table.seats)
        mine = mine or bool(table.round_decision)
        return show_options(table, seat, "That moment has passed." if mine else "Not yours.")
    own = [card._replace(title=render(card.title, {})) for card in table.house_cards()]
    cards = [*table.game.cards, *own] if own else table.game.cards
    moves = parser.split(words, cards, [each.name for each in table.seats])
    if not moves:
        return show_options(table, seat)
    if len(moves) > MOST_MOVES_AT_ONCE:
        raise Refusal(f"That is more than {MOST_MOVES_AT_ONCE} moves at once. Send fewer.")
    shown = table.prompt_state(seat).shown
    if not shown and seat in table.asked() and any(map(parser.is_numbered, moves)):
        return show_options(table, seat, "Here are your numbers. Choose again.")
    return _make_moves(host, request, table, seat, [parser.pin(move, shown) for move in moves])


def as_answer(host: Host, request: Request) -> Request:
    """Turn a bare `yes`, a card's name, or any other entry of the asker's list, into `play`."""
    move = request._replace(command="play", words=f"{request.command} {request.words}".strip())
    with suppress(Refusal):
        table, seat, _ = seat_in_play(host, move._replace(words=""))
        reader = table.reader(seat, table.menu(seat))
        if reader.begins_a_move(request.command, table.prompt_state(seat).opened):
            return move
    return request


def held_titles(host: Host, request: Request) -> set[str]:
    """The folded titles and keys of the asker's cards, at all of their tables."""
    network, address, titles = request.person.network, request.person.address, set[str]()
    for table in host.index.at_address(network, address):
        if (seat := table.seat_at(network, address)) is not None and table.is_in(seat):
            held = {step.key for step in table.game.ui.hand(table.view(seat))}
            cards = [c for c in (*table.game.cards, *table.house_cards()) if c.key in held]
            titles |= held | {fold(render(card.title, {})) for card in cards}
    return titles


def hint(host: Host, request: Request) -> Reply:
    table, seat, _ = _back_in_play(host, request)
    if seat not in table.asked():
        raise Refusal(table.named(f"You have nothing to decide. {waiting_for(table)}"))
    game, view = table.game, table.view(seat)
    same_each_time = QuickChance(table.seats[seat].decision)
    advisor = game.ai.expert or game.ai.heuristic
    move = advisor(view, game.engine.legal(table.state, seat), same_each_time)
    player = table.seats[seat]
    if (table.rated or table.traits.scored) and player.hinted != player.decision:
        with host.changing(table) as change:
            player.hints, player.hinted = player.hints + 1, player.decision
            cost = f"That hint costs {HINT_COST} from your score."
            change.say(cost if table.traits.scored else f"{who(seat)} asks for a hint.")
    trail = next(trail for trail in table.menu(seat).root.trails() if trail[-1].move == move)
    if request.buttons:
        forks = [trail[0], *(b for a, b in pairwise(trail) if len(a.children) > 1)]
        labels = [table.named(node.step.caption) for node in forks]
        choice = f"pick {', then '.join(labels)}"
    else:
        choice = typed(f"play {render(table.named(parser.wording(trail)), {})}")
    advice = f"I would {choice}. {game.ui.teaching.reason(view, move)}"
    return Reply((table.named(advice),), Audience.SECRET)


def choose_preference(host: Host, request: Request) -> Reply:
    table, seat, words = seat_for(host, request)
    name, value = request.command, fold(words)
    preference = next((each for each in table.game.engine.preferences if each.name == name), None)
    if not preference:
        raise Refusal(f"{table.game.title} has no {name}.")
    if value not in preference.values:
        fault = f"There is no {name} {echo(words)}. " if words else ""
        raise Refusal(f"{fault}Say {typed(name)} and {listed(preference.values, 'or')}.")
    if table.playing:
        seat_in_play(host, request)
    with host.changing(table) as change:
        table.seats[seat].preferences[name] = value
        if table.playing and value in preference.moves:
            change.apply(seat, preference.moves[value], "person", decides=False)
    return Reply((f"Noted for this game: {name} {value}.",), Audience.SECRET)


def suggest_moves(host: Host, request: Request) -> list[Suggestion]:
    """Whole moves that fit what has been typed since the last comma."""
    table, seat, words = seat_in_play(host, request)
    earlier, comma, last = words.rpartition(",")
    if parser.is_numbered(last.strip()):
        return []
    lead = request.words.removesuffix(words) + (f"{earlier}, " if comma else "")
    suggestions = []
    for trail in table.menu(seat).root.trails():
        # Discord sends back the label if the player edits a suggestion, so it must read as a move.
        move = render(table.named(parser.wording(trail)), {})
        label = render(table.named(trail[0].step.label), {})
        if all(word in fold(f"{move} {label}") for word in fold(last).split()):
            suggestions.append(Suggestion(lead + move, lead + trail[-1].path))
    return suggestions


def show_options(table: Table, seat: int, note: Text = "") -> Reply:
    """Make a reply that has `dispatch` send the player their options."""
    if seat not in table.asked() and not table.game.ui.hand(table.view(seat)):
        note = table.named(f"{note or 'Nothing for you just now.'} {waiting_for(table)}".strip())
    return Reply((), Audience.RECEIPT, table, seat, note)


def _back_in_play(host: Host, request: Request) -> tuple[Table, int, str]:
    """As `seat_in_play`, but any stand-in gives the seat back, and rounds wait again."""
    table, seat, words = seat_in_play(host, request)
    if table.is_away(seat) or (table.round_decision and table.seats[seat].lapses):
        with host.changing(table) as change:
            change.welcome_back(seat)
        table.prompt_state(seat).request(afresh=True)
    return table, seat, words


def _make_moves(host: Host, request: Request, table: Table, seat: int, moves: list[str]) -> Reply:
    first, *later = moves
    prompt, menu, waiting = table.prompt_state(seat), table.menu(seat), table.waiting()
    try:
        if table.round_decision and seat not in waiting:
            raise Refusal(f"{_PICKED} {waiting_for(table)}")
        if not menu.root.children or (seat not in waiting and first == "pass"):
            promise = "I will send your options when you have any."
            raise Refusal(f"Not yet. {waiting_for(table)} {promise}")
        reading = table.reader(seat, menu).read(first, prompt.opened)
    except Refusal as refusal:
        if seat in table.asked() and prompt.phase is Phase.DUE:
            return show_options(table, seat, str(refusal))
        return Reply((table.named(str(refusal)),), Audience.SECRET, refused=True)
    if reading.move is None:
        if prompt.is_dawdling and host.limits.commands.spend(request.person.source):
            raise Refusal("That is a lot of looking. Name the whole move.")
        prompt.open_list(reading.path, unasked=seat not in waiting)
        host.clocks.await_list(table, seat)
        prompt.add_note(parser.not_played(later) if later else "")
        host.wake(table)
        return Reply((), Audience.RECEIPT, table, seat, stepped=True)
    kind, others = waiting[seat].kind if seat in waiting else "", set(waiting) - {seat}
    with host.changing(table) as change:
        cards, names = table.game.cards, [each.name for each in table.seats]
        table.seats[seat].chain = tuple(parser.pin_names(phrase, cards, names) for phrase in later)
        table.seats[seat].chain_kind = kind if later else ""
        told = table.record.event_count
        change.apply(seat, reading.move, "person")
        unheard = table.record.event_count == told and others & table.asked().keys()
        if unheard and not table.round_decision:
            change.notes.append((seat, "Noted."))
    overheard = "" if request.place.private or request.buttons else f" {_OVERHEARD}"
    receipt = (_PICKED + overheard,) if unheard and table.round_decision else ()
    return Reply(receipt, Audience.RECEIPT, table, seat, moved=True)


def waiting_for(table: Table) -> Text:
    if not (waiting := table.waiting()):
        return ""
    return f"Waiting for {listed(map(who, waiting))} to {next(iter(waiting.values())).verb}."
