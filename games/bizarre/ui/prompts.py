"""What each player is asked, and how each answer is shown and typed."""

from games.api.scene import Tone
from games.api.text import Text, ordinal, who
from games.api.ui import Offer, Question, Step, seat_key
from games.bizarre.rules.squares import FLAMEWAR
from games.bizarre.rules.state import NOBODY, PICKS, Board, Move, Pick, View

# A handful of dice has a name, as its number could be taken for its number in the list.
HANDFUL_NAMES = {2: "quip", 4: "rant", 7: "tirade", 10: "manifesto"}
_LOOKS: dict[Pick, tuple[str, Tone]] = {
    "post": ("📨", "good"),
    "flame": ("🔥", "bad"),
    "lurk": ("👀", "special"),
}
_AVERAGE_DIE = 4  # that is not a 1
_RIVALS_NAMED = 3


def question(view: View) -> Question:
    board, seat = view.board, view.seat
    if board.stage != "race":
        text = "Add dice to your heat. If any shows a 1, you add nothing. Most heat wins."
        if seat == NOBODY:
            return Question(text)
        rivals = [each for each in board.ladder if each != seat][:_RIVALS_NAMED]
        heats = ", ".join(f"{who(each)} {board.players[each].heat}" for each in rivals)
        mine = board.players[seat].heat
        rule = "Add dice, but any 1 spoils them all."
        return Question(text, f"Flamewar! Heat: you {mine}, {heats}. {rule}")
    if seat == NOBODY:
        return Question(
            "You hunt the player above you, and the leader hunts the last. "
            f"Flame takes {board.stake} if they post, and pays {board.stake} if they lurk."
        )
    target, hunter = board.target(seat), board.hunter(seat)
    prey, threat = prospects(board, target), prospects(board, hunter)
    if target == hunter:
        text = f"{who(target)}'s options: {prey}."
    elif prey == threat:
        text = f"Target {who(target)} and hunter {who(hunter)}: {prey}."
    else:
        text = f"Target {who(target)}: {prey}. Hunter {who(hunter)}: {threat}."
    place = ordinal(board.ladder.index(seat) + 1)
    player = board.players[seat]
    return Question(
        text, f"Heat {player.heat}, {place}. {text}", f"You are on square {player.square}."
    )


def prospects(board: Board, seat: int) -> Text:
    """What the board would give a player for each pick."""
    return ", ".join(f"{pick} {_gain(board, seat, pick)}" for pick in PICKS)


def offer(view: View, move: Move) -> Offer:
    if move.verb == "throw":
        return Offer([_handful(move.dice)])
    if move.verb == "reveal" or move.verb == "leave":
        return Offer([Step("wait", "wait")])
    board, seat, pick = view.board, view.seat, move.verb
    step = Step(pick, pick, emoji=_LOOKS[pick][0], tone=_LOOKS[pick][1], names=(pick[0],))
    if seat == NOBODY:
        return Offer([step])
    stake = board.stake
    label, flames = {
        "post": ("post", f"-{stake} if flamed"),
        "flame": (
            f"flame {who(board.target(seat))}",
            f"+{stake} if they post, -{stake} if they lurk",
        ),
        "lurk": ("lurk", f"+{stake} if flamed"),
    }[pick]
    step = step._replace(label=f"{label} {_gain(board, seat, pick)}", effect=flames)
    target = Step(seat_key(board.target(seat)), who(board.target(seat)))  # who may be typed too
    return Offer([step, target] if pick == "flame" else [step])


def _gain(board: Board, seat: int, pick: Pick) -> Text:
    outcome = board.outcome(seat, pick)
    extras = {
        "clue": "good card",
        "flame": "bad card",
        "volcano": f"volcano on {who(board.ladder[0])}",
        None: "Flamewar" if outcome.rest == FLAMEWAR else "",
    }
    return " & ".join(filter(None, [f"{outcome.gain:+}", extras[outcome.deck]]))


def _handful(dice: int) -> Step:
    name = HANDFUL_NAMES[dice]
    effect = f"{dice} dice, {(5 / 6) ** dice:.0%} for about {dice * _AVERAGE_DIE}"
    return Step(name, name, effect, emoji="🎲", tone="special")
