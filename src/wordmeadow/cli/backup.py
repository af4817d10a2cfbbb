"""`wordmeadow backup`"""

from pathlib import Path
from typing import Annotated

import typer

from wordmeadow.cli.database import DatabaseOption, DataOption, location, run_or_fail
from wordmeadow.cli.terminal import plain
from wordmeadow.storage.transfer import back_up
from wordmeadow.text import say


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the backup.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite FILE if it exists.")] = False,
) -> None:
    """Copy every room to one file. The server may keep running."""
    rooms = run_or_fail(back_up(location(data, database), file, replace=replace))
    print(plain(say("storage.backed_up", count=rooms, path=file)))
