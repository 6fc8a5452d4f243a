"""Text that each network shows in its own way.

A `Text` is a string with marked spans, so that it can be built with f-strings and stored as it
is. The marks are Unicode noncharacters. `clean` takes them out of whatever people type, so
nobody can forge one. Marks do not nest.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import lru_cache

from rapidfuzz import fuzz, process

Text = str

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_SPAN = re.compile(f"{_OPEN}(.)([^{_CLOSE}]*){_CLOSE}")
_MARKS = re.compile(f"{_OPEN}.|{_CLOSE}")
_SPARE_STOP = re.compile(rf"([!?]{_CLOSE}?)\.(?= |$)(?![^{_OPEN}]*{_CLOSE})")
_DIRECTION_OVERRIDES = "\u202a-\u202e\u2066-\u2069"
_UNPRINTABLE = re.compile(f"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef{_DIRECTION_OVERRIDES}]")


class Mark(StrEnum):
    SEAT = "s"  # a seat number, which the table turns into a name
    CALL = "c"  # the same, for a player who should be alerted
    REFERENCE = "r"  # to the text of an item that was brought to the table
    STRONG = "b"
    TYPED = "t"  # a command, shown as it is typed on the reader's network
    QUOTED = "q"  # a person's own words, which must stay plain text
    PLACE = "p"  # in a ranking, such as "1."
    # These have no content. They open a line, for a network that has more than one size of type.
    HEADING = "h"
    SMALL = "l"
    # Nor have these, which divide a text.
    TYPING = "y"  # before and after advice on what to type
    PART = "a"


_MARK_OF = {mark.value: mark for mark in Mark}  # ten times as fast as calling `Mark`
# Every move handles the same few names and titles dozens of times.
_remembered = lru_cache(maxsize=4096)


def marked(mark: Mark, content: object) -> Text:
    return f"{_OPEN}{mark}{content}{_CLOSE}"


_TYPING, _PART = marked(Mark.TYPING, ""), marked(Mark.PART, "")


def heading(line: Text) -> Text:
    return marked(Mark.HEADING, "") + line


def small(line: Text) -> Text:
    return marked(Mark.SMALL, "") + line


@_remembered
def who(seat: int) -> Text:
    return marked(Mark.SEAT, seat)


def call(seat: int) -> Text:
    return marked(Mark.CALL, seat)


def strong(words: Text) -> Text:
    """Mark words as bold, unless they have a mark already, as a house card's title does."""
    return words if _OPEN in words else marked(Mark.STRONG, words)


def typed(command: str) -> Text:
    return marked(Mark.TYPED, command)


@_remembered
def quoted(words: str) -> Text:
    return marked(Mark.QUOTED, clean(words))


def echo(words: str) -> Text:
    """What somebody typed, in quotation marks and short enough to repeat back."""
    return f'"{quoted(words if len(words) <= 40 else words[:37] + "...")}"'


def render(text: Text, style: Mapping[Mark, Callable[[str], str]]) -> str:
    """Pass each marked span through its style. A mark with no style is dropped."""
    if _OPEN not in text:
        return text
    if not style:
        return _MARKS.sub("", text)
    return _SPAN.sub(lambda span: style.get(_MARK_OF[span[1]], str)(span[2]), text)


def restyle(text: Text, style: Mapping[Mark, Callable[[str], Text]]) -> Text:
    """As `render`, but a mark with no style is kept."""
    return _SPAN.sub(
        lambda s: change(s[2]) if (change := style.get(_MARK_OF[s[1]])) else s[0], text
    )


def spans(text: Text) -> Iterator[tuple[Mark | None, str]]:
    """The text in pieces, each with its mark if it has one."""
    first, *rest = _SPAN.split(text)
    yield None, first
    for mark, words, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        yield from ((Mark(mark), words), (None, after))


def when_typing(advice: Text) -> Text:
    """Mark advice on what to type, which a network that has a button for it leaves out."""
    return f"{_TYPING}{advice}{_TYPING}" if advice else ""


def for_buttons(text: Text) -> Text:
    """The text without the advice that `when_typing` has marked."""
    if _TYPING not in text:
        return text
    return " ".join(filter(None, map(str.strip, text.split(_TYPING)[::2])))


def in_parts(*texts: Text) -> Text:
    """Join texts into one, which a network may take apart again and lay out."""
    *firsts, last = texts
    return _PART.join([*(text and f"{text} " for text in firsts), last])


def parts_of(text: Text) -> list[Text]:
    return [part.strip() for part in text.split(_PART)]


def without_spare_stops(text: Text) -> Text:
    """Drop the full stop after a title such as OOPS!, leaving marked spans whole."""
    return _SPARE_STOP.sub(r"\1", text) if "!" in text or "?" in text else text


def contents(text: Text, mark: Mark) -> list[str]:
    """The words inside every span that has this mark."""
    return [words for each, words in _SPAN.findall(text) if each == mark]


def clean(words: str) -> str:
    """One line of printable text, with single spaces."""
    line = " ".join(words.split())
    return line if line.isprintable() else " ".join(printable(line).split())


def printable(words: str) -> str:
    return _UNPRINTABLE.sub("", words)


@_remembered
def fold(words: str) -> str:
    """The form in which two spellings of one name are equal."""
    # The bot itself puts a zero-width space in names, so that they alert nobody.
    return unicodedata.normalize("NFKC", clean(words.replace("\u200b", ""))).casefold()


def listed(items: Iterable[Text], last: str = "and") -> Text:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def with_notes(subject: Text, *notes: Text) -> Text:
    """The subject, and in brackets those of the notes that are not empty."""
    return f"{subject} ({', '.join(filter(None, notes))})" if any(notes) else subject


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def ordinal(number: int) -> str:
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word of which `word` is most likely a misspelling."""
    match = process.extractOne(fold(word), list(known), scorer=fuzz.ratio, score_cutoff=70)
    return match[0] if match else None


class Refusal(Exception):
    """Somebody asked for what cannot be done. The text says why, and what to do instead."""
