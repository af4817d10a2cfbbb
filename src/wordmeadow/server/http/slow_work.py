"""Slow work for a request: on whose account it is, and dropping it when the client hangs up."""

import asyncio
from collections.abc import Callable, Coroutine

from starlette.requests import ClientDisconnect, Request

from wordmeadow.server.http.messages import hub_of
from wordmeadow.server.identity import address_of, device_if_any
from wordmeadow.server.jobs.job import Asker, Job, Result

_MOST_GAMES_IN_SMALL_EXPORT = 500


def asker_of(request: Request) -> Asker:
    return Asker(address_of(request), request.path_params.get("room") or device_if_any(request))


async def in_worker(request: Request, job: Job[Result]) -> Result:
    return await while_connected(request, hub_of(request).scheduler.run(job))


async def exported(request: Request, write: Callable[[], bytes], games: int) -> bytes:
    large = games > _MOST_GAMES_IN_SMALL_EXPORT
    return await in_worker(request, Job("export", write, asker_of(request), large))


async def while_connected(request: Request, work: Coroutine[None, None, Result]) -> Result:
    """Cancels `work` if the client hangs up. Any body that is wanted must have been read."""
    working, leaving = asyncio.create_task(work), asyncio.create_task(_hang_up_of(request))
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def _hang_up_of(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
