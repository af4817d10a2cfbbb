"""Each day's puzzles. One is made once, and then stored for good."""

from datetime import date
from functools import partial

from wordmeadow.server.daily.daily import Daily
from wordmeadow.server.hub import Hub
from wordmeadow.server.jobs.job import Asker, Job
from wordmeadow.storage.store import FOR_GOOD
from wordmeadow.words.languages import Language


async def puzzle_of(daily: Daily, day: date, language: Language, hub: Hub, asker: Asker) -> bytes:
    key = daily.key(day, language)
    job = Job("daily", partial(daily.make, day, language), asker, large=True, language=language)
    # Inserted only if absent, so that every node serves the same one.
    write = partial(hub.store.put_blob, key, expires_at=FOR_GOOD)
    return await hub.once.get(key, job, partial(hub.store.blob, key), write)
