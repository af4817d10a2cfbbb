"""Whether a move costs more as the site grows: with more rooms open, more stored, or more games played."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from time import time

from benchmarks.load import meadow
from benchmarks.load.driving import (
    PACE,
    ROOMS,
    Figures,
    Meter,
    burst,
    leave,
    medians,
    opened,
    paced,
    progress,
    spread_out,
)
from benchmarks.load.meadow import MeadowTable
from benchmarks.load.table import PLAYERS, Table
from tests.support.server import Server
from wordmeadow.cli.database import sqlite_file
from wordmeadow.server.config import DAY
from wordmeadow.storage.opening import open_store
from wordmeadow.storage.store import Write

LIVE_ROOMS, STORED_ROOMS, GAMES = 1000, 100_000, 1000

Trial = Callable[[], Awaitable[Figures]]


async def live_rooms(rounds: int) -> dict[str, object]:
    with meadow.serving() as small, meadow.serving() as large:
        few, many = await _tables(small, ROOMS), await _tables(large, LIVE_ROOMS)
        results = await _in_turn(rounds, partial(_moves, small, few), partial(_moves, large, many))
        added = Meter(large.pid).resident() - Meter(small.pid).resident()
        leave([*few, *many])
    return {**results, "kb_a_connection": added / ((LIVE_ROOMS - ROOMS) * PLAYERS) / 1e3}


async def stored_rooms(rounds: int) -> dict[str, object]:
    with meadow.data_folder() as data:
        with meadow.serving(data=data) as server:
            models = await _tables(server, 2)
            leave(models)
        progress(f"Storing {STORED_ROOMS:,} rooms")
        await _store_copies(data, [model.room for model in models])
        size = sqlite_file(data).stat().st_size
        with meadow.serving() as small, meadow.serving(data=data) as large:
            alone, among = await _tables(small, ROOMS), await _tables(large, ROOMS)
            results = await _in_turn(rounds, partial(_moves, small, alone), partial(_moves, large, among))
            leave([*alone, *among])
    return {**results, "kb_a_stored_room": size / STORED_ROOMS / 1e3}


async def many_games(rounds: int) -> dict[str, object]:
    """A room for each game, on each of two servers. Every one of the older rooms' games is really played."""
    with meadow.data_folder() as data, meadow.serving() as young, meadow.serving(data=data) as old:
        first, last = await _tables(young, 2), await _tables(old, 2)
        progress(f"Playing {GAMES:,} games in each room")
        await asyncio.gather(*map(_grow_old, last))
        results = await _in_turn(rounds, partial(_moves, young, first), partial(_moves, old, last))
        leave([*first, *last])
        old.stop()
        played = sum(table.finished for table in last)
        return {**results, "kb_a_game": sqlite_file(data).stat().st_size / played / 1e3}


async def _grow_old(table: Table) -> None:
    while table.finished < GAMES:
        await table.finish()


async def _tables(server: Server, count: int) -> list[MeadowTable]:
    progress(f"Seating {count:,} rooms")
    tables = await opened(count, partial(MeadowTable.open, [server.port]))
    await spread_out(tables)
    return tables


async def _moves(server: Server, tables: Sequence[Table]) -> Figures:
    meter = Meter(server.pid)
    steady, rush = await paced(tables, meter, 5 * PACE), await burst(tables, meter, 10 * PACE)
    return {"cpu_paced_us": steady.cpu_us, "cpu_burst_us": rush.cpu_us, "latency_ms": steady.latency_ms}


async def _in_turn(rounds: int, usual: Trial, grown: Trial) -> dict[str, object]:
    trials = [(await usual(), await grown()) for _ in range(rounds)]
    before, after = (medians(side) for side in zip(*trials, strict=True))
    ratios = {name.rpartition("_")[0]: after[name] / before[name] for name in before}
    return {**ratios, "usual": before, "grown": after}


async def _store_copies(data: Path, rooms: Sequence[str]) -> None:
    """Each copy has a key and six devices of its own, so that the indexes grow as they would."""
    store = await open_store(sqlite_file(data))
    try:
        models = cycle([(room, await store.load(room)) for room in rooms])

        def copy() -> Write:
            room, model = next(models)
            assert model
            key, devices = secrets.token_hex(12), [secrets.token_hex(12) for _ in range(PLAYERS)]
            snapshot = model.snapshot.replace(room.encode(), key.encode())
            return Write(key, 0, snapshot, time(), time() + DAY, joined=devices)

        for _ in range(STORED_ROOMS // 1000):
            await asyncio.gather(*(store.save(copy()) for _ in range(1000)))
    finally:
        await store.close()
