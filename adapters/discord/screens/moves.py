"""A player's options as controls, with a whole move in one tap or pick wherever they fit."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from adapters.discord.screen import Action, Button, Part, Row, Select, rows
from bot.moves.menu import Choice, Node
from bot.tables.table import Table
from games.api.loadout import Pick
from games.api.scene import reworded
from games.api.text import Text, render, small
from games.api.ui import Step

_FITS = 36  # characters of a button, on a phone
_MOST_PICKS = 25
_ROOM = 27  # of a message's 40 components


class _Option(NamedTuple):
    path: str
    step: Step
    picks: Sequence[Pick] = ()  # the whole moves that it leads to, if there are several


def controls(table: Table, seat: int | None, choices: Sequence[Choice]) -> list[Part]:
    """Buttons and selects for the choices, in order, so that `/play 1` is the first of them.

    With no seat, they serve everybody in a round.
    """
    if not choices:
        return []
    menu = table.menu(seat)

    def pick(trail: list[Node]) -> Pick:
        steps = [node.step for before, node in pairwise(trail) if len(before.children) > 1]
        effects = "; ".join(step.effect for step in steps if step.effect)
        label = ", ".join(map(_label, steps))
        return Pick(table.named(label), trail[-1].path, table.named(effects))

    def option(choice: Choice) -> _Option:
        node, step = menu.find(choice.path), reworded(choice.step, table.named)
        if node is None or node.step != choice.step:  # going back, or turning the page
            return _Option(choice.path, step)
        trails = list(node.trails())
        picks = [pick([node, *trail]) for trail in trails] if 1 < len(trails) <= _MOST_PICKS else []
        return _Option(choice.path, step, picks)

    options = list(map(option, choices))
    decision = table.round_decision if seat is None else table.seats[seat].decision
    action = Action("play", "", table.id, decision)
    roomy = _laid_out(options, action, roomy=True)
    return roomy if sum(map(_size, roomy)) <= _ROOM else _laid_out(options, action, roomy=False)


def _laid_out(options: Sequence[_Option], action: Action, *, roomy: bool) -> list[Part]:
    """Arrange options in rows. If there is room, what a phone would cut off is written beneath."""
    parts: list[Part] = []
    short: list[Button] = []  # these share a row
    for path, step, picks in options:
        label, effect, emoji, tone = _label(step), step.effect, step.emoji, step.tone
        whole, own = _joined(step), action._replace(words=path)
        if not picks and (_fits(whole) or not roomy):
            short.append(Button(whole, own, emoji, tone))
            continue
        parts += rows(short)
        short = []
        if picks and _fits(f"{whole} ▾ "):
            parts.append(Select(f"{emoji} {whole}".strip(), own, picks))
        elif picks:
            parts.append(Select(f"{emoji} {label}".strip(), own, picks))
            parts.append(_beneath(effect) if roomy else "")
        else:
            parts += [
                Row([Button(label, own, emoji, tone)]),
                _beneath(effect),
            ]
    return [*parts, *rows(short)]


def _label(step: Step) -> Text:
    return step.caption if step.cost is None else f"{step.caption} [{step.cost}]"


def _joined(step: Step) -> Text:
    separator = ": " if step.cost is None else " "
    return f"{_label(step)}{separator}{step.effect}" if step.effect else _label(step)


def _beneath(effect: Text) -> Text:
    return effect and small(f"↳ {effect}")


def _fits(text: Text) -> bool:
    return len(render(text, {})) <= _FITS


def _size(part: Part) -> int:
    if isinstance(part, Row):
        return 1 + len(part.buttons)
    return 2 if isinstance(part, Select) else bool(part)
