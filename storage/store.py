"""The one door to the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from storage.people import Communities, People
from storage.results import Results
from storage.schema import errors_named, open_database
from storage.tables import Tables


class Store:
    def __init__(self, path: Path, *, create: bool = True) -> None:
        self._path = path
        self._db = open_database(path, create=create)
        self.tables = Tables(self._db)
        self.people = People(self._db)
        self.communities = Communities(self._db)
        self.results = Results(self._db)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's writes are on disk when it ends, or none. Its reads see one moment."""
        with errors_named(self._path), self._db.atomic():
            yield

    def close(self) -> None:
        self._db.close()
