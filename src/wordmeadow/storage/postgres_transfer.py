"""Copying every table between PostgreSQL and a SQLite file, a few rows at a time."""

import sqlite3

from wordmeadow.storage import schema
from wordmeadow.storage.postgres_database import (
    SCHEMA_LOCK,
    connected,
    existing_version,
    set_up,
    shut_nodes_out,
    version_of,
)
from wordmeadow.storage.sqlite_file import upgrade
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say


async def download(url: str, copy: sqlite3.Connection) -> None:
    """Fill the new database `copy`, at the source's own version of the schema."""
    async with connected(url) as source:
        # A snapshot does not hold through an upgrade: a table that is rewritten would look empty.
        await source.execute("SELECT pg_advisory_lock_shared($1)", SCHEMA_LOCK)
        async with source.transaction(isolation="repeatable_read", readonly=True):
            version = await existing_version(source)
            upgrade(copy, version)
            copy.execute("BEGIN")
            for table, columns in schema.tables(version, parents_first=True).items():
                names, marks = ", ".join(columns), ", ".join("?" * len(columns))
                copy.execute(f"DELETE FROM {table}")  # A step may have put rows there.
                async for row in source.cursor(f"SELECT {names} FROM {table}", prefetch=200):
                    copy.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", tuple(row))
            copy.execute("COMMIT")


async def upload(source: sqlite3.Connection, url: str, replace: bool) -> None:
    """Copy `source`, which has the latest schema. A destination that is refused is not even upgraded."""
    async with connected(url) as copy, copy.transaction(isolation="read_committed"):
        await copy.execute("SELECT pg_advisory_xact_lock($1)", SCHEMA_LOCK)
        exists = await version_of(copy) is not None
        if not await shut_nodes_out(copy):
            raise StoreError(say("storage.nodes_running"))
        rooms = await copy.fetchval("SELECT count(*) FROM rooms") if exists else 0
        if rooms and not replace:
            raise StoreError(say("storage.occupied", count=rooms))
        await set_up(copy)
        tables = schema.tables(schema.latest_version(), parents_first=True)
        await copy.execute(f"TRUNCATE {', '.join(tables)}")
        for table, columns in tables.items():
            rows = source.execute(f"SELECT {', '.join(columns)} FROM {table}")
            await copy.copy_records_to_table(table, records=rows, columns=columns)
