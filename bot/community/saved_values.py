"""What is kept for a person: loadouts, the tips seen, and the choice of notices."""

from collections.abc import Iterable, Sequence

from games.api.game import AnyGame
from games.api.loadout import Loadout
from storage.store import Store


def load(store: Store, game: AnyGame, loadout: Loadout, owner: int) -> str:
    return store.saved_values.get("person", owner, f"{game.name}/{loadout.name}")


def save(store: Store, game: AnyGame, loadout: Loadout, owners: Iterable[int], value: str) -> None:
    store.saved_values.put("person", owners, f"{game.name}/{loadout.name}", value)


def wants_notices(store: Store, person: int) -> bool:
    return bool(store.saved_values.get("person", person, "notices"))


def choose_notices(store: Store, person: int, *, wanted: bool) -> None:
    store.saved_values.put("person", [person], "notices", "on" if wanted else "")


def tips_seen(store: Store, game: AnyGame, person: int) -> list[str]:
    return store.saved_values.get("person", person, f"tips/{game.name}").splitlines()


def save_tips_seen(store: Store, game: AnyGame, person: int, tips: Sequence[str]) -> None:
    store.saved_values.put(
        "person", store.people.get(person).ids, f"tips/{game.name}", "\n".join(tips)
    )
