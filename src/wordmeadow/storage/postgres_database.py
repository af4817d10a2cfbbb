"""A Wordmeadow PostgreSQL database: reaching it, setting it up, upgrading it, and wording its failures."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from wordmeadow.storage import schema
from wordmeadow.storage.postgres_url import passwords_in, read_url
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record] | PoolConnectionProxy[asyncpg.Record]"

TIMEOUT = 5.0
"""Seconds to wait for an answer, and for a connection unless the URL says otherwise."""

NODES_LOCK = int.from_bytes(b"WdMwNode")
"""An advisory lock that running nodes share, and that a restore or an upgrade needs for itself."""

SCHEMA_LOCK = int.from_bytes(b"WdMwMake")
"""An advisory lock on the shape of the tables: a backup shares it, and an upgrade needs it for itself."""

FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

# With the snapshot inside its row and room to spare on the page, a move touches no index.
_TUNING = "ALTER TABLE rooms SET (fillfactor = 50), ALTER snapshot SET STORAGE MAIN;"


@contextmanager
def as_store_errors(url: str) -> Iterator[None]:
    """Turn any trouble with the database into a `StoreError` that does not show the password."""
    try:
        yield
    except FAILURES as error:
        cause = _cause(error)
        for password in passwords_in(url):
            cause = cause.replace(password, "***")
        raise StoreError(say("storage.postgres_failed", cause=cause)) from None


@asynccontextmanager
async def connected(url: str, *, cache_statements: bool = True) -> AsyncIterator[Connection]:
    """A connection of its own, outside the pool."""
    with as_store_errors(url):
        try:
            address = read_url(url)
            connection = await asyncpg.connect(
                address.dsn,
                timeout=address.connect_timeout or TIMEOUT,
                statement_cache_size=100 if cache_statements else 0,
            )
        except FAILURES:
            raise  # A refused certificate or setting is a ValueError too, and says what is wrong.
        except (ValueError, OverflowError, IndexError):
            # The driver's own message may quote a piece of the address.
            raise StoreError(say("storage.bad_url")) from None
        try:
            yield connection
            await connection.close(timeout=TIMEOUT)
        finally:
            connection.terminate()


async def require_sessions(url: str) -> None:
    """Refuse a pooler that lends its connections out by the transaction.

    Through one, a node would seem to work, yet hear no other node and hold no lock.
    """
    channel, heard = f"wordmeadow_{secrets.token_hex(8)}", asyncio.Event()
    # A statement with a name would stay behind in such a pooler.
    async with connected(url, cache_statements=False) as listener, connected(url) as sender:
        async with asyncio.timeout(TIMEOUT):
            await listener.add_listener(channel, lambda *_: heard.set())
            await sender.execute(f"NOTIFY {channel}")
        try:
            await asyncio.wait_for(heard.wait(), TIMEOUT)
        except TimeoutError:
            raise StoreError(say("storage.no_sessions")) from None


async def version_of(connection: Connection) -> int | None:
    """The schema's version, or None if there are no tables. Those of a newer Wordmeadow are refused."""
    found = "SELECT 1 FROM pg_tables WHERE tablename = 'wordmeadow' AND schemaname = current_schema()"
    if not await connection.fetchval(found):
        return None
    version: int = await connection.fetchval("SELECT schema_version FROM wordmeadow")
    schema.refuse_newer(version)
    return version


async def existing_version(connection: Connection) -> int:
    if (version := await version_of(connection)) is None:
        raise StoreError(say("storage.empty"))
    return version


async def set_up(connection: Connection) -> None:
    """Create the tables if there are none, and take each missing step in a transaction of its own.

    Nodes that start together take turns, and each reads the version only when its turn has come.
    """
    while True:
        async with connection.transaction(isolation="read_committed"):
            await connection.execute("SELECT pg_advisory_xact_lock($1)", SCHEMA_LOCK)
            # A node that vanishes must not keep the others waiting for ever.
            await connection.execute(f"SET LOCAL idle_in_transaction_session_timeout = '{4 * TIMEOUT}s'")
            version = await version_of(connection)
            if version == schema.latest_version():
                return
            await (_create(connection) if version is None else _take_step(connection, version))


async def shut_nodes_out(connection: Connection) -> bool:
    """Keep nodes from starting until this transaction ends. False if one is running."""
    # PostgreSQL takes a moment to notice that a node has hung up.
    for _ in range(10):
        if await connection.fetchval("SELECT pg_try_advisory_xact_lock($1)", NODES_LOCK):
            return True
        await asyncio.sleep(0.05)
    return False


async def _create(connection: Connection) -> None:
    await connection.execute(
        f"{schema.first_definition('postgres')} {_TUNING}"
        f"CREATE TABLE wordmeadow AS SELECT {schema.FIRST_VERSION} AS schema_version"
    )


async def _take_step(connection: Connection, version: int) -> None:
    # A node runs only once its own steps are taken, so one that is running now knows older tables.
    if not await shut_nodes_out(connection):
        raise StoreError(say("storage.older_nodes", found=version))
    for statement in schema.step_from(version, "postgres"):
        await connection.execute(statement)
    await connection.execute("UPDATE wordmeadow SET schema_version = $1", version + 1)


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return say("storage.no_answer")
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__
