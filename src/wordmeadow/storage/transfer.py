"""Copying a whole database. Each copy happens completely or not at all, and returns the number of rooms.

These functions block on files, so they are for commands, not for a running server.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from wordmeadow.storage import schema
from wordmeadow.storage.backup_file import atomically_written, refuse_damaged, seal, unseal, verified
from wordmeadow.storage.opening import require_postgres_driver
from wordmeadow.storage.sqlite_file import (
    as_store_errors,
    for_reading,
    for_writing,
    locked,
    refuse_emptied,
    upgrade,
    version_of,
)
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say


async def back_up(database: Path | str, file: Path, *, replace: bool = False) -> int:
    """Copy `database` as it is at one moment, while servers go on using it.

    The copy keeps the schema's version, so that the release which wrote the database can restore it.
    """
    _refuse_same(database, file)
    with as_store_errors(file):
        if file.exists() and not replace:
            raise StoreError(say("storage.exists", path=file))
        if Path(f"{file.resolve()}.lock").exists():  # A server has used this file, and may still.
            with locked(file):
                return await _write_backup(database, file)
    return await _write_backup(database, file)


async def restore(file: Path, database: Path | str, *, replace: bool = False) -> int:
    """Make `database`, which no server may be using, a copy of `file` with the latest schema."""
    _refuse_same(database, file)
    with verified(file) as source:
        if isinstance(database, Path):
            _restore_sqlite(source, database.resolve(), replace)
        else:
            require_postgres_driver()
            from wordmeadow.storage.postgres_transfer import upload

            with _at_latest_version(source) as latest:
                await upload(latest, database, replace)
        return _count_rooms(source)


async def move(file: Path, url: str, *, replace: bool = False) -> int:
    """Copy a server's own file to PostgreSQL. The server must have stopped, or moves would be lost."""
    refuse_emptied(file)
    with for_reading(file), locked(file):
        return await restore(file, url, replace=replace)


async def _write_backup(database: Path | str, file: Path) -> int:
    with atomically_written(file) as draft:
        if isinstance(database, Path):
            refuse_emptied(database)
            with for_reading(database) as source:
                # Copying would not say which of the two files is at fault, and lets some damage through.
                refuse_damaged(source, database)
                with as_store_errors(file):
                    source.execute("VACUUM INTO ?", (str(draft),))
        with for_writing(draft) as copy:
            if isinstance(database, str):
                require_postgres_driver()
                from wordmeadow.storage.postgres_transfer import download

                await download(database, copy)
            copy.execute("BEGIN")
            unseal(copy)
            seal(copy)
            copy.execute("COMMIT")
            return _count_rooms(copy)


def _restore_sqlite(source: sqlite3.Connection, path: Path, replace: bool) -> None:
    with locked(path):
        try:
            with for_writing(path) as old:  # Closing it folds its log in, so it stays whole if we fail.
                rooms = _count_rooms(old)
        except StoreError as error:
            if not replace:
                raise StoreError(say("storage.unreadable_destination", cause=error)) from error
        else:
            if rooms and not replace:
                raise StoreError(say("storage.occupied", count=rooms))
        with atomically_written(path) as draft:
            _copy_upgraded(source, draft)


@contextmanager
def _at_latest_version(source: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """`source`, or a private copy that has taken the steps which it lacks."""
    if version_of(source) == schema.latest_version():
        yield source
        return
    with TemporaryDirectory(prefix="wordmeadow-") as folder:
        path = Path(folder) / "upgraded.sqlite3"
        _copy_upgraded(source, path)
        with for_reading(path) as copy:
            yield copy


def _copy_upgraded(source: sqlite3.Connection, path: Path) -> None:
    source.execute("VACUUM INTO ?", (str(path),))
    with for_writing(path) as copy:
        unseal(copy)
        upgrade(copy, schema.latest_version())


def _refuse_same(database: Path | str, file: Path) -> None:
    if isinstance(database, Path) and file.resolve() == database.resolve():
        raise StoreError(say("storage.onto_itself", path=file))


def _count_rooms(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])
