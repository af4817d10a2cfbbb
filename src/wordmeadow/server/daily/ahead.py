"""Making the dailies before their day begins, so that nobody waits for one.

Only languages whose dailies have lately been played are made ahead, so that no other is ever loaded.
"""

import asyncio
from datetime import date, timedelta
from itertools import product
from time import time

from wordmeadow.server.daily import days
from wordmeadow.server.daily.kinds import DAILIES
from wordmeadow.server.daily.puzzles import puzzle_of
from wordmeadow.server.hub import Hub, forgiving
from wordmeadow.server.jobs.job import SERVER
from wordmeadow.storage.store import Store
from wordmeadow.words.languages import LANGUAGES, Language

_LOOK_EVERY = 600
_AHEAD = 6 * 3600
_DAYS_IN_USE = 21
"""After a language's last try. It spans a school's shorter holidays."""


async def keep_making_dailies(hub: Hub) -> None:
    while True:
        await make_coming_dailies(hub)
        await asyncio.sleep(_LOOK_EVERY)


async def make_coming_dailies(hub: Hub) -> None:
    for language in LANGUAGES.values():
        if language.sense:
            await forgiving(_make_coming(language, hub))


async def _make_coming(language: Language, hub: Hub) -> None:
    last = days.latest(time() + _AHEAD)
    recent = [last - timedelta(days=back) for back in range(_DAYS_IN_USE)]
    coming = [day for day in reversed(recent) if not days.has_ended(day, time())]
    missing = [
        (daily, day)
        for day, daily in product(coming, DAILIES.values())
        if await hub.store.blob(daily.key(day, language)) is None
    ]
    if missing and await _was_tried(recent, language, hub.store):
        for daily, day in missing:
            await puzzle_of(daily, day, language, hub, SERVER)


async def _was_tried(recent: list[date], language: Language, store: Store) -> bool:
    for day, daily in product(recent, DAILIES.values()):
        if await store.count_blobs(f"{daily.key(day, language)}:"):
            return True
    return False
