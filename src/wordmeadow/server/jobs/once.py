"""Work that is done once, because its result is stored."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from wordmeadow.server.jobs.job import Job
from wordmeadow.server.jobs.scheduler import Scheduler


@dataclass(slots=True)
class _Wanted:
    askers: int = 0
    storing: asyncio.Future[bytes] | None = None


class Once:
    """The scheduler merges jobs that overlap. This covers the time from a job's end to its result's save."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._wanted: dict[str, _Wanted] = {}

    async def get(
        self,
        key: str,
        job: Job[bytes],
        read: Callable[[], Awaitable[bytes | None]],
        write: Callable[[bytes], Awaitable[bytes]],
    ) -> bytes:
        """What `read` finds, or else what `write` returns when it has been given the job's result."""
        wanted = self._wanted.setdefault(key, _Wanted())
        wanted.askers += 1
        try:
            if (stored := await read()) is not None:
                return stored
            if wanted.storing is None:
                made = await self._scheduler.run(job)
                wanted.storing = wanted.storing or asyncio.ensure_future(write(made))
            try:
                return await asyncio.shield(storing := wanted.storing)
            except Exception:
                # Or a steady stream of askers would all be told of one old failure.
                if wanted.storing is storing:
                    wanted.storing = None
                raise
        finally:
            wanted.askers -= 1
            if not wanted.askers:
                del self._wanted[key]
