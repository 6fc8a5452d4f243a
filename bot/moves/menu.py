"""A seat's legal moves as a tree of steps, and the numbered lists that are made from it.

A path such as `/spam/@2/mit` names a place in the tree by meaning, so it can sit in a button or in
a chain of moves and still be checked against the options of the moment. `/discard/+1` is the second
page of a list.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.api.text import Text
from games.api.ui import Offer, Step

LIST_LIMIT = 10
_PAGE = re.compile(r"/\+(\d)$")


class Choice(NamedTuple):
    """One entry of a numbered list."""

    path: str
    step: Step
    has_others: bool = False  # it names one target of several


@dataclass(slots=True)
class Node:
    step: Step
    path: str
    # Only at the end of a move's steps:
    move: Any = None
    offer: Offer = Offer(())  # noqa: RUF009
    children: dict[str, "Node"] = field(default_factory=dict)

    def past_forced_steps(self) -> "Node":
        """The node that is reached by taking every step that has a single option."""
        node = self
        while len(node.children) == 1:
            (node,) = node.children.values()
        return node

    def trails(self) -> Iterator[list["Node"]]:
        """Every way from here to a move."""
        for child in self.children.values():
            yield from ([child, *rest] for rest in child.trails()) if child.children else [[child]]


class Menu:
    def __init__(self, moves: Iterable[tuple[Offer, Any]]) -> None:
        self.root = Node(Step("", ""), "")
        for offer, move in moves:
            node = self.root
            for step in offer.steps:
                if step.key not in node.children:
                    node.children[step.key] = Node(step, f"{node.path}/{step.key}")
                node = node.children[step.key]
            node.move, node.offer = move, offer

    def find(self, path: str) -> Node | None:
        node = self.root
        for key in filter(None, _PAGE.sub("", path).split("/")):
            if key not in node.children:
                return None
            node = node.children[key]
        return node

    def listing(self, path: str) -> tuple[Text, list[Choice]]:
        """The question at a path (none at the root), and one page of its answers."""
        node = self.find(path) or self.root
        choices = [Choice(child.path, child.step) for child in node.children.values()]
        if node is not self.root:
            choices.append(Choice("/", Step("back", "back")))
        if len(choices) <= LIST_LIMIT:
            return node.step.question, choices
        *choices, last = choices  # passing, or going back, is on every page
        size = LIST_LIMIT - 2
        pages = -(-len(choices) // size)
        page = page_of(path) % pages
        more = Step("more", "more", f"page {page + 1} of {pages}")
        turn_page = Choice(f"{node.path}/+{(page + 1) % pages}", more)
        return node.step.question, [*choices[page * size : (page + 1) * size], turn_page, last]

    def shortcut(self, choice: Choice) -> Choice:
        """In the place of a first step that several moves share, the likeliest of them, whole."""
        node = self.root.children.get(choice.path.removeprefix("/"))
        ends = [trail[-1] for trail in node.trails()] if node else []
        if len(ends) < 2:
            return choice
        end = max(ends, key=lambda each: each.offer.appeal)
        return Choice(end.path, end.offer.whole, has_others=True) if end.offer.whole else choice


def page_of(path: str) -> int:
    match = _PAGE.search(path)
    return int(match[1]) if match else 0
