"""Whether a move costs more as the site grows: with more rooms open, more stored, or more games played."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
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
)
from benchmarks.load.meadow import MeadowTable, Party
from benchmarks.load.table import NAMES, Table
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
    return {**results, "kb_a_connection": added / ((LIVE_ROOMS - ROOMS) * len(NAMES)) / 1e3}


async def stored_rooms(rounds: int) -> dict[str, object]:
    with meadow.data_folder() as data:
        with meadow.serving(data=data) as server:
            model = await MeadowTable.open(server.port)
            await burst([model], Meter(), 100)
            model.leave()
        progress(f"Storing {STORED_ROOMS:,} rooms")
        await _store_copies(data, model.party.room)
        size = sqlite_file(data).stat().st_size
        with meadow.serving() as small, meadow.serving(data=data) as large:
            alone, among = await _tables(small, ROOMS), await _tables(large, ROOMS)
            results = await _in_turn(rounds, partial(_moves, small, alone), partial(_moves, large, among))
            leave([*alone, *among])
    return {**results, "kb_a_stored_room": size / STORED_ROOMS / 1e3}


async def many_games(rounds: int) -> dict[str, object]:
    """One room on each of two servers. Every one of the older room's games is really played."""
    with meadow.data_folder() as data, meadow.serving() as young, meadow.serving(data=data) as old:
        party = await Party.gather(old.port)
        progress(f"Playing {GAMES - 1} games")
        for _ in range(GAMES - 1):
            await party.deal()
            await party.finish()
        await party.deal()
        first, last = [await MeadowTable.open(young.port)], [MeadowTable(party)]
        results = await _in_turn(rounds, partial(_moves, young, first), partial(_moves, old, last))
        leave([*first, *last])
        old.stop()
        return {**results, "kb_a_game": sqlite_file(data).stat().st_size / GAMES / 1e3}


async def _tables(server: Server, count: int) -> list[MeadowTable]:
    progress(f"Seating {count:,} rooms")
    tables = await opened(count, partial(MeadowTable.open, server.port))
    # A room is at its largest once every solver's receipts are full.
    await burst(tables, Meter(), 80 * count)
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


async def _store_copies(data: Path, room: str) -> None:
    """Each copy has a key and six devices of its own, so that the indexes grow as they would."""
    store = await open_store(sqlite_file(data))
    try:
        model = await store.load(room)
        assert model

        def copy() -> Write:
            key, devices = secrets.token_hex(12), [secrets.token_hex(12) for _ in NAMES]
            snapshot = model.snapshot.replace(room.encode(), key.encode())
            return Write(key, 0, snapshot, time(), time() + DAY, joined=devices)

        for _ in range(STORED_ROOMS // 1000):
            await asyncio.gather(*(store.save(copy()) for _ in range(1000)))
    finally:
        await store.close()
