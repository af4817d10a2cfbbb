"""What the tests of both stores, and of their commands, have in common."""

import asyncio
from contextlib import asynccontextmanager

from wordmeadow.storage.opening import open_store
from wordmeadow.storage.store import Write


def write(room="a", version=0, snapshot=b"snapshot", saved_at=10.0, expires_at=100.0, **more):
    return Write(room, version, snapshot, saved_at, expires_at, **more)


async def expire(store, now):
    """Mark what has expired, and run until every wait is over. Returns the number of rooms erased."""
    return await store.expire(now, 0) + await store.expire(now, 10**9)


@asynccontextmanager
async def opened(database, **options):
    store = await open_store(database, **options)
    try:
        yield store
    finally:
        await store.close()


class Ear:
    """A listener that queues up what it hears."""

    def __init__(self):
        self._heard = asyncio.Queue()

    def room_changed(self, room, version):
        self._heard.put_nowait((room, version))

    def hint_arrived(self, room, hint):
        self._heard.put_nowait((room, hint))

    def news_missed(self):
        self._heard.put_nowait("missed")

    async def next(self, count=1):
        async with asyncio.timeout(30):
            return [await self._heard.get() for _ in range(count)]
