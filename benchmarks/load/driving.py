"""Driving tables at a pace or flat out, and reading what it costs the server."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from statistics import median, quantiles
from time import perf_counter
from typing import TypeVar

import psutil

from benchmarks.load.games import GAMES
from benchmarks.load.table import Table

ROOMS = 100
PACE = 300
"""Moves a second, over all the rooms."""
LONGEST_GAME = 120
"""In moves. It is also about as many as fill every player's receipts, when a room is at its largest."""

Figures = dict[str, float]
Opened = TypeVar("Opened", bound=Table)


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


async def opened(count: int, open_one: Callable[[str, int], Awaitable[Opened]]) -> list[Opened]:
    """Half for each game, with a seed each, and dealt. Ten at a time: people do not all arrive at once."""
    door = asyncio.Semaphore(10)

    async def in_turn(seed: int, game: str) -> Opened:
        async with door:
            table = await open_one(game, seed)
            await table.move()
            return table

    return await asyncio.gather(*map(in_turn, range(count), cycle(GAMES)))


async def spread_out(tables: Sequence[Table], moves: int = LONGEST_GAME) -> None:
    """Play about `moves` at each table, but not equally many. Any stretch of time then holds whole games."""

    async def play(place: int, table: Table) -> None:
        for _ in range(moves // 2 + moves * place // len(tables)):
            await table.move()

    await asyncio.gather(*(play(place, table) for place, table in enumerate(tables)))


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
