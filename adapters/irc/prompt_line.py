"""A prompt as one short line, in which number, name, cost and effect stand apart."""

from collections.abc import Sequence

from adapters.irc.formatting import BOLD, NUMBER, RESET, unformatted
from bot.delivery.prompts import Prompt
from bot.delivery.tips import TIPPED_PROMPTS
from games.api.text import Text, render, typed, with_notes
from games.api.ui import Step

_ORANGE = "\x0307"
_FOUR_ROWS = 230  # characters, in a client 80 columns wide
_OTHERS = "…"
_RETARGETING = (
    f"Where an option ends in {_OTHERS}, add a name for another target: {typed('p 1 NAME')}."
)
_CHAINING = f"A whole turn can be one line: {typed('p 1, 2 NAME, pass')}."


def prompt_line(prompt: Prompt, outcome: Sequence[Text] = ()) -> Text:
    """Write a prompt as one line, after the `outcome` of their last move if that is yet untold."""
    options = [
        f"{NUMBER}{number}){RESET} {_styled(choice.step)}{_OTHERS * choice.has_others}"
        for number, choice in enumerate(prompt.choices, 1)
    ]
    full, bare = (
        " ".join(filter(None, [*outcome, *prompt.notes, question, *options]))
        for question in (prompt.whole_question, prompt.bare_question)
    )
    advice = " ".join((prompt._replace(code="") if _is_returning(prompt) else prompt).advice())
    decision = full if is_short(prompt.table.named(f"{full} | {advice}")) else bare
    whole, cut = (
        prompt.table.named(" | ".join(filter(None, [decision, held, advice])))
        for held in (_held(prompt), "")
    )
    # Cards that cannot be played now are not worth a fifth row, unless they were asked for.
    owed = prompt.dealing or prompt.table.prompt_state(prompt.seat).requested or not options
    return whole if owed or is_short(whole) else cut


def is_short(line: Text) -> bool:
    return len(unformatted(render(line, {}))) <= _FOUR_ROWS


def lesson(prompt: Prompt) -> Text:
    """What a player should hear once in a game, on whichever line has room for it."""
    how = _CHAINING if _is_returning(prompt) else _RETARGETING
    reminder = prompt.code if _is_returning(prompt) else ""  # a newcomer's cannot wait for room
    return f"{'' if prompt.table.game.ui.open_table else how} {reminder}".strip()


def _is_returning(prompt: Prompt) -> bool:
    return len(prompt.table.seats[prompt.seat].tips) >= TIPPED_PROMPTS


def _held(prompt: Prompt) -> Text:
    """The cards that are not options. Beside options, a name is enough."""
    if not prompt.held:
        return ""
    if not prompt.choices:
        return f"Your hand: {', '.join(_styled(card) + _copies(card) for card in prompt.held)}."
    names = (with_notes(card.caption + _copies(card), card.obstacle) for card in prompt.held)
    return f"Also {', '.join(names)}"


def _copies(card: Step) -> str:
    return f" x{card.copies}" if card.copies > 1 else ""


def _styled(step: Step) -> Text:
    name = f"{BOLD}{step.caption}{BOLD}"
    if step.cost is None:
        return with_notes(name, step.effect)
    return f"{name} {_ORANGE}[{step.cost}]{RESET} {step.effect}".strip()
