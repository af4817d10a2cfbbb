"""`wordmeadow restore`"""

from pathlib import Path
from typing import Annotated

import typer

from wordmeadow.cli.database import DatabaseOption, DataOption, location, run_or_fail
from wordmeadow.cli.terminal import plain
from wordmeadow.storage.transfer import restore
from wordmeadow.text import say


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `wordmeadow backup` wrote.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Delete the rooms that are there now.")] = False,
) -> None:
    """Bring back the rooms of a backup. Stop the server first."""
    rooms = run_or_fail(restore(file, location(data, database), replace=replace))
    print(plain(say("storage.restored", count=rooms, path=file)))
