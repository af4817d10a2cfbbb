"""A Wordmeadow SQLite file: creating, recognising and upgrading it, and claiming it for one process."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from wordmeadow.storage import schema
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say

_APPLICATION_ID = int.from_bytes(b"WdMw")
_PAGE_SIZE = 8192  # A usual snapshot fits in one page, so a move writes one frame to the log.


def store_error(path: Path, error: Exception) -> StoreError:
    """`error` in one line for the person who runs the server."""
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_NOTADB":
        return StoreError(say("storage.foreign", path=path))
    # The driver cannot decode SQLite's own message if that quotes a damaged schema.
    if name.startswith("SQLITE_CORRUPT") or isinstance(error, UnicodeDecodeError):
        return StoreError(say("storage.damaged", path=path))
    return StoreError(say("storage.sqlite_failed", path=path, cause=getattr(error, "strerror", "") or error))


@contextmanager
def as_store_errors(path: Path) -> Iterator[None]:
    """Turn any trouble with `path` into a `StoreError`."""
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise store_error(path, error) from error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other servers away from `path`, creating its folder if need be. Backups may still read it."""
    with ExitStack() as held:
        with as_store_errors(path.parent):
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
    with as_store_errors(path):
        _require_file(path)
        with closing(_connect(path)) as connection:
            _recognise(connection, path)
            yield connection


@contextmanager
def for_writing(path: Path, *, create: bool = True) -> Iterator[sqlite3.Connection]:
    """A connection with durable commits. A new database has the first schema, until `upgrade`."""
    with as_store_errors(path):
        if create:
            _create_private(path)
        _require_file(path)
        with closing(_connect(path)) as connection:
            if not create or connection.execute("SELECT 1 FROM sqlite_master").fetchall():
                _recognise(connection, path)
            else:
                connection.executescript(
                    f"PRAGMA page_size = {_PAGE_SIZE}; BEGIN; {schema.first_definition('sqlite')}"
                    f"PRAGMA application_id = {_APPLICATION_ID};"
                    f"PRAGMA user_version = {schema.FIRST_VERSION}; COMMIT"
                )
            connection.executescript(
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
                # SQLite opens a read-only file without complaint: find out now, not at the first move.
                "BEGIN IMMEDIATE; DELETE FROM codes WHERE 0; COMMIT"
            )
            yield connection


def refuse_emptied(path: Path) -> None:
    """Call this before opening a server's file: SQLite would take it for a new one, and delete its log."""
    with as_store_errors(path):
        # To SQLite, a single byte is empty too.
        if path.is_file() and path.stat().st_size <= 1:
            raise StoreError(say("storage.emptied", path=path))


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def upgrade(connection: sqlite3.Connection, to: int) -> None:
    """Take the steps up to version `to`, each in a transaction with the version that it leads to."""
    # A step may have to rebuild a table, and dropping the old one must not delete the rows that refer to it.
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        while version_of(connection) < to:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                if (version := version_of(connection)) < to:
                    _take_step(connection, version)
    finally:
        connection.execute("PRAGMA foreign_keys = ON")


def _take_step(connection: sqlite3.Connection, version: int) -> None:
    for statement in schema.step_from(version, "sqlite"):
        connection.execute(statement)
    if orphans := connection.execute("PRAGMA foreign_key_check").fetchall():
        raise StoreError(say("storage.upgrade_orphans", found=version, table=orphans[0][0]))
    connection.execute(f"PRAGMA user_version = {version + 1}")


def _require_file(path: Path) -> None:
    if not path.is_file():
        raise StoreError(say("storage.missing", path=path))


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False, cached_statements=256)


def _create_private(path: Path) -> None:
    # Never open a file that exists: closing it again would drop this process's locks on it.
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def _recognise(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise StoreError(say("storage.foreign", path=path))
    if version_of(connection) < schema.FIRST_VERSION:
        raise StoreError(say("storage.damaged", path=path))
    schema.refuse_newer(version_of(connection))
