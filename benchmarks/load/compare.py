"""The same whole games against Wordmeadow and against boardgame.io."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.load import meadow, rival
from benchmarks.load.driving import (
    LONGEST_GAME,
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
from benchmarks.load.games import GAMES
from benchmarks.load.link import Failed
from benchmarks.load.meadow import MeadowTable
from benchmarks.load.rival import RivalTable
from benchmarks.load.table import PLAYERS, Table
from wordmeadow.cli.database import location
from wordmeadow.rooms import saved
from wordmeadow.rooms.people.roster import MOST_PEOPLE
from wordmeadow.rooms.room import Room
from wordmeadow.storage.opening import open_store

TARGETS = {"cpu_paced": 0.6, "cpu_burst": 0.5, "memory": 0.5, "latency": 1.2}
_RATIO_OF = {
    "cpu_paced": "cpu_paced_us",
    "cpu_burst": "cpu_burst_us",
    "memory": "memory_kb",
    "latency": "latency_ms",
}


_MIXED = "mixed"

Trials = dict[str, Figures]
"""For all the rooms, for those of each game alone, and for rooms of 40."""


@dataclass(frozen=True, slots=True)
class Load:
    rooms: int = ROOMS
    moves: int = 5 * PACE
    """In a paced run. A burst has three times as many."""
    warm_up: int = LONGEST_GAME
    crowds: int = 4
    """Rooms of `crowd` people, who play Field, since only twelve can play Clover."""
    crowd: int = MOST_PEOPLE


async def measure(rounds: int) -> dict[str, object]:
    ours, theirs = list[Trials](), list[Trials]()
    for number in range(rounds):
        progress(f"Round {number + 1} of {rounds}")
        turns = [(ours, on_wordmeadow), (theirs, on_rival)]
        for results, run in reversed(turns) if number % 2 else turns:
            results.append(await run(Load()))
    compared = {
        name: _compared(medians([each[name] for each in ours]), medians([each[name] for each in theirs]))
        for name in ours[0]
    }
    ratios, sides = compared.pop(_MIXED)
    missed = [ratio for ratio, most in TARGETS.items() if ratios[ratio] > most]
    return {**ratios, "missed": missed, **sides, **{name: {**a, **b} for name, (a, b) in compared.items()}}


def _compared(our: Figures, their: Figures) -> tuple[Figures, dict[str, Figures]]:
    ratios = {ratio: our[figure] / their[figure] for ratio, figure in _RATIO_OF.items() if figure in our}
    return ratios, {"wordmeadow": our, "boardgame.io": their}


async def on_wordmeadow(load: Load) -> Trials:
    tables: list[MeadowTable] = []

    async def open_table(game: str, seed: int, size: int = PLAYERS) -> Table:
        tables.append(table := await MeadowTable.open([server.port], game, seed, size))
        return table

    with meadow.serving() as server:
        trials = await _trials(Meter(server.pid), open_table, load)
        server.kill()
        leave(tables)
        await require_saved(server.data, tables)
    return trials


async def on_rival(load: Load) -> Trials:
    tables: list[RivalTable] = []

    async def open_table(game: str, seed: int, size: int = PLAYERS) -> Table:
        tables.append(table := await RivalTable.open(server.port, game, seed, size))
        return table

    with rival.serving() as server:
        trials = await _trials(Meter(server.process.pid), open_table, load)
    leave(tables)
    return trials


async def _trials(meter: Meter, open_table: Callable[..., Awaitable[Table]], load: Load) -> Trials:
    # Whatever is loaded on first use is no connection's cost.
    for first in await opened(len(GAMES), open_table):
        await first.finish()
    empty = meter.resident()
    tables = await opened(load.rooms, open_table)
    # Just after the deal, as boardgame.io's log of moves is no connection's cost either.
    seated = meter.resident()
    # Not measured. Node's compiler also needs it, to reach full speed.
    await spread_out(tables, load.warm_up)
    mixed = await _moves(tables, meter, load.moves)
    memory = {
        "memory_kb": (seated - empty) / (load.rooms * PLAYERS) / 1e3,
        "empty_mb": empty / 1e6,
        "played_mb": meter.resident() / 1e6,
    }
    trials = {_MIXED: mixed | memory}
    for game in GAMES:
        trials[game] = await _moves([each for each in tables if each.game == game], meter, load.moves // 2)
    crowds = [await open_table("field", seed, load.crowd) for seed in range(load.crowds)]
    await spread_out(crowds, load.warm_up)
    return trials | {f"room_of_{load.crowd}": await _moves(crowds, meter, load.moves // 6, PACE / 6)}


async def _moves(tables: Sequence[Table], meter: Meter, moves: int, pace: float = PACE) -> Figures:
    steady, rush = await paced(tables, meter, moves, pace), await burst(tables, meter, 3 * moves)
    return {
        "cpu_paced_us": steady.cpu_us,
        "cpu_burst_us": rush.cpu_us,
        "latency_ms": steady.latency_ms,
        "latency_p99_ms": steady.p99_ms,
        "paced_moves_a_second": steady.rate,
        "burst_moves_a_second": rush.rate,
    }


async def require_saved(data: Path, tables: Sequence[MeadowTable]) -> None:
    """Each move builds on the one before, so a room that has every player's last move has them all."""
    store = await open_store(location(data, None))
    try:
        for table in tables:
            stored = await store.load(table.room)
            if stored is None:
                raise Failed("A room was not saved.")
            room, logged = saved.decode(stored.snapshot, Room), len(await store.entries(table.room, "games"))
            taken = {each.id for receipts in room.receipts.values() for each in receipts if not each.refusal}
            if lost := {*table.last_ids.values()} - taken:
                raise Failed(f"A room has not saved {len(lost)} of its players' last moves.")
            if (room.game_number, logged) != (table.started, table.finished):
                raise Failed(f"A room that finished {table.finished} games has saved {logged}.")
    finally:
        await store.close()
