"""Who holds which badges, and which one they wear as a title.

A badge is never stored. It is worked out from the merits of the games that are not void, and each
look-up reads no more of those than the badge asks for, however many games there have been.
"""

from collections.abc import Collection, Iterable

from games.api.badges import FOR_ANY_GAME, Badge
from games.api.game import AnyGame
from games.registry import GAMES
from storage.records import Identity
from storage.store import Store

# The merits of a result. A feat's merit is the key of its badge.
_FINISHED, _WON, _LOST = "finished", "won", "lost"
_STREAKS = [badge.games for badge in FOR_ANY_GAME if badge.in_a_row]


def every() -> list[Badge]:
    return [*FOR_ANY_GAME, *(badge for game in GAMES.values() for badge in game.badges)]


def held(store: Store, person: Identity, among: Iterable[Badge]) -> list[Badge]:
    return [badge for badge in among if holds(store, person, badge)]


def holds(store: Store, person: Identity, badge: Badge) -> bool:
    def has(merit: str, times: int = 1) -> bool:
        return len(store.merits.latest(person.ids, merit, times)) == times

    if badge.feat:
        return has(badge.key, badge.games)
    if badge.in_a_row:
        return has(_streak(badge.games))
    if badge.different_games:
        return sum(has(_won_at(game)) for game in GAMES) >= badge.different_games
    if badge.win:
        return has(_won_at(game.name) if (game := _game_of(badge)) else _WON, badge.games)
    return has(_FINISHED, badge.games)


def credit(
    store: Store, person: Identity, result: int, game: str, feats: Collection[str], *, won: bool
) -> None:
    """Note a game that they have seen out."""
    outcome = [_WON, _won_at(game)] if won else [_LOST]
    store.merits.add(person.id, result, [_FINISHED, *outcome, *feats])
    if won:
        last_loss = max(store.merits.latest(person.ids, _LOST, 1), default=0)
        wins = store.merits.latest(person.ids, _WON, max(_STREAKS))
        _credit_streak(store, person.id, result, sum(win > last_loss for win in wins))


def credit_finish(store: Store, person: Identity, result: int) -> None:
    """Note a game that counts as finished, and for nothing else."""
    store.merits.add(person.id, result, [_FINISHED])


def break_streak(store: Store, person: int, result: int) -> None:
    """Note a game that they have walked out of."""
    store.merits.add(person, result, [_LOST])


def recount_streaks(store: Store, result: int) -> None:
    """Count its players' streaks afresh. Voiding or restoring a game may break or join them."""
    for rated_as, _ in store.results.contestants(result):
        ids = store.people.get(rated_as).ids
        for length in _STREAKS:
            store.merits.remove(ids, _streak(length))
        winners = {win: id_ for id_ in ids for win in store.merits.latest([id_], _WON)}
        run = 0
        for game in sorted([*winners, *store.merits.latest(ids, _LOST)]):
            run = run + 1 if game in winners else 0
            if run >= min(_STREAKS):
                _credit_streak(store, winners[game], game, run)


def title(store: Store, person: int) -> Badge | None:
    """Return the badge that they chose to wear, if they still hold it."""
    key = store.saved_values.get("person", person, "title")
    badge = next((badge for badge in every() if badge.key == key), None) if key else None
    return badge if badge and holds(store, store.people.get(person), badge) else None


def wear(store: Store, people: Iterable[int], badge: Badge | None) -> None:
    store.saved_values.put("person", people, "title", badge.key if badge else "")


def share_title(store: Store, one: Identity, other: Identity) -> None:
    """Give two records of one person the same title: the first one's, if it has one."""
    if badge := title(store, one.id) or title(store, other.id):
        wear(store, [*one.ids, *other.ids], badge)


def _game_of(badge: Badge) -> AnyGame | None:
    return next((game for game in GAMES.values() for own in game.badges if own is badge), None)


def _credit_streak(store: Store, person: int, result: int, run: int) -> None:
    store.merits.add(person, result, [_streak(length) for length in _STREAKS if run >= length])


def _won_at(game: str) -> str:
    return f"won/{game}"


def _streak(length: int) -> str:
    return f"streak/{length}"
