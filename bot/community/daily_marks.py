"""Knows somebody who has had a try at a deal, under whatever name or account they come back.

A try leaves marks, which are digests of its player's key, nick and address. They are not part of
the person's record, so `forget` leaves them, and they are dropped when the deal's day is over.
"""

from bot.addresses import Person
from games.api.text import fold
from storage.store import Store


def leave(store: Store, person: Person, deal: int) -> None:
    marks = [f"key {person.key}"]
    if person.origin:
        marks += [_nick(person), f"anybody {person.origin}"]
        marks += [f"guest {person.origin}"] if person.guest else []
    store.dailies.mark(deal, _digests(store, person, marks))


def has_tried(store: Store, person: Person, deal: int) -> bool:
    """Whether a person has had a try. Two accounts may share a `user@host`, as on a bouncer."""
    marks = [f"key {person.key}"]
    if person.origin:
        marks += [_nick(person), f"{'anybody' if person.guest else 'guest'} {person.origin}"]
    return deal in store.dailies.marked(_digests(store, person, marks))


def carry(store: Store, before: Person, after: Person) -> None:
    """Mark `after` with the tries of `before`, who has turned out to be the same person."""
    marks = _digests(store, before, [f"key {before.key}", _nick(before)])
    for deal in store.dailies.marked(marks):
        with store.transaction():
            leave(store, after, deal)


def _nick(person: Person) -> str:
    return f"nick {fold(person.name)}"


def _digests(store: Store, person: Person, marks: list[str]) -> list[str]:
    return [store.digest(f"{person.network} {mark}") for mark in marks]
