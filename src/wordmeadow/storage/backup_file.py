"""A backup is a SQLite database like the server's own, sealed with a checksum of its rows."""

import hashlib
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from wordmeadow.storage import schema
from wordmeadow.storage.sqlite_file import as_store_errors, for_reading, version_of
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say


@contextmanager
def atomically_written(path: Path) -> Iterator[Path]:
    """An empty, private file that takes the place of `path` only once it is complete and on the disk."""
    with as_store_errors(path), tempfile.TemporaryDirectory(prefix=".wordmeadow-", dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        # SQLite would play the old file's log into the new one.
        for suffix in ("-wal", "-shm", "-journal"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        draft.replace(path)
        if os.name == "posix":
            descriptor = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def seal(db: sqlite3.Connection) -> None:
    """SQLite notices damage to its own structure, but not to the bytes of a room."""
    checksum = _checksum(db)
    db.execute("CREATE TABLE seal (checksum TEXT)")
    db.execute("INSERT INTO seal VALUES (?)", (checksum,))


def unseal(db: sqlite3.Connection) -> None:
    db.execute("DROP TABLE IF EXISTS seal")


@contextmanager
def verified(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a sound backup, or to a server's own file, which has no seal."""
    with for_reading(path) as db:
        refuse_damaged(db, path)
        is_sealed = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'seal'").fetchall()
        if is_sealed and db.execute("SELECT checksum FROM seal").fetchall() != [(_checksum(db),)]:
            raise StoreError(say("storage.damaged", path=path))
        yield db


def refuse_damaged(db: sqlite3.Connection, path: Path) -> None:
    """Check SQLite's own structure, and that no table or column is missing."""
    columns = "SELECT name FROM pragma_table_info(?)"
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)] or not all(
        {*expected} <= {name for (name,) in db.execute(columns, (table,))}
        for table, expected in schema.tables(version_of(db)).items()
    ):
        raise StoreError(say("storage.damaged", path=path))


def _checksum(db: sqlite3.Connection) -> str:
    digest = hashlib.sha256()
    for table, columns in schema.tables(version_of(db)).items():
        for row in db.execute(f"SELECT {', '.join(columns)} FROM {table} ORDER BY rowid"):
            digest.update(msgspec.msgpack.encode(row))
    return digest.hexdigest()
