"""A table's set of rules and its few options: how a game declares them, and how they are typed.

Resolved options always hold `preset`, which names the set of rules.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from games.api.text import Refusal, echo, fold, listed, nearest

Value = bool | int | str
Options = dict[str, Value]

STANDARD, AS_WRITTEN = PRESETS = ("standard", "as-written")
_SWITCH = {"on": True, "yes": True, "true": True, "1": True}
_SWITCH |= {"off": False, "no": False, "false": False, "0": False}


class Option(NamedTuple):
    name: str
    standard: Value | None  # None if it is a variant of `as-written` alone
    as_written: Value
    meaning: str
    values: range | tuple[str, ...] | None = None  # None for a switch
    or_off: bool = False  # a number that may also be off, which is 0

    @property
    def allowed(self) -> str:
        if isinstance(self.values, range):
            ends = dict.fromkeys([self.values[0], self.values[-1]])
            return " to ".join(map(str, ends)) + (" or off" if self.or_off else "")
        return listed(self.values or ("on", "off"), "or")

    def read(self, word: str) -> Value:
        if isinstance(self.values, range):
            digits = "0" if word == "off" else word
            if digits.isdecimal() and (
                int(digits) in self.values or (self.or_off and digits == "0")
            ):
                return int(digits)
        elif self.values is None:
            if word in _SWITCH:
                return _SWITCH[word]
        elif word in self.values:
            return word
        raise Refusal(f"{self.name} can be {self.allowed}, not {echo(word)}.")

    def allows(self, value: Value) -> bool:
        if self.values is None:
            return isinstance(value, bool)
        return value in self.values or (self.or_off and value == 0)

    def spell(self, value: Value) -> str:
        if isinstance(value, bool) or (self.or_off and not value):
            return "on" if value else "off"
        return str(value)


_PRESET = Option("preset", STANDARD, AS_WRITTEN, "The set of rules.", PRESETS)


def resolve(known: Sequence[Option], words: str, defaults: Options | None = None) -> Options:
    """The value of every option, given words such as `as-written cred=7`.

    Those that the words leave open take the `defaults`, unless a preset is named.
    """
    by_name = {option.name: option for option in (_PRESET, *known)}
    given: Options = {}
    for pair in re.findall(r"[^\s,;]+", re.sub(r" ?[=:] ?", "=", fold(words))):
        name, value = _read_pair(pair, by_name)
        if given.setdefault(name, value) != value:
            raise Refusal(f"{name} is given two values. Keep one.")
    named = "preset" in given
    variant = next((name for name in given if _is_variant(by_name[name], given[name])), None)
    if variant and given.setdefault("preset", AS_WRITTEN) != AS_WRITTEN:
        raise Refusal(f"{variant} changes the {AS_WRITTEN} game, and not the {STANDARD} one.")
    if defaults and not named:
        given = defaults | given
    return {name: _usual(option, given) for name, option in by_name.items()} | given


def is_as_written(options: Options) -> bool:
    return options.get("preset") == AS_WRITTEN


def only(known: Sequence[Option], options: Options) -> Options:
    """The set of rules and these options, without any others."""
    return {option.name: options[option.name] for option in (_PRESET, *known)}


def _usual(option: Option, options: Options) -> Value:
    return (
        option.as_written if is_as_written(options) or option.standard is None else option.standard
    )


def _is_variant(option: Option, value: Value) -> bool:
    """Whether only `as-written` can be played with this value."""
    return option.standard is None and value != option.as_written


def _read_pair(pair: str, by_name: dict[str, Option]) -> tuple[str, Value]:
    key, equals, word = pair.partition("=")
    name = key.replace("-", "_")
    if not equals and name not in by_name:  # a value that only one option has may stand alone
        owners = [o.name for o in by_name.values() if key.replace("_", "-") in (o.values or ())]
        name, word = (owners[0], key) if len(owners) == 1 else (name, word)
    if name not in by_name:
        guess = nearest(name, [*by_name, *PRESETS])
        choices = listed([*PRESETS, *(f"{each}=" for each in by_name if each != "preset")], "or")
        advice = f"Did you mean {guess}? " * bool(guess) + f"You can say {choices}."
        raise Refusal(f"There is no option {echo(key)}. {advice}")
    option = by_name[name]
    if not word and (equals or option.values):
        raise Refusal(f"Write {name}=VALUE, where VALUE is {option.allowed}.")
    return name, option.read(word.replace("_", "-") or "on")


def departures(known: Sequence[Option], options: Options) -> list[str]:
    """The fewest words that `resolve` would turn into these options."""
    changed = [option for option in known if options[option.name] != _usual(option, options)]
    preset = [AS_WRITTEN] if is_as_written(options) else []
    return preset + [f"{o.name}={o.spell(options[o.name])}" for o in changed]


def carried_over(known: Sequence[Option], stored: Options, retired: Mapping[str, Value]) -> Options:
    """Today's options for a table of an earlier version: the nearer set, and what still applies.

    `retired` has the `as-written` value of each option that the two sets have since absorbed.
    """
    votes = [stored[name] == value for name, value in retired.items() if name in stored]
    preset = stored.get("preset", AS_WRITTEN if 2 * sum(votes) > len(votes) else STANDARD)
    kept = {o.name: stored[o.name] for o in known if o.name in stored and o.allows(stored[o.name])}
    if any(_is_variant(option, kept.get(option.name, option.as_written)) for option in known):
        preset = AS_WRITTEN
    return resolve(known, "", {"preset": preset, **kept})


def still_known(known: Sequence[Option], words: str) -> str:
    """Words that `departures` once gave, without any that this version would refuse."""

    def is_known(word: str) -> bool:
        with suppress(Refusal):
            return bool(resolve(known, word))
        return False

    return " ".join(filter(is_known, words.split()))
