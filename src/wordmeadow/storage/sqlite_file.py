"""A Wordmeadow SQLite file: creating it, recognising it, and claiming it for one process."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from wordmeadow.storage import schema
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say

_APPLICATION_ID = int.from_bytes(b"WdMw")
_PAGE_SIZE = 8192  # A usual snapshot fits in one page, so a move writes one frame to the log.


def failure(path: Path, error: Exception) -> StoreError:
    """`error` in one line for the person who runs the server."""
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_NOTADB":
        return StoreError(say("storage.foreign", path=path))
    if name.startswith("SQLITE_CORRUPT"):
        return StoreError(say("storage.damaged", path=path))
    return StoreError(say("storage.sqlite_failed", path=path, cause=getattr(error, "strerror", "") or error))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn any trouble with `path` into a `StoreError`."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise failure(path, error) from error


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep other servers away from `path`, creating its folder if need be. Backups may still read it."""
    with ExitStack() as held:
        with explained(path.parent):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock_path = Path(f"{path.resolve()}.lock")
            _create_private(lock_path)
            # SQLite's own lock on an empty file works on every system, and ends with the process.
            lock = held.enter_context(closing(sqlite3.connect(lock_path, timeout=0, check_same_thread=False)))
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise StoreError(say("storage.in_use", path=path)) from None
        yield


@contextmanager
def for_reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a Wordmeadow database that must already exist."""
    with explained(path):
        if not path.is_file():
            raise StoreError(say("storage.missing", path=path))
        with closing(_connect(path)) as connection:
            _recognise(connection, path)
            yield connection


@contextmanager
def for_writing(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection with durable commits, to a database that is created if need be."""
    with explained(path):
        _create_private(path)
        with closing(_connect(path)) as connection:
            if connection.execute("SELECT 1 FROM sqlite_master").fetchall():
                _recognise(connection, path)
            else:
                connection.executescript(
                    f"PRAGMA page_size = {_PAGE_SIZE}; BEGIN; {schema.definition('BLOB')}"
                    f"PRAGMA application_id = {_APPLICATION_ID};"
                    f"PRAGMA user_version = {schema.VERSION}; COMMIT"
                )
            connection.executescript(
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
                # SQLite opens a read-only file without complaint: find out now, not at the first move.
                "BEGIN IMMEDIATE; DELETE FROM codes WHERE 0; COMMIT"
            )
            yield connection


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False, cached_statements=256)


def _create_private(path: Path) -> None:
    # Never open a file that exists: closing it again would drop this process's locks on it.
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def _recognise(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise StoreError(say("storage.foreign", path=path))
    schema.refuse_newer(connection.execute("PRAGMA user_version").fetchone()[0])
