"""Which tips go with a prompt: every one in a tutorial, and elsewhere a newcomer's first few."""

from collections.abc import Sequence

from bot.tables.table import Table
from games.api.teaching import Tip

TIPPED_PROMPTS = 4  # for each person and game
_AT_ONCE_IF_GUIDED = 2
_NONE = Tip("-", "")  # a prompt counts even if there was nothing to say


def due(table: Table, seat: int) -> Sequence[Tip]:
    """Choose the tips for a decision. The seat's `tips` are the keys of those that it has had."""
    had, game = table.seats[seat].tips, table.game
    guided = table.traits.guided
    if len(had) >= TIPPED_PROMPTS and not guided:
        return ()
    tips = game.ui.teaching.tips(table.view(seat), game.engine.legal(table.state, seat))
    fresh = [tip for tip in tips if tip.key not in had]
    return fresh[:_AT_ONCE_IF_GUIDED] if guided else fresh[:1] or [_NONE]
