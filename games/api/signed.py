"""The words on a signed house card: a title, a joke and its author's name.

They are kept as one text, so that `forget` takes all three back at once.
"""

from typing import NamedTuple

from games.api.text import Mark, Text, contents, marked, quoted
from games.api.user_text import own_words

LONGEST_TITLE, LONGEST_JOKE = 24, 80
_BETWEEN = "\t"  # which `clean` takes out of whatever people type


class Signed(NamedTuple):
    title: Text = "something"
    joke: Text = "something"
    author: Text = "somebody"

    @classmethod
    def checked(cls, title: str, joke: str, author: str) -> "Signed":
        title = own_words(title.upper(), LONGEST_TITLE, "The title")
        return cls(title, own_words(joke, LONGEST_JOKE, "The joke"), author)

    @classmethod
    def unpacked(cls, text: str) -> "Signed":
        return cls(*text.split(_BETWEEN, 2)) if text else cls()

    @classmethod
    def behind(cls, reference: Text) -> "Signed":
        """A reference to each part, from a reference to the whole."""
        (whole,) = contents(reference, Mark.REFERENCE)
        return cls(*(marked(Mark.REFERENCE, f"{whole} {part}") for part in cls._fields))

    @property
    def packed(self) -> str:
        return _BETWEEN.join(self)


def is_signed(text: str) -> bool:
    return _BETWEEN in text


def name_of(text: str) -> str:
    """A card's title or, if it is not signed, all of its text."""
    return Signed.unpacked(text).title


def shown(text: str) -> Text:
    if not is_signed(text):
        return f'"{quoted(text)}"'
    title, joke, author = map(quoted, Signed.unpacked(text))
    return f'{title}, by {author}: "{joke}"'
