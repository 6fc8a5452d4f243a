"""Which tips go with a prompt: every one in a tutorial, and elsewhere a newcomer's first few."""

from collections.abc import Sequence

from bot.table import Table
from games.teaching import Tip
from storage.records import Identity
from storage.store import Store

TIPPED_PROMPTS = 4  # for each person and game
_AT_ONCE_IN_TUTORIAL = 2
_NONE = Tip("-", "")  # a prompt counts even if there was nothing to say


def due(table: Table, seat: int) -> Sequence[Tip]:
    """For a decision that has had none. The seat's `tips` are the keys of those it has had."""
    had, game = table.seats[seat].tips, table.game
    tutorial = table.record.kind == "tutorial"
    if len(had) >= TIPPED_PROMPTS and not tutorial:
        return ()
    tips = game.teaching.tips(table.view(seat), game.legal(table.state, seat))
    fresh = [tip for tip in tips if tip.key not in had]
    return fresh[:_AT_ONCE_IN_TUTORIAL] if tutorial else fresh[:1] or [_NONE]


def recall(store: Store, person: Identity, game: str) -> list[str]:
    return store.settings.get("person", person.id, f"tips/{game}").splitlines()


def remember(store: Store, table: Table) -> None:
    for _, seat in table.people():
        if seat.person and seat.tips:
            owners = store.people.get(seat.person).ids
            store.settings.put("person", owners, f"tips/{table.game.name}", "\n".join(seat.tips))
