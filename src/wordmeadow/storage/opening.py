"""Choosing the store that a location names."""

from importlib.util import find_spec
from pathlib import Path

from wordmeadow.storage.sqlite import SqliteStore
from wordmeadow.storage.store import Store, StoreError
from wordmeadow.text import say


async def open_store(database: Path | str, *, beside_server: bool = False) -> Store:
    """Open the SQLite file at a path, or the PostgreSQL database at a URL, and bring it up to date.

    With `beside_server`, a command may use a database that a server is running on. It must exist and be up
    to date already. PostgreSQL's nodes hear of a save; SQLite's server finds it by the room's version.
    """
    if isinstance(database, Path):
        return await SqliteStore.open(database, beside_server=beside_server)
    require_postgres_driver()
    from wordmeadow.storage.postgres import PostgresStore

    return await PostgresStore.open(database, beside_server=beside_server)


def require_postgres_driver() -> None:
    """Call this before importing a PostgreSQL module: their driver is an optional extra."""
    if find_spec("asyncpg") is None:
        raise StoreError(say("storage.no_driver"))
