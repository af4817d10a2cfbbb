"""Driving tables at a pace or flat out, and reading what it costs the server."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import median, quantiles
from time import perf_counter
from typing import TypeVar

import psutil

from benchmarks.load.table import Table

ROOMS = 100
PACE = 300
"""Moves a second, over all the rooms."""

Figures = dict[str, float]
Opened = TypeVar("Opened")


class Meter:
    """Processes, with all their threads and descendants."""

    def __init__(self, *pids: int) -> None:
        self._roots = [psutil.Process(pid) for pid in pids]

    def seconds(self) -> float:
        """In user code and in the kernel, with those of children that have ended."""
        return self._total(lambda process: sum(process.cpu_times()[:4]))

    def resident(self) -> float:
        return self._total(lambda process: process.memory_info().rss)

    def _total(self, reading: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for root in self._roots:
            for process in (root, *root.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    total += reading(process)
        return total


@dataclass(frozen=True, slots=True)
class Run:
    moves: int
    seconds: float
    cpu_seconds: float
    delays: list[float]

    @property
    def cpu_us(self) -> float:
        """For each move."""
        return 1e6 * self.cpu_seconds / self.moves

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def latency_ms(self) -> float:
        return 1e3 * median(self.delays)

    @property
    def p99_ms(self) -> float:
        return 1e3 * quantiles(self.delays, n=100)[-1]


async def opened(count: int, open_one: Callable[[], Awaitable[Opened]]) -> list[Opened]:
    """Ten at a time, since people do not all arrive in the same instant."""
    door = asyncio.Semaphore(10)

    async def in_turn() -> Opened:
        async with door:
            return await open_one()

    return await asyncio.gather(*(in_turn() for _ in range(count)))


async def paced(tables: Sequence[Table], meter: Meter, moves: int, pace: float = PACE) -> Run:
    """The tables take turns, at even intervals. `moves` is the count over them all."""
    began, cpu, delays = perf_counter(), meter.seconds(), list[float]()

    async def play(table: Table, first: int) -> None:
        for number in range(first, moves, len(tables)):
            if (wait := began + number / pace - perf_counter()) > 0:
                await asyncio.sleep(wait)
            delays.extend(await table.move())

    await asyncio.gather(*(play(table, first) for first, table in enumerate(tables)))
    return Run(moves, perf_counter() - began, meter.seconds() - cpu, delays)


async def burst(tables: Sequence[Table], meter: Meter, moves: int) -> Run:
    """All the tables at once, each moving again as soon as its last move has reached everyone."""
    return await paced(tables, meter, moves, pace=float("inf"))


def leave(tables: Iterable[Table]) -> None:
    for table in tables:
        table.leave()


def medians(rounds: Sequence[Figures]) -> Figures:
    return {name: median(figures[name] for figures in rounds) for name in rounds[0]}


def progress(message: str) -> None:
    """Standard output is for the figures."""
    print(message, file=sys.stderr, flush=True)
