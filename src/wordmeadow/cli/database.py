"""The options that say where rooms are kept, shared by every command that needs them."""

import asyncio
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, TypeVar

import platformdirs
import typer

from wordmeadow.cli.terminal import fail
from wordmeadow.storage.store import StoreError

T = TypeVar("T")

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar="WORDMEADOW_DATA",
        metavar="DIR",
        show_default="your data folder",
        readable=False,
        help="The folder of the SQLite file.",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="WORDMEADOW_DATABASE",
        metavar="URL",
        help="A postgresql:// address, to keep rooms there instead of in SQLite.",
    ),
]


def location(data: Path | None, database: str | None) -> Path | str:
    """The PostgreSQL address if there is one, or else the SQLite file."""
    return database or sqlite_file(data)


def sqlite_file(data: Path | None) -> Path:
    folder = data or platformdirs.user_data_path("wordmeadow", appauthor=False)
    return folder.expanduser() / "wordmeadow.sqlite3"


def run_or_fail(work: Coroutine[None, None, T]) -> T:
    """Run `work`, and end the command with one clear line if the database fails."""
    try:
        return asyncio.run(work)
    except StoreError as error:
        fail(str(error))
