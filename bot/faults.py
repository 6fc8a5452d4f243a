"""What is said and logged when something breaks."""

from logging import Logger

from storage.schema import StorageError

FAULT = "Something broke on my side. The game stands where it was, and nothing is lost."


def report(log: Logger, what: str, error: Exception) -> None:
    if isinstance(error, StorageError):
        log.error("%s: %s. Free some disk, or close whatever holds the file.", what, error)
    else:
        log.error("%s. This is a bug: please report it with these lines.", what, exc_info=error)
