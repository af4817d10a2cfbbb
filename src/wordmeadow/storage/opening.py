"""Choosing the store that a location names."""

from importlib.util import find_spec
from pathlib import Path

from wordmeadow.storage.sqlite import SqliteStore
from wordmeadow.storage.store import Store, StoreError
from wordmeadow.text import say


async def open_store(database: Path | str) -> Store:
    """Open the SQLite file at a path, or the PostgreSQL database at a URL, and set it up if it is new."""
    if isinstance(database, Path):
        return await SqliteStore.open(database)
    require_postgres_driver()
    from wordmeadow.storage.postgres import PostgresStore

    return await PostgresStore.open(database)


def require_postgres_driver() -> None:
    """Call this before importing a PostgreSQL module: their driver is an optional extra."""
    if find_spec("asyncpg") is None:
        raise StoreError(say("storage.no_driver"))
