"""`wordmeadow move`"""

from typing import Annotated

import typer

from wordmeadow.cli.database import DataOption, run_or_fail, sqlite_file
from wordmeadow.cli.terminal import plain
from wordmeadow.storage.transfer import move
from wordmeadow.text import say


def command(
    to: Annotated[str, typer.Option(metavar="URL", help="The postgresql:// address to move to.")],
    data: DataOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Delete the rooms that are there now.")] = False,
) -> None:
    """Copy every room from SQLite to PostgreSQL. Stop the server first."""
    file = sqlite_file(data)
    rooms = run_or_fail(move(file, to, replace=replace))
    print(plain(say("storage.moved", count=rooms, path=file)))
