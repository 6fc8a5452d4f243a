"""A log that holds no secret."""

import logging
import re
import traceback
from typing import Any


class _RedactingFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        if record.name == "asyncio":  # it goes on to quote a call's arguments, or an exception
            record.message = re.split(r"[(\n]", record.message)[0]
        return super().formatMessage(record)

    def formatException(self, ei: Any) -> str:
        """Show where it broke, but not the exception's text, which may quote a card or a token."""
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + str(kind.__name__)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter("%(asctime)s %(levelname)s %(message)s"))
    # The libraries' own logs hold hands and tokens at lower levels.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("discord.http").setLevel(logging.ERROR)  # it warns of a 429 by its whole URL
    for package in ("adapters", "bot"):
        logging.getLogger(package).setLevel(logging.INFO)
