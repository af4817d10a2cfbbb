"""One load against Wordmeadow and against boardgame.io."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from benchmarks.load import meadow, rival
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
from benchmarks.load.link import Failed
from benchmarks.load.meadow import MeadowTable
from benchmarks.load.rival import RivalTable
from benchmarks.load.table import NAMES, Table
from wordmeadow.cli.database import location
from wordmeadow.rooms import saved
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.clover.table import CloverTable
from wordmeadow.storage.opening import open_store

TARGETS = {"cpu_paced": 1.0, "cpu_burst": 0.75, "memory": 0.6, "latency": 1.5}
_RATIO_OF = {
    "cpu_paced": "cpu_paced_us",
    "cpu_burst": "cpu_burst_us",
    "memory": "memory_kb",
    "latency": "latency_ms",
}


async def measure(rounds: int) -> dict[str, object]:
    ours, theirs = list[Figures](), list[Figures]()
    for number in range(rounds):
        progress(f"Round {number + 1} of {rounds}")
        turns = [(ours, on_wordmeadow), (theirs, on_rival)]
        for results, run in reversed(turns) if number % 2 else turns:
            results.append(await run())
    our, their = medians(ours), medians(theirs)
    ratios = {ratio: our[figure] / their[figure] for ratio, figure in _RATIO_OF.items()}
    missed = [ratio for ratio, most in TARGETS.items() if ratios[ratio] > most]
    return {**ratios, "missed": missed, "wordmeadow": our, "boardgame.io": their}


async def on_wordmeadow(rooms: int = ROOMS, moves: int = 5 * PACE) -> Figures:
    tables: list[MeadowTable] = []

    async def open_table() -> Table:
        tables.append(table := await MeadowTable.open(server.port))
        return table

    with meadow.serving() as server:
        figures = await _load(Meter(server.pid), open_table, rooms, moves)
        server.kill()
        await require_saved(server.data, tables)
    return figures


async def on_rival(rooms: int = ROOMS, moves: int = 5 * PACE) -> Figures:
    with rival.serving() as server:
        return await _load(Meter(server.process.pid), lambda: RivalTable.open(server.port), rooms, moves)


async def _load(meter: Meter, open_table: Callable[[], Awaitable[Table]], rooms: int, moves: int) -> Figures:
    # Whatever is loaded on first use is no connection's cost.
    first = await open_table()
    await first.move()
    first.leave()
    empty = meter.resident()
    tables = await opened(rooms, open_table)
    # Before any move, as boardgame.io's log of moves is no connection's cost either.
    seated = meter.resident()
    # Not measured: Node's compiler needs it to reach full speed.
    await burst(tables, meter, 2 * moves)
    steady, rush = await paced(tables, meter, moves), await burst(tables, meter, 3 * moves)
    played = meter.resident()
    leave(tables)
    return {
        "cpu_paced_us": steady.cpu_us,
        "cpu_burst_us": rush.cpu_us,
        "memory_kb": (seated - empty) / (rooms * len(NAMES)) / 1e3,
        "latency_ms": steady.latency_ms,
        "latency_p99_ms": steady.p99_ms,
        "paced_moves_a_second": steady.rate,
        "burst_moves_a_second": rush.rate,
        "empty_mb": empty / 1e6,
        "played_mb": played / 1e6,
    }


async def require_saved(data: Path, tables: Sequence[MeadowTable]) -> None:
    store = await open_store(location(data, None))
    try:
        for table in tables:
            stored = await store.load(table.party.room)
            on_table = saved.decode(stored.snapshot, Room).table if stored else None
            draft = on_table.draft if isinstance(on_table, CloverTable) else None
            if not draft or draft.changes != table.moves:
                raise Failed(f"A room that was told of {table.moves} moves has saved {draft}.")
    finally:
        await store.close()
