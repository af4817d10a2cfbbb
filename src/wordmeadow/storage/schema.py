"""The tables, which are the same in SQLite and PostgreSQL: their first version, and each step since.

A new database is made as the first version and then takes the steps, so it cannot differ from an old one.
"""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import Literal

from wordmeadow.storage.store import StoreError
from wordmeadow.text import say

Dialect = Literal["sqlite", "postgres"]


@dataclass(frozen=True, slots=True)
class Step:
    """What takes the schema from one version to the next. `{bytes}` is the type of a binary column."""

    statements: tuple[str, ...]
    postgres: tuple[str, ...] | None = None
    """In place of `statements`, where the two databases need different ones."""

    def in_dialect(self, dialect: Dialect) -> list[str]:
        own = self.postgres if dialect == "postgres" else None
        return [_in_dialect(statement, dialect) for statement in (self.statements if own is None else own)]


FIRST_VERSION = 1
UPGRADES: tuple[Step, ...] = ()
"""Oldest first. Never change one that has been released, nor the definition below."""

# A move changes `saved_at` and `expires_at`, so neither has an index. `review_at` has. When negative, it is
# a mark, as a blob's negative `expires_at` is: see `expiry`. Otherwise it is no later than `expires_at`,
# which earlier releases rely on.
# A code may be leased before its room is first saved, so it has no foreign key.
_DEFINITION = """
CREATE TABLE rooms (
    id TEXT NOT NULL PRIMARY KEY, version BIGINT NOT NULL, saved_at FLOAT NOT NULL,
    expires_at FLOAT NOT NULL, review_at FLOAT NOT NULL, snapshot {bytes} NOT NULL);
CREATE INDEX rooms_to_review ON rooms (review_at);

CREATE TABLE entries (
    room {room}, log TEXT NOT NULL, version BIGINT NOT NULL, place INTEGER NOT NULL, entry {bytes} NOT NULL,
    PRIMARY KEY (room, log, version, place));

CREATE TABLE devices (device TEXT NOT NULL, room {room}, PRIMARY KEY (device, room));
CREATE INDEX devices_by_room ON devices (room);

CREATE TABLE notes (room {room}, seat TEXT NOT NULL, note {bytes} NOT NULL, PRIMARY KEY (room, seat));

CREATE TABLE keeps (room {room}, key TEXT NOT NULL, PRIMARY KEY (room, key));
CREATE INDEX keeps_by_key ON keeps (key);

CREATE TABLE codes (code TEXT NOT NULL PRIMARY KEY, room TEXT NOT NULL, expires_at FLOAT NOT NULL);
CREATE INDEX codes_by_room ON codes (room);

CREATE TABLE blobs (key TEXT NOT NULL PRIMARY KEY, expires_at FLOAT NOT NULL, content {bytes} NOT NULL);
CREATE INDEX blobs_by_expiry ON blobs (expires_at);
"""


def latest_version() -> int:
    return FIRST_VERSION + len(UPGRADES)


def first_definition(dialect: Dialect) -> str:
    return _in_dialect(_DEFINITION, dialect).replace(
        "{room}", "TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE"
    )


def step_from(version: int, dialect: Dialect) -> list[str]:
    return UPGRADES[version - FIRST_VERSION].in_dialect(dialect)


def tables(version: int, *, parents_first: bool = False) -> dict[str, list[str]]:
    """Each table's columns at `version`: in the order of creation, or in one in which they can be filled.

    They are read from an empty database, so that no copy can miss a table or a column that a step adds.
    """
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.executescript(first_definition("sqlite"))
        for earlier in range(FIRST_VERSION, version):
            for statement in step_from(earlier, "sqlite"):
                db.execute(statement)

        def column(query: str, *values: str) -> list[str]:
            return [value for (value,) in db.execute(query, values)]

        names = column("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
        if parents_first:
            parents = 'SELECT "table" FROM pragma_foreign_key_list(?)'
            names = [*TopologicalSorter({name: column(parents, name) for name in names}).static_order()]
        return {name: column("SELECT name FROM pragma_table_info(?)", name) for name in names}


def refuse_newer(version: int) -> None:
    if version > latest_version():
        raise StoreError(say("storage.newer", found=version, known=latest_version()))


def refuse_older(version: int) -> None:
    if version < latest_version():
        raise StoreError(say("storage.older", found=version, known=latest_version()))


def _in_dialect(sql: str, dialect: Dialect) -> str:
    return sql.replace("{bytes}", {"sqlite": "BLOB", "postgres": "BYTEA"}[dialect])
