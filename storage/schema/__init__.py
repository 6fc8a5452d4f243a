"""The schema, as the migrations that build it.

A released migration is never edited. A change of schema is a new module, added at the end.
An upgrade applies all that are pending to a copy and then compacts it, so a new one need not.
"""

from sqlite_utils import Migrations

from storage.schema.version_1 import APPLICATION_ID, version_1
from storage.schema.version_2 import compact, version_2
from storage.schema.version_3 import version_3

__all__ = ["APPLICATION_ID", "VERSION", "migrations"]

VERSION = 3

migrations = Migrations("flamewar")
migrations()(version_1)
migrations()(version_2)
migrations(transactional=False)(compact)
migrations()(version_3)
