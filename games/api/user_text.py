"""Checks the words that people put on pieces and cards."""

from games.api.text import Refusal, clean

_QUOTES = ('""', "''", "\u201c\u201d", "\u2018\u2019")


def own_words(words: str, longest: int, subject: str) -> str:
    """One printable line, without any quotation marks that were typed round it."""
    words = clean(words)
    if len(words) > 1 and words[0] + words[-1] in _QUOTES and words[0] not in words[1:-1]:
        words = words[1:-1].strip()
    if not any(letter.isprintable() and letter != " " for letter in words):
        raise Refusal(f"{subject} is missing. Give 1 to {longest} characters.")
    if len(words) > longest:
        raise Refusal(f"{subject} can have {longest} characters, and that has {len(words)}.")
    return words
