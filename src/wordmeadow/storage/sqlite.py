"""The store of a single server: one SQLite file."""

import asyncio
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from wordmeadow.storage import schema
from wordmeadow.storage.backup_file import atomically_written
from wordmeadow.storage.sql import SqlStore, removal
from wordmeadow.storage.sqlite_file import (
    as_store_errors,
    for_writing,
    locked,
    refuse_emptied,
    upgrade,
    version_of,
)
from wordmeadow.storage.sqlite_writer import Change, Query, Writer
from wordmeadow.storage.store import Listener, StoreError, Write
from wordmeadow.text import say

_LEAST_FREE = 2**20


class SqliteStore(SqlStore):
    shared = False

    def __init__(self, path: Path, loop: asyncio.AbstractEventLoop, beside_server: bool) -> None:
        with ExitStack() as held:
            refuse_emptied(path)
            if beside_server:
                connection = held.enter_context(for_writing(path, create=False))
                schema.refuse_older(version_of(connection))
            else:
                held.enter_context(locked(path))
                _create_if_missing(path)
                connection = held.enter_context(for_writing(path, create=False))
                connection.executescript("PRAGMA journal_mode = WAL")
                upgrade(connection, schema.latest_version())
            self._path = path
            self._writer = Writer(connection, path, loop)
            self._held = held.pop_all()

    @classmethod
    async def open(cls, path: Path, *, beside_server: bool) -> Self:
        return await asyncio.to_thread(cls, path, asyncio.get_running_loop(), beside_server)

    async def save(self, write: Write) -> bool:
        saved: bool = await self._writer.submit(write)
        return saved

    async def delete(self, room: str) -> None:
        await self._writer.submit(Change(lambda db: [db.execute(*step).rowcount for step in removal(room)]))
        await self._writer.submit(Query(_empty_log))

    async def expire(self, now: float, ran: float) -> int:
        deleted = await super().expire(now, ran)
        await self._writer.submit(Query(_empty_log))
        return deleted

    async def ping(self) -> None:
        await super().ping()
        # On a full disk, a small write can still fit into space that the log has used before.
        with as_store_errors(self._path):
            disk = await asyncio.to_thread(shutil.disk_usage, self._path.resolve().parent)
        if disk.free < _LEAST_FREE < disk.total:
            raise StoreError(say("storage.disk_full", path=self._path))

    async def listen(self, listener: Listener) -> None:
        """There are no other nodes to hear."""

    def publish(self, room: str, hint: bytes) -> None:
        """There are no other nodes to tell."""

    async def close(self) -> None:
        await self._writer.stop()
        await asyncio.to_thread(self._held.close)

    async def _read(self, query: str, *values: object) -> Sequence[Any]:
        def read(db: sqlite3.Connection) -> list[Any]:
            try:
                return db.execute(query, values).fetchall()
            except (UnicodeEncodeError, OverflowError):
                return []

        return list(await self._writer.submit(Query(read)))

    async def _change(self, statement: str, *values: object) -> int:
        return int(await self._writer.submit(Change(lambda db: db.execute(statement, values).rowcount)))

    async def _delete_if_marked(self, rooms: Sequence[str], mark: float) -> int:
        def delete(db: sqlite3.Connection) -> int:
            expired = f"FROM rooms WHERE id IN ({', '.join('?' * len(rooms))}) AND review_at BETWEEN ? AND -1"
            db.execute(f"DELETE FROM codes WHERE room IN (SELECT id {expired})", (*rooms, mark))
            return db.execute(f"DELETE {expired}", (*rooms, mark)).rowcount

        return int(await self._writer.submit(Change(delete)))


def _create_if_missing(path: Path) -> None:
    """A new database appears whole, so an empty file is never the trace of a first start that crashed."""
    with as_store_errors(path):
        if not path.exists():
            with atomically_written(path.resolve()) as draft, for_writing(draft):
                pass


def _empty_log(db: sqlite3.Connection) -> None:
    """Old copies of deleted pages linger in the write-ahead log until it is cut back.

    A backup that is under way prevents this. Moves must not wait for it, so the next sweep tries again.
    """
    (timeout,) = db.execute("PRAGMA busy_timeout").fetchone()
    try:
        db.executescript("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        db.executescript(f"PRAGMA busy_timeout = {timeout}")
