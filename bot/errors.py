"""What is said and logged when something breaks."""

from logging import Logger

from games.api.text import typed
from storage.errors import DamagedTable, StorageError

FAULT = "Something broke on my side. The game stands where it was, and nothing is lost."
CANNOT_SAVE = "I cannot save anything just now. The clocks are stopped, and nothing is lost."
DAMAGED = f"That game's record is damaged, so I have set it aside. {typed('new')} opens another."


def report(log: Logger, what: str, error: Exception) -> None:
    if isinstance(error, StorageError):
        log.error("%s: %s.", what, error)
    elif isinstance(error, DamagedTable):
        log.error("%s: %s. Its rows are left as they are; a backup may hold it whole.", what, error)
    else:
        log.error("%s. This is a bug: please report it with these lines.", what, exc_info=error)
