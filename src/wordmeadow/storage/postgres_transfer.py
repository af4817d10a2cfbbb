"""Copying every table between PostgreSQL and a SQLite file, a few rows at a time."""

import sqlite3

from wordmeadow.storage.postgres_database import NODES_LOCK, connected, is_set_up, set_up
from wordmeadow.storage.schema import TABLES
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say


async def download(url: str, copy: sqlite3.Connection) -> None:
    async with connected(url) as source, source.transaction(isolation="repeatable_read", readonly=True):
        if not await is_set_up(source):
            raise StoreError(say("storage.empty"))
        for table, columns in TABLES.items():
            marks = ", ".join("?" for _ in columns.split(", "))
            async for row in source.cursor(f"SELECT {columns} FROM {table}", prefetch=200):
                copy.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", tuple(row))


async def upload(source: sqlite3.Connection, url: str, replace: bool) -> None:
    async with connected(url) as copy:
        await set_up(copy)
        async with copy.transaction():
            if not await copy.fetchval("SELECT pg_try_advisory_xact_lock($1)", NODES_LOCK):
                raise StoreError(say("storage.nodes_running"))
            rooms = await copy.fetchval("SELECT count(*) FROM rooms")
            if rooms and not replace:
                raise StoreError(say("storage.occupied", count=rooms))
            await copy.execute(f"TRUNCATE {', '.join(TABLES)}")
            for table, columns in TABLES.items():
                rows = source.execute(f"SELECT {columns} FROM {table}")
                await copy.copy_records_to_table(table, records=rows, columns=columns.split(", "))
