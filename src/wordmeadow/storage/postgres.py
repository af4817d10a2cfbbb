"""The store that any number of nodes share: one PostgreSQL database."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from itertools import count
from typing import Any, Self

import asyncpg

from wordmeadow.storage import schema
from wordmeadow.storage.postgres_database import (
    TIMEOUT,
    Connection,
    as_store_errors,
    connected,
    existing_version,
    require_sessions,
    set_up,
    version_of,
)
from wordmeadow.storage.postgres_notifier import SAVES, Notifier
from wordmeadow.storage.postgres_url import read_url
from wordmeadow.storage.sql import SqlStore, attachments, is_plain, removal
from wordmeadow.storage.store import Listener, Write

_POOL_SIZE = 8

_CREATE = f"""
WITH saved AS (INSERT INTO rooms VALUES ($1, $2 + 1, $3, $4, $4, $5) ON CONFLICT DO NOTHING RETURNING 1)
SELECT pg_notify('{SAVES}', $6) FROM saved
"""
_REPLACE = f"""
WITH saved AS (
    UPDATE rooms
    SET version = version + 1, saved_at = $3, expires_at = $4, snapshot = $5,
        review_at = least(greatest(review_at, 0), $4)
    WHERE id = $1 AND version = $2 RETURNING 1)
SELECT pg_notify('{SAVES}', $6) FROM saved
"""
_EXPIRE = f"""
WITH gone AS (DELETE FROM rooms WHERE id = ANY($1) AND review_at BETWEEN $2 AND -1 RETURNING id),
    released AS (DELETE FROM codes WHERE room IN (SELECT id FROM gone))
SELECT pg_notify('{SAVES}', $3 || id) FROM gone
"""


class PostgresStore(SqlStore):
    shared = True

    def __init__(self, url: str) -> None:
        self._url = url
        address = read_url(url)
        self._connect_timeout = address.connect_timeout or TIMEOUT
        self._notifier = Notifier(url)
        self._pool = asyncpg.create_pool(
            address.dsn,
            min_size=0,
            max_size=_POOL_SIZE,
            timeout=self._connect_timeout,
            init=_set_up_session,
            reset=_skip_reset,
        )

    @classmethod
    async def open(cls, url: str, *, beside_server: bool) -> Self:
        await require_sessions(url)
        async with connected(url) as connection:
            async with asyncio.timeout(4 * TIMEOUT):
                if beside_server:
                    schema.refuse_older(await existing_version(connection))
                is_ready = await version_of(connection) == schema.latest_version()
            if not is_ready:
                await set_up(connection)  # With no time limit, since a step may rewrite a large table.
            store = cls(url)
            try:
                await store._pool
                await store._notifier.ready()
                # A newer node could upgrade the tables until this one began to listen.
                await asyncio.wait_for(version_of(connection), TIMEOUT)
                # Fail now, and not at the first move, if the pool cannot connect or may not write.
                await store._change("UPDATE rooms SET version = version WHERE false")
            except BaseException:
                await store.close()
                raise
        return store

    async def save(self, write: Write) -> bool:
        statement = _REPLACE if write.version else _CREATE
        payload = self._notifier.payload_of_save(write.room, write.version + 1)
        values = (write.room, write.version, write.saved_at, write.expires_at, write.snapshot, payload)
        async with self._connection() as connection:
            if is_plain(write):
                return bool(await connection.fetch(statement, *values))
            await connection.execute("BEGIN")
            if saved := bool(await connection.fetch(statement, *values)):
                for attachment, details in attachments(write):
                    await connection.execute(_numbered(attachment), *details)
            await connection.execute("COMMIT")
            return saved

    async def delete(self, room: str) -> None:
        async with self._connection() as connection:
            await connection.execute("BEGIN")
            for statement, values in removal(room):
                await connection.execute(_numbered(statement), *values)
            await connection.execute(
                "SELECT pg_notify($1, $2)", SAVES, self._notifier.payload_of_save(room, 0)
            )
            await connection.execute("COMMIT")

    async def listen(self, listener: Listener) -> None:
        self._notifier.listener = listener

    def publish(self, room: str, hint: bytes) -> None:
        self._notifier.publish(room, hint)

    async def close(self) -> None:
        await self._notifier.close()
        with suppress(TimeoutError):  # The pool then drops its connections.
            await asyncio.wait_for(self._pool.close(), TIMEOUT)

    async def _read(self, query: str, *values: object) -> Sequence[Any]:
        async with self._connection() as connection:
            try:
                return await connection.fetch(_numbered(query), *values)
            except asyncpg.DataError:
                return []

    async def _change(self, statement: str, *values: object) -> int:
        async with self._connection() as connection:
            try:
                status = await connection.execute(_numbered(statement), *values)
            except asyncpg.ForeignKeyViolationError:  # Another node has just deleted the room.
                return 0
        return int(status.rpartition(" ")[2])

    async def _delete_if_marked(self, rooms: Sequence[str], mark: float) -> int:
        async with self._connection() as connection:
            return len(await connection.fetch(_EXPIRE, rooms, mark, self._notifier.payload_of_save("", 0)))

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Connection]:
        with as_store_errors(self._url):
            async with self._pool.acquire(timeout=self._connect_timeout) as connection:
                try:
                    async with asyncio.timeout(TIMEOUT):
                        yield connection
                except BaseException:
                    # Hanging up undoes any transaction. A ROLLBACK would wait for a server that may be
                    # stuck, and keep a connection to one that may no longer be the primary.
                    with suppress(asyncpg.InterfaceError):
                        connection.terminate()
                    raise


async def _set_up_session(connection: Connection) -> None:
    """The server gives up too, so that a node which vanishes cannot keep a room locked.

    These are statements, because PgBouncer refuses such settings as parameters of the connection.
    """
    try:
        await connection.execute(
            f"SET statement_timeout = '{TIMEOUT}s'; SET idle_in_transaction_session_timeout = '{TIMEOUT}s';"
            "SELECT set_config('application_name', 'wordmeadow', false)"
            " WHERE current_setting('application_name') = ''"
        )
    except BaseException:
        connection.terminate()  # The pool would close it politely, and wait for a server that is stuck.
        raise


async def _skip_reset(connection: object) -> None:
    """No query leaves state on a connection, so the pool's usual reset would waste a round trip."""


@lru_cache(maxsize=512)
def _numbered(statement: str) -> str:
    """`statement` with PostgreSQL's $1, $2… in place of each question mark."""
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)
