"""Each day's puzzles. One is made when it is first asked for, and then stored for good."""

import asyncio
from collections.abc import Callable
from datetime import date
from functools import partial

from wordmeadow.server.daily.daily import Daily
from wordmeadow.server.ops.workers import WorkerPool
from wordmeadow.storage.store import FOR_GOOD, Store
from wordmeadow.words.languages import Language


class Puzzles:
    def __init__(self, store: Store, workers: WorkerPool) -> None:
        self._store, self._workers = store, workers
        self._making: dict[str, asyncio.Task[bytes]] = {}

    async def of(self, daily: Daily, day: date, language: Language, pay: Callable[[], None]) -> bytes:
        """Requests that overlap share one making. The one that starts it must `pay`, which may refuse."""
        key = daily.key(day, language)
        if key not in self._making and (blob := await self._store.blob(key)):
            return blob
        if key not in self._making:
            pay()
            self._making[key] = asyncio.create_task(self._make(daily, day, language))
        return await asyncio.shield(self._making[key])

    async def _make(self, daily: Daily, day: date, language: Language) -> bytes:
        key = daily.key(day, language)
        try:
            # An earlier making may have ended while this request was looking.
            blob = await self._store.blob(key) or await self._workers.run(partial(daily.make, day, language))
            # Inserted only if absent, so that every node serves the same one.
            return await self._store.put_blob(key, blob, FOR_GOOD)
        finally:
            del self._making[key]
