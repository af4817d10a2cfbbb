"""A server under test, its visitors, and the meters that the rows read."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from time import perf_counter
from typing import Any, TypeVar

import psutil

from tests.support.client import Client, Refused
from tests.support.server import Server

Result = TypeVar("Result")

# The server trusts loopback as its proxy, so these are only ever names in a header.
SCHOOL, HOME, GREEDY = "192.0.2.1", "192.0.2.2", "192.0.2.3"


class Site:
    def __init__(self, server: Server, scale: float) -> None:
        self.server, self._scale = server, scale
        self.process = psutil.Process(server.pid)
        self._clients: list[Any] = []

    def scaled(self, count: int) -> int:
        return max(2, round(count * self._scale))

    def visitor(self, address: str) -> Any:
        self._clients.append(Client(self.server.url, address=address))
        return self._clients[-1]

    async def devices(self, count: int, address: str) -> list[Any]:
        devices = [self.visitor(address) for _ in range(self.scaled(count))]
        for device in devices:
            await device.call("GET", "api/hello")
        return devices

    def workers(self) -> list[psutil.Process]:
        return self.process.children()

    def worker_seconds(self) -> float:
        """The processor time of all workers so far, those that have ended included."""
        times = self.process.cpu_times()
        seconds = times.children_user + times.children_system
        for worker in self.workers():
            with suppress(psutil.NoSuchProcess):
                seconds += sum(worker.cpu_times()[:2])
        return seconds

    def server_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    @asynccontextmanager
    async def neighbour(self, address: str) -> AsyncIterator[list[float]]:
        """A room of four computers that play Field. Gives the seconds from each start to the first clue."""
        screen = await self.visitor(address).create()
        await screen.act("configure", game="field", board="large")
        for _ in range(4):
            await screen.act("add_computer")

        async def first_clue() -> float:
            began = perf_counter()
            await screen.act("start")
            await screen.until(lambda: any(turn["clue"] for turn in screen["field"]["turns"]))
            waited = perf_counter() - began
            await screen.act("close_game")
            return waited

        async def keep_playing() -> None:
            while not waits or not done.is_set():
                await asyncio.sleep(0.5)
                waits.append(await first_clue())

        # This one loads the word data.
        await first_clue()
        waits: list[float] = []
        done, playing = asyncio.Event(), asyncio.create_task(keep_playing())
        try:
            yield waits
            done.set()
            await playing
        finally:
            playing.cancel()

    async def close(self) -> None:
        await asyncio.gather(*(client.close() for client in self._clients))


async def timed(asking: Awaitable[Result]) -> tuple[Result | None, float]:
    """The answer, or None for a refusal, and the seconds that it took."""
    began = perf_counter()
    try:
        return await asking, perf_counter() - began
    except Refused:
        return None, perf_counter() - began
