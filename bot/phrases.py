"""Reads moves as people type them: `2`, `old fart`, `spam blue's mit with hamp, pass`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bot.menu import Menu, Node, page_of
from bot.table import Table
from games.game import CardEntry, Step, seat_key
from games.names import bare, exact, match, partial
from games.text import Refusal, Text, echo, fold, listed, nearest, quoted, typed, who

_FILLERS = {"on", "at", "to", "against", "from", "the", "play", "p", "then", "and", "with"}
_VARIANT = re.compile(r" (?:with|using|via) ")
_NUMBER = re.compile(r"#?(\d{1,4})[.)]?(?= |$)")


class Reading(NamedTuple):
    """What a phrase comes to: a whole move, or else a list to choose from next."""

    move: Any
    path: str


def split(words: str, cards: Iterable[CardEntry]) -> list[str]:
    """The separate moves of a command."""
    words = fold(words)
    for card in cards if "," in words else ():
        before, comma, after = fold(card.title).partition(", ")
        if comma:  # not the end of a move
            words = re.sub(f"{re.escape(before)} ?, ?(?={bare(after)})", f"{before} ", words)
    phrases = []
    for part in filter(None, map(str.strip, re.split("[,;]", words))):
        phrases += part.split() if all(map(_NUMBER.fullmatch, part.split())) else [part]
    return phrases


def is_numbered(phrase: str) -> bool:
    return bool(_NUMBER.match(phrase))


def pin(phrase: str, shown: Sequence[str]) -> str:
    """Replace a number by the path that it meant in the list that the player was shown."""
    if (number := _NUMBER.match(phrase)) and 1 <= int(number[1]) <= len(shown):
        return shown[int(number[1]) - 1] + phrase[number.end() :]
    if phrase == "more":
        return next((path for path in shown if "/+" in path), phrase)
    return "/" if phrase == "back" and "/" in shown else phrase


def not_played(phrases: list[str]) -> Text:
    return f"Not played: {', '.join(map(spoken, phrases))}."


def wording(trail: Sequence[Node]) -> Text:
    """How a move can be typed."""
    return " ".join(node.step.label if node.step.key[0] == "@" else node.step.key for node in trail)


def spoken(phrase: str) -> Text:
    """A phrase, pinned or not, as a person would say it."""
    words = phrase.replace("/", " ").split()
    seats = {seat_key(seat): who(seat) for seat in range(10)} if phrase[0] == "/" else {}
    return " ".join(seats.get(word) or quoted(word) for word in words)


def _partial(words: str, known: Mapping[str, Sequence[str]]) -> list[str]:
    return [] if words in _FILLERS else partial(words, known)


class Reader:
    """Reads one seat's phrases against its options of the moment.

    A refusal may tell what the hand holds or lacks, so it is always sent in private.
    """

    def __init__(self, table: Table, seat: int, menu: Menu) -> None:
        self._table, self._seat, self._menu = table, seat, menu
        self._cards = {card.key: (card.key, card.title) for card in table.game.cards}
        self._players = {
            seat_key(number): (player.name, *(("me", "myself") if number == seat else ()))
            for number, player in enumerate(table.seats)
        }
        for number, player in table.people():  # as in a mention
            self._players[seat_key(number)] += (f"<@{player.address}>",)

    def read(self, phrase: str, opened: str = "/") -> Reading:
        if number := _NUMBER.match(phrase):
            raise Refusal(f"There is no option {int(number[1])}. {self._advice()}")
        move, *variant = _VARIANT.split(phrase, maxsplit=1)
        if variant:  # "with" may just as well lead to the next step
            with suppress(Refusal):
                if (node := self._follow_from(self._menu.root, phrase.split()).settled()).move:
                    return Reading(node.move, node.path)
        phrase = move
        words = phrase.split()
        if phrase.startswith("/"):
            node = self._follow(self._pinned(words[0]), words[1:])
            if node is self._menu.root or (node.children and page_of(words[0])):
                return Reading(None, words[0])
        else:
            node = self._follow_from(self._menu.find(opened) or self._menu.root, words)
        node = node.settled()
        if variant:
            return Reading(self._variant(node, variant[0]), node.path)
        return Reading(node.move, node.path)

    def _pinned(self, path: str) -> Node:
        if node := self._menu.find(path):
            return node
        key = path.split("/")[1]
        if key in self._cards and key not in self._menu.root.children:
            raise self._not_an_option(self._menu.root, key)
        raise Refusal(f'"{spoken(path)}" is not an option now. {self._advice()}')

    def _follow_from(self, opened: Node, words: list[str]) -> Node:
        """Words answer the question that is open or, failing that, begin another move."""
        try:
            node = self._follow(opened, words)
        except Refusal as refusal:
            if opened is self._menu.root:
                raise
            try:
                node = self._follow(self._menu.root, words)
            except Refusal:
                raise refusal from None
        if node is self._menu.root:
            raise Refusal(f"Play what? {self._advice()}")
        return node

    def _follow(self, node: Node, words: list[str]) -> Node:
        if not words:
            return node
        refusal = None
        for key, rest in self._candidates(node, words):
            try:
                return self._follow(node.children[key], rest)
            except Refusal as error:
                refusal = refusal or error
        if refusal:
            raise refusal
        if words[0] in _FILLERS:
            return self._follow(node, words[1:])
        if node is not self._menu.root and len(node.children) == 1:
            (only,) = node.children.values()
            if only.children:
                return self._follow(only, words)
        raise self._unknown(node, " ".join(words))

    def _candidates(self, node: Node, words: list[str]) -> Iterator[tuple[str, list[str]]]:
        """Each step that the first words could name, likeliest first, with the words left."""
        open_steps = {key: self._names(child.step) for key, child in node.children.items()}
        kin = self._kin(node) | open_steps
        splits = [(" ".join(words[:n]), words[n:]) for n in range(min(len(words), 8), 0, -1)]
        found = False
        for matcher in (exact, _partial):
            for head, rest in splits:
                # TIME must not be taken for the start of TIME AGAIN when only that is in hand,
                # nor `al` for `alice` when al is out.
                keys = exact(head, kin) if matcher is exact else []
                if keys and not found and open_steps.keys().isdisjoint(keys):
                    raise self._not_an_option(node, keys[0])
                keys = matcher(head, open_steps)
                if len(keys) > 1 and not found:
                    options = [node.children[key].step for key in keys]
                    raise Refusal(f"{echo(head)} could be {_either(options)}. Say which.")
                if len(keys) == 1:
                    found = True
                    yield keys[0], rest

    def _names(self, step: Step) -> Sequence[str]:
        return self._players.get(step.key) or (step.key, *step.names)

    def _kin(self, node: Node) -> dict[str, Sequence[str]]:
        """Everything of the kind that is being chosen here, legal or not."""
        if not self._players.keys().isdisjoint(node.children):
            return dict(self._players)
        cards = node is self._menu.root or not self._cards.keys().isdisjoint(node.children)
        return dict(self._cards) if cards else {}

    def _not_an_option(self, node: Node, key: str) -> Refusal:
        if node is self._menu.root:
            reason = self._table.game.why_not(self._table.view(self._seat), key)
            return Refusal(f"{reason} {self._advice()}")
        name = quoted(self._players[key][0]) if key in self._players else self._cards[key][1]
        return Refusal(f"{name} is not an option there. {self._advice(node)}")

    def _unknown(self, node: Node, words: str) -> Refusal:
        if not node.children:
            return Refusal(f"That move is whole without {echo(words)}. Put a comma between moves.")
        kin = self._kin(node)
        if len(closed := _partial(words, kin)) == 1:
            return self._not_an_option(node, closed[0])
        names = [fold(name) for child in node.children.values() for name in self._names(child.step)]
        guess = nearest(words, names) or nearest(words.split()[0], names)
        advice = f"Did you mean {quoted(guess)}?" if guess else self._advice(node)
        return Refusal(f"I do not know {echo(words)}. {advice}")

    def _advice(self, node: Node | None = None) -> Text:
        if node is None or node is self._menu.root:
            return f"{typed('hand')} lists your options."
        steps = [child.step for child in node.children.values()]
        return f"{node.step.question} Say {_either(steps)}."

    def _variant(self, node: Node, word: str) -> Any:
        if node.children:
            raise Refusal(f'Finish the move before "with". {self._advice(node)}')
        variants = self._table.game.variants(self._table.state, self._seat, node.move)
        if not variants:
            raise Refusal(f'That move takes no "with". Leave out {echo(word)}.')
        names = {key: self._cards.get(key, (key,)) for key in variants}
        if len(keys := match(word, names)) != 1:
            raise Refusal(f"That can be done with {listed(variants, 'or')}, not {echo(word)}.")
        return variants[keys[0]]


def _either(steps: Iterable[Step]) -> Text:
    return listed([step.label if step.key.startswith("@") else step.key for step in steps], "or")
