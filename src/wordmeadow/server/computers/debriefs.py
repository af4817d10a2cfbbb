"""The computer's comments on a finished game, which are worked out once and kept with the room."""

from functools import partial

import msgspec

from wordmeadow import __version__
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.server.computers.kinds import comments_on
from wordmeadow.server.jobs.job import Asker, Job
from wordmeadow.server.jobs.once import Once
from wordmeadow.storage.store import Store
from wordmeadow.words.languages import language_for


async def comments_for(room: str, game: FinishedGame, asker: Asker, once: Once, store: Store) -> bytes:
    """A JSON array."""
    language = language_for(game.language)
    if language.sense is None:
        return b"[]"
    # Comments name sentences of the catalogue, which another release may not have.
    name = f"comments:{game.number}:{__version__}"

    async def write(comments: bytes) -> bytes:
        await store.put_note(room, name, comments)
        return comments

    job = Job("comments", partial(_encoded, game), asker, language=language)
    return await once.get(f"{room}:{name}", job, partial(store.note, room, name), write)


def _encoded(game: FinishedGame) -> bytes:
    return msgspec.json.encode(comments_on(game))
