"""A Wordmeadow PostgreSQL database: reaching it, setting it up, and wording its failures."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING, TypeAlias
from urllib.parse import parse_qs, unquote, urlsplit

import asyncpg

from wordmeadow.storage import schema
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record] | PoolConnectionProxy[asyncpg.Record]"

PATIENCE = 5.0
"""Seconds to wait for a connection, and again for an answer."""

NODES_LOCK = int.from_bytes(b"WdMwNode")
"""An advisory lock that running nodes share, and that a restore needs for itself."""

_SCHEMA_LOCK = int.from_bytes(b"WdMwMake")

FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

# With the snapshot inside its row and room to spare on the page, a move touches no index.
_TUNING = "ALTER TABLE rooms SET (fillfactor = 50), ALTER snapshot SET STORAGE MAIN;"


@contextmanager
def explained(url: str) -> Iterator[None]:
    """Turn any trouble with the database into a `StoreError` that does not show the password."""
    try:
        yield
    except FAILURES as error:
        cause = _cause(error)
        for password in _passwords(url):
            cause = cause.replace(password, "***")
        raise StoreError(say("storage.postgres_failed", cause=cause)) from None


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Connection]:
    """A connection of its own, outside the pool."""
    with explained(url):
        try:
            _check_url(url)
            connection = await asyncpg.connect(url, timeout=PATIENCE)
        except (ValueError, OverflowError, IndexError):
            # The driver's own message may quote a piece of the address.
            raise StoreError(say("storage.bad_url")) from None
        try:
            yield connection
            await connection.close(timeout=PATIENCE)
        finally:
            connection.terminate()


async def is_set_up(connection: Connection) -> bool:
    """Whether the tables exist. Those of a newer Wordmeadow are refused."""
    found = "SELECT 1 FROM pg_tables WHERE tablename = 'wordmeadow' AND schemaname = current_schema()"
    if not await connection.fetchval(found):
        return False
    schema.refuse_newer(await connection.fetchval("SELECT schema_version FROM wordmeadow"))
    return True


async def set_up(connection: Connection) -> None:
    """Create the tables if there are none. Nodes that start together take turns."""
    async with connection.transaction(isolation="read_committed"):
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _SCHEMA_LOCK)
        if not await is_set_up(connection):
            await connection.execute(
                f"{schema.definition('BYTEA')} {_TUNING}"
                f"CREATE TABLE wordmeadow AS SELECT {schema.VERSION} AS schema_version"
            )


def _check_url(url: str) -> None:
    # An unescaped @, /, ? or # would turn part of a password into a host or a name, which errors show.
    parts = urlsplit(url)
    if parts.scheme not in ("postgresql", "postgres") or url.count("@") != ("@" in parts.netloc):
        raise ValueError


def _passwords(url: str) -> list[str]:
    parts = urlsplit(url)
    found = [unquote(parts.password or ""), *parse_qs(parts.query).get("password", [])]
    return [password for password in found if password]


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return say("storage.no_answer")
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__
