"""Makes each entry of a list a whole move, so that a target takes no second question."""

from collections.abc import Sequence
from typing import Any

from bot.moves.menu import Choice, Menu
from games.api.ui import Caption, Ui


def taken(
    menu: Menu, choices: Sequence[Choice], ui: Ui[Any, Any, Any], view: Any
) -> tuple[list[Choice], list[Caption]]:
    pairs = [_shortcut(menu, choice, ui, view) for choice in choices]
    return [choice for choice, _ in pairs], [caption for _, caption in pairs]


def _shortcut(
    menu: Menu, choice: Choice, ui: Ui[Any, Any, Any], view: Any
) -> tuple[Choice, Caption]:
    node = menu.find(choice.path)
    if node is None or node.step != choice.step:  # going back, or turning the page
        return choice, Caption.of(choice.step)
    ends = [trail[-1] for trail in node.trails()] or [node]
    is_first_step = choice.path.count("/") == 1
    if len(ends) > 1 and is_first_step and (found := ui.likeliest(view, [e.move for e in ends])):
        move, caption = found
        path = next(end.path for end in ends if end.move == move)
        return Choice(path, choice.step), caption._replace(has_others=True)
    return choice, ui.caption(view, node.step, ends[0].move)
