"""Reads moves as people type them: `2`, `old fart`, `spam blue's mit with hamp, pass`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from bot.moves.menu import Menu, Node, page_of
from bot.moves.spelling import corrected
from games.api.game import AnyGame
from games.api.names import bare, exact, exact_player, match, partial, partial_player
from games.api.text import (
    Refusal,
    Text,
    echo,
    fold,
    listed,
    nearest,
    quoted,
    typed,
    when_typing,
    who,
)
from games.api.ui import CardEntry, Step, seat_key

_FILLERS = {"on", "at", "to", "against", "from", "the", "play", "p", "then", "and", "with"}
_VARIANT = re.compile(r" (?:with|using|via) ")
_AWKWARD = re.compile(r"[,;]|^/|^[\W_]+$|(?:^| )(?:with|using|via)(?: |$)|(?: \S+){8}")
_MOST_SEATS = 12
_ENDS = ("pass", "end", "end turn")
_NUMBER = re.compile(r"#?(\d{1,4})[.)]?(?= |$)")


_Names = dict[str, Sequence[str]]


class Reading(NamedTuple):
    """What a phrase comes to: a whole move, or else a list to choose from next."""

    move: Any
    path: str


def split(words: str, cards: Sequence[CardEntry], players: Sequence[str]) -> list[str]:
    """The separate moves of a command."""
    words = _mark_names(fold(words), cards, players)
    for card in cards if _AWKWARD.search(words) else ():
        if _AWKWARD.search(title := fold(card.title)):
            words = _standing_alone(title, "").sub(card.key, words)
        before, comma, after = title.partition(", ")
        if comma:  # not the end of a move
            words = re.sub(f"{re.escape(before)} ?, ?(?={bare(after)})", f"{before} ", words)
    phrases = []
    for part in filter(None, map(str.strip, re.split("[,;]", words))):
        phrases += part.split() if all(map(_NUMBER.fullmatch, part.split())) else [part]
    return phrases


def pin_names(phrase: str, cards: Sequence[CardEntry], players: Sequence[str]) -> str:
    """Put a seat in the place of a player's name, so that a waiting move survives a rename."""
    titles = {word for card in cards for word in fold(f"{card.key} {card.title}").split()}
    first, space, rest = phrase.partition(" ")
    found = [
        (n, seat) for n, seat in _names(players) if n in rest and _standing_alone(n).search(rest)
    ]
    # With two names in it, or a card's, only the options of the moment can tell what is meant.
    if len(found) == 1 and found[0][0] not in titles:
        rest = _standing_alone(found[0][0]).sub(_token(found[0][1]), rest)
    return first + space + rest


def _mark_names(words: str, cards: Sequence[CardEntry], players: Sequence[str]) -> str:
    """Put a token in the place of each name that splitting into moves and words would break."""
    names = dict(_names(players))
    for name, seat in names.items():
        pointed_at = f"@{name}" in words and f"@{name}" not in names
        if pointed_at or (name in words and _AWKWARD.search(name)):
            pattern = _standing_alone(name, "@?" if _AWKWARD.search(name) else "@")
            first, *rest = map(str.strip, re.split("[,;]", name))
            if rest and first in names and _begins_a_move(rest[0], cards) and pattern.search(words):
                raise Refusal(f"{echo(name)} could be one name or two moves. Choose by number.")
            words = pattern.sub(_token(seat), words)
    return words


def _names(players: Sequence[str]) -> list[tuple[str, int]]:
    """Each player's folded name with their seat, longest name first."""
    names = [(fold(name), seat) for seat, name in enumerate(players)]
    return sorted(names, key=lambda entry: -len(entry[0]))


def _standing_alone(name: str, sign: str = "@?") -> re.Pattern[str]:
    return re.compile(rf"(?<![^ ]){sign}{re.escape(name)}(?:['\u2019]s)?(?![^ ,;])")


def _begins_a_move(words: str, cards: Sequence[CardEntry]) -> bool:
    names = {card.key: (card.key, card.title) for card in cards}
    return words in _ENDS or bool(match(words.partition(" ")[0], names))


def _token(seat: int) -> str:
    return f"\ufde0{seat}"  # a noncharacter, which `clean` takes out of whatever people type


def is_numbered(phrase: str) -> bool:
    return bool(_NUMBER.match(phrase))


def pin(phrase: str, shown: Sequence[str]) -> str:
    """Replace a number by the path that it meant in the list that the player was shown."""
    if (number := _NUMBER.match(phrase)) and 1 <= int(number[1]) <= len(shown):
        path, rest = shown[int(number[1]) - 1], phrase[number.end() :]
        # In a first list, an entry that is a whole move may be given another target.
        if rest and "/" not in shown and not _VARIANT.match(rest):
            path = f"/{path.split('/')[1]}"
        return path + rest
    if phrase == "more":
        return next((path for path in shown if "/+" in path), phrase)
    return "/" if phrase == "back" and "/" in shown else phrase


def not_played(phrases: Iterable[str]) -> Text:
    return f"Not played: {', '.join(map(spoken, phrases))}."


def wording(trail: Sequence[Node]) -> Text:
    """How a move can be typed."""
    return " ".join(node.step.label if node.step.key[0] == "@" else node.step.key for node in trail)


def spoken(phrase: str) -> Text:
    """A phrase, pinned or not, as a person would say it."""
    words = phrase.replace("/", " ").split()
    seats = {seat_key(seat): who(seat) for seat in range(_MOST_SEATS)} if phrase[0] == "/" else {}
    seats |= {_token(seat): who(seat) for seat in range(_MOST_SEATS)}
    return " ".join(seats.get(word) or quoted(word) for word in words)


def _passes(step: Step) -> bool:
    """Whether it gives up a turn or an answer, which is never done on a guess."""
    return "pass" in (step.key, *step.names)


def _exact(words: str, known: Mapping[str, Sequence[str]]) -> list[str]:
    players, others = _players_apart(known)
    by_token = [key for key in players if _token(int(key[1:])) == words]
    return by_token or exact_player(words, players) or exact(words, others)


def _partial(words: str, known: Mapping[str, Sequence[str]]) -> list[str]:
    if words in _FILLERS:
        return []
    players, others = _players_apart(known)
    return partial_player(words, players) + partial(words, others)


def _players_apart(known: Mapping[str, Sequence[str]]) -> tuple[_Names, _Names]:
    players = {key: names for key, names in known.items() if key[0] == "@"}
    return players, {key: names for key, names in known.items() if key not in players}


class Reader:
    """Reads one seat's phrases against its options of the moment.

    A refusal may tell what the hand holds or lacks, so it is always sent in private.
    """

    def __init__(
        self,
        menu: Menu,
        names: Sequence[list[str]],
        seat: int,
        game: AnyGame,
        view: Any,
        variants: Callable[[Any], Mapping[str, Any]],
        house_titles: Mapping[str, str] | None = None,
    ) -> None:
        self._menu, self._ui, self._view, self._variants = menu, game.ui, view, variants
        self._cards = {card.key: (card.key, card.title) for card in game.cards}
        self._house = {key: (key, title) for key, title in (house_titles or {}).items()}
        self._cards |= self._house | {deed: (deed, deed) for deed in game.ui.deeds}
        self._players = {seat_key(number): known for number, known in enumerate(names)}
        self._players[seat_key(seat)] += ["me", "myself"]

    def read(self, phrase: str, opened: str = "/") -> Reading:
        try:
            return self._read(phrase, opened)
        except Refusal:
            steps = {node.step for trail in self._menu.root.trails() for node in trail}
            steps = {step for step in steps if not _passes(step)}
            known = [*map(self._names, steps), *self._cards.values(), *self._players.values()]
            mended = corrected(phrase, chain(_FILLERS, *known))
            if mended == phrase:
                raise
            return self._read(mended, opened)

    def begins_a_move(self, word: str, opened: str) -> bool:
        """Whether it is the whole first word of a card's name, or of an entry in the open list."""
        nodes = [self._menu.root, self._menu.find(opened) or self._menu.root]
        entries = [self._names(child.step) for node in nodes for child in node.children.values()]
        names = chain(*entries, *self._cards.values())
        firsts = [fold(name).partition(" ")[0] for name in names]
        return bare(word) in {
            bare(w) for first in firsts for w in (first, *first.split("!")[:1])
        } - {""}

    def _read(self, phrase: str, opened: str) -> Reading:
        if number := _NUMBER.match(phrase):
            raise Refusal(f"There is no option {int(number[1])}. {self._advice()}")
        move, *variant = _VARIANT.split(phrase, maxsplit=1)
        if variant:  # "with" may just as well lead to the next step
            with suppress(Refusal):
                if (
                    node := self._follow_from(self._menu.root, phrase.split()).past_forced_steps()
                ).move:
                    return Reading(node.move, node.path)
        phrase = move
        words = phrase.split()
        if phrase.startswith("/"):
            node = self._follow(self._pinned(words[0]), words[1:])
            if node is self._menu.root or (node.children and page_of(words[0])):
                return Reading(None, words[0])
        else:
            node = self._follow_from(self._menu.find(opened) or self._menu.root, words)
        node = node.past_forced_steps()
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
        """Follow words from the question that is open or, failing that, from the first list."""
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
                found = self._follow(node.children[key], rest)
            except Refusal as error:
                refusal = refusal or error
            else:
                self._refuse_other_player(node, key, words, len(words) - len(rest))
                return found
        if refusal:
            raise refusal
        if words[0] in _FILLERS:
            return self._follow(node, words[1:])
        if node is not self._menu.root and len(node.children) == 1:
            (only,) = node.children.values()
            if only.children:
                return self._follow(only, words)
        raise self._unknown(node, " ".join(words))

    def _refuse_other_player(self, node: Node, key: str, words: list[str], used: int) -> None:
        """Refuse words that fit two players, as `spam blue mit` does "blue" and "blue mit"."""
        for size in range(1, used) if key in self._players else ():
            for other in exact_player(" ".join(words[:size]), self._players):
                if (
                    other != key
                    and other in node.children
                    and self._reads(node.children[other], words[size:])
                ):
                    either = self._either([node.children[other].step, node.children[key].step])
                    raise Refusal(f"That could be aimed at {either}. Choose by number.")

    def _reads(self, node: Node, words: list[str]) -> bool:
        with suppress(Refusal):
            return bool(self._follow(node, words))
        return False

    def _candidates(self, node: Node, words: list[str]) -> Iterator[tuple[str, list[str]]]:
        """Each step that the first words could name, likeliest first, with the words left."""
        open_steps = {key: self._names(child.step) for key, child in node.children.items()}
        splits = [(" ".join(words[:n]), words[n:]) for n in range(min(len(words), 8), 0, -1)]
        found = False
        for matcher in (_exact, _partial):
            for head, rest in splits:
                keys = matcher(head, open_steps)
                if matcher is _partial:
                    keys = [key for key in keys if not _passes(node.children[key].step)]
                if matcher is _exact and not found and keys != [head]:
                    self._refuse_closed(node, head, open_steps)
                if len(keys) > 1 and not found:
                    options = [node.children[key].step for key in keys]
                    raise Refusal(f"{echo(head)} could be {self._either(options)}. Say which.")
                if len(keys) == 1:
                    found = True
                    yield keys[0], rest

    def _refuse_closed(self, node: Node, words: str, open_steps: _Names) -> None:
        """Refuse the exact name of what is not an option, lest it be taken for another's start.

        TIME is not TIME AGAIN when only that is in hand, nor `al` `alice` when al is out.
        """
        keys = _exact(words, self._same_kind(node) | open_steps)
        offered = any(words in child.step.names for child in node.children.values())
        if keys and not offered and open_steps.keys().isdisjoint(keys):
            raise self._not_an_option(node, keys[0])

    def _names(self, step: Step) -> Sequence[str]:
        return self._players.get(step.key) or self._house.get(step.key) or (step.key, *step.names)

    def _same_kind(self, node: Node) -> dict[str, Sequence[str]]:
        """Everything of the kind that is being chosen here, legal or not."""
        if not self._players.keys().isdisjoint(node.children):
            return dict(self._players)
        cards = node is self._menu.root or not self._cards.keys().isdisjoint(node.children)
        return dict(self._cards) if cards else {}

    def _not_an_option(self, node: Node, key: str) -> Refusal:
        if node is self._menu.root:
            reason = self._ui.why_not(self._view, key)
            return Refusal(f"{reason} {self._advice()}")
        name = quoted(self._players[key][0] if key in self._players else self._cards[key][1])
        return Refusal(f"{name} is not an option there. {self._advice(node)}")

    def _unknown(self, node: Node, words: str) -> Refusal:
        if not node.children:
            return Refusal(f"That move is whole without {echo(words)}. Put a comma between moves.")
        alike = self._same_kind(node)
        if len(closed := _partial(words, alike)) == 1:
            return self._not_an_option(node, closed[0])
        names = [fold(name) for child in node.children.values() for name in self._names(child.step)]
        guess = nearest(words, names) or nearest(words.split()[0], names)
        advice = f"Did you mean {quoted(guess)}?" if guess else self._advice(node)
        return Refusal(f"I do not know {echo(words)}. {advice}")

    def _advice(self, node: Node | None = None) -> Text:
        if node is None or node is self._menu.root:
            return when_typing(f"{typed('hand')} lists your options.")
        steps = [child.step for child in node.children.values()]
        return f"{node.step.question} Say {self._either(steps)}."

    def _variant(self, node: Node, word: str) -> Any:
        if node.children:
            raise Refusal(f'Finish the move before "with". {self._advice(node)}')
        variants = self._variants(node.move)
        if not variants:
            raise Refusal(f'That move takes no "with". Leave out {echo(word)}.')
        names = {key: self._cards.get(key, (key,)) for key in variants}
        if len(keys := match(word, names)) != 1:
            raise Refusal(f"That can be done with {listed(variants, 'or')}, not {echo(word)}.")
        return variants[keys[0]]

    def _either(self, steps: Iterable[Step]) -> Text:
        """List steps as they can be typed: by key or, for players and house cards, by name."""
        labelled = {*self._players, *self._house}
        return listed([step.label if step.key in labelled else step.key for step in steps], "or")
