"""What two nodes on PostgreSQL hold, with every room split between them, against one node on SQLite."""

import asyncio
from collections.abc import Sequence
from functools import partial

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
from benchmarks.load.table import Table
from tests.support.postgres import Postgres

_WAL_WRITTEN = "SELECT pg_current_wal_lsn() - '0/0'"


async def measure(rounds: int) -> dict[str, object]:
    with Postgres(fsync=True) as postgres:
        url = postgres.new_database()
        node = partial(meadow.serving, "--database", url)
        with meadow.serving() as single, node() as first, node() as second:
            progress("Seating the rooms")
            alone = await opened(ROOMS, partial(MeadowTable.open, [single.port]))
            split = await opened(ROOMS, partial(MeadowTable.open, [first.port, second.port]))
            await asyncio.gather(spread_out(alone), spread_out(split))
            nodes, database = Meter(first.pid, second.pid), Meter(postgres.pid)
            ones, twos = list[Figures](), list[Figures]()
            for number in range(rounds):
                progress(f"Round {number + 1} of {rounds}")
                ones.append(await _moves(alone, Meter(single.pid), Meter()))
                twos.append(await _moves(split, nodes, database))
            with node() as third:
                # It holds none of the rooms, so its whole cost is that of hearing the others' news.
                await asyncio.sleep(1)
                [(before,)] = postgres.sql(url, _WAL_WRITTEN)
                overheard = await paced(split, Meter(third.pid), 15 * PACE)
                [(after,)] = postgres.sql(url, _WAL_WRITTEN)
            leave([*alone, *split])
    one, two = medians(ones), medians(twos)
    return {
        "cpu_paced": (two["cpu_paced_us"] + two["database_paced_us"]) / one["cpu_paced_us"],
        "latency": two["latency_ms"] / one["latency_ms"],
        "burst_rate": two["burst_moves_a_second"] / one["burst_moves_a_second"],
        "overhearing_us": overheard.cpu_us,
        "wal_kb_a_move": float(after - before) / overheard.moves / 1e3,
        "sqlite": {name: figure for name, figure in one.items() if not name.startswith("database")},
        "postgresql": two,
    }


async def _moves(tables: Sequence[Table], nodes: Meter, database: Meter) -> Figures:
    start = database.seconds()
    steady = await paced(tables, nodes, 5 * PACE)
    middle = database.seconds()
    rush = await burst(tables, nodes, 10 * PACE)
    return {
        "cpu_paced_us": steady.cpu_us,
        "cpu_burst_us": rush.cpu_us,
        "database_paced_us": 1e6 * (middle - start) / steady.moves,
        "database_burst_us": 1e6 * (database.seconds() - middle) / rush.moves,
        "latency_ms": steady.latency_ms,
        "latency_p99_ms": steady.p99_ms,
        "burst_moves_a_second": rush.rate,
    }
