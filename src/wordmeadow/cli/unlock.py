"""`wordmeadow unlock`"""

from pathlib import Path
from typing import Annotated

import typer

from wordmeadow.cli.database import DatabaseOption, DataOption, location, run_or_fail
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.unlocking import unlock_room
from wordmeadow.storage.opening import open_store
from wordmeadow.text import say


def command(
    room: Annotated[str, typer.Argument(metavar="ROOM", help="The room's join code, or its link.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Unlock a room whose members can no longer get in. The server may keep running."""
    try:
        was_locked = run_or_fail(_unlock(room, location(data, database)))
    except Refusal as refusal:
        fail(say(refusal.reason, **refusal.details))
    print(plain(say("serve.unlocked" if was_locked else "serve.not_locked")))


async def _unlock(room: str, database: Path | str) -> bool:
    store = await open_store(database, beside_server=True)
    try:
        return await unlock_room(room, store)
    finally:
        await store.close()
