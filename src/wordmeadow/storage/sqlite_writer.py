"""The thread that owns the SQLite connection, and commits in one go whatever has queued up meanwhile."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any

from wordmeadow.storage.sql import attachments, is_plain
from wordmeadow.storage.sqlite_file import store_error
from wordmeadow.storage.store import StoreError, Write
from wordmeadow.text import say

_LARGEST_GROUP = 128

# Every call into SQLite gives up the interpreter's lock, and must then win it back from a busy event loop.
# Inserting into this view saves a whole group of plain moves in one call, or none if any needs more care.
_PLAIN_MOVES = """
CREATE TEMP VIEW moves AS SELECT id, version, saved_at, expires_at, snapshot FROM rooms;
CREATE TEMP TRIGGER move INSTEAD OF INSERT ON moves BEGIN
    UPDATE rooms
    SET version = version + 1, saved_at = new.saved_at, expires_at = new.expires_at, snapshot = new.snapshot
    WHERE id = new.id AND version = new.version AND review_at BETWEEN 0 AND new.expires_at;
    SELECT RAISE(ABORT, 'not a plain move') WHERE changes() = 0;
END
"""


@dataclass(frozen=True, slots=True)
class Change:
    """Work that shares its group's transaction. It runs again if another's fault undoes the group."""

    run: Callable[[sqlite3.Connection], object]


@dataclass(frozen=True, slots=True)
class Query:
    """Work that runs outside any transaction, once the changes queued before it are committed."""

    run: Callable[[sqlite3.Connection], object]


_Job = tuple[Write | Change | Query, asyncio.Future[Any]]
_Answer = tuple[asyncio.Future[Any], object]


class Writer:
    def __init__(self, connection: sqlite3.Connection, path: Path, loop: asyncio.AbstractEventLoop) -> None:
        connection.executescript(_PLAIN_MOVES)
        self._connection = connection
        self._path = path
        self._loop = loop
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._stopped = False
        self._thread = Thread(target=self._serve, name="sqlite", daemon=True)
        self._thread.start()

    def submit(self, work: Write | Change | Query) -> asyncio.Future[Any]:
        if self._stopped:
            raise StoreError(say("storage.closed"))
        future = self._loop.create_future()
        self._queue.put((work, future))
        return future

    async def stop(self) -> None:
        """Finish what has been submitted, and take no more."""
        self._stopped = True
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _serve(self) -> None:
        queue = self._queue
        while job := queue.get():
            group = [job]
            while len(group) < _LARGEST_GROUP and not queue.empty() and (job := queue.get()):
                group.append(job)
            if changes := [each for each in group if not isinstance(each[0], Query)]:
                self._reply(self._commit(changes))
            if len(changes) < len(group):
                self._reply([(future, self._ask(work)) for work, future in group if isinstance(work, Query)])
            if job is None:
                return

    def _reply(self, answers: Sequence[_Answer]) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(_deliver, answers)

    def _ask(self, query: Query) -> object:
        try:
            return query.run(self._connection)
        except Exception as error:
            return store_error(self._path, error)

    def _commit(self, jobs: Sequence[_Job]) -> list[_Answer]:
        connection = self._connection
        try:
            if _save_plain_moves(connection, jobs):
                return [(future, True) for _, future in jobs]
            connection.execute("BEGIN IMMEDIATE")
            answers = [
                (future, _save(connection, work) if isinstance(work, Write) else work.run(connection))
                for work, future in jobs
            ]
            connection.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                connection.rollback()
            # Waiting for a lock is nobody's fault, and would take as long again for each.
            if len(jobs) == 1 or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                return [(future, store_error(self._path, error)) for _, future in jobs]
            return [answer for job in jobs for answer in self._commit([job])]
        return answers


def _deliver(answers: Sequence[_Answer]) -> None:
    for future, answer in answers:
        if future.cancelled():
            continue
        if isinstance(answer, StoreError):
            future.set_exception(answer)
        else:
            future.set_result(answer)


def _save_plain_moves(connection: sqlite3.Connection, jobs: Sequence[_Job]) -> bool:
    values: list[object] = []
    for work, _ in jobs:
        if not (isinstance(work, Write) and is_plain(work)):
            return False
        values += (work.room, work.version, work.saved_at, work.expires_at, work.snapshot)
    try:
        connection.execute(_insert_moves(len(jobs)), values)
    except sqlite3.IntegrityError:
        return False
    return True


@cache
def _insert_moves(count: int) -> str:
    return "INSERT INTO moves VALUES " + ", ".join(["(?, ?, ?, ?, ?)"] * count)


def _save(connection: sqlite3.Connection, write: Write) -> bool:
    values = (write.saved_at, write.expires_at, write.expires_at, write.snapshot, write.room)
    if write.version == 0:
        saved = connection.execute(
            "INSERT INTO rooms (saved_at, expires_at, review_at, snapshot, id, version)"
            " VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO NOTHING",
            values,
        )
    else:
        saved = connection.execute(
            "UPDATE rooms SET saved_at = ?, expires_at = ?, review_at = min(max(review_at, 0), ?),"
            " snapshot = ?, version = version + 1 WHERE id = ? AND version = ?",
            (*values, write.version),
        )
    if saved.rowcount == 0:
        return False
    for statement in attachments(write):
        connection.execute(*statement)
    return True
