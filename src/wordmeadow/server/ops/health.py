"""Whether this node could save a move now."""

import asyncio
from math import inf
from time import monotonic

from wordmeadow.storage.store import Store

_BETWEEN_WRITES = 0.1


class Health:
    """Anyone may ask, and each check is a write, so checks are spaced out and shared by all who wait."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._checking: asyncio.Task[None] | None = None
        self._written_at = -inf

    async def check(self) -> None:
        """Raises `StoreError` if it could not."""
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._write())
        await asyncio.shield(self._checking)

    async def _write(self) -> None:
        await asyncio.sleep(max(0, self._written_at + _BETWEEN_WRITES - monotonic()))
        self._written_at = monotonic()
        await self._store.ping()
