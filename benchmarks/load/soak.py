"""Whether memory stays flat while rooms come, play and go."""

import asyncio
from collections import Counter
from random import Random
from statistics import median
from time import monotonic

from benchmarks.load import meadow
from benchmarks.load.driving import PACE, ROOMS, Meter, progress
from benchmarks.load.games import GAMES
from benchmarks.load.link import request
from benchmarks.load.meadow import MeadowTable

_SAMPLES = 40
_MOVES_A_ROOM = range(60, 240)


async def measure(minutes: float) -> dict[str, object]:
    ends, rng, done = monotonic() + 60 * minutes, Random(1), Counter[str]()

    async def keep_a_table_busy(port: int) -> None:
        await asyncio.sleep(rng.uniform(0, minutes))
        while monotonic() < ends:
            table = await MeadowTable.open([port], rng.choice([*GAMES]), rng.getrandbits(32))
            stay = rng.choice(_MOVES_A_ROOM)
            while table.moves < stay and monotonic() < ends:
                await asyncio.gather(table.move(), asyncio.sleep(ROOMS / PACE))
            # Some play on to the end, some walk away, and some hosts delete their room.
            if rng.random() < 0.5:
                await table.finish()
                await table.host.act("say", text="Well played!")
            if rng.random() < 0.2:
                await request(port, "DELETE", f"/api/rooms/{table.room}", cookie=table.host.cookie)
            table.leave()
            done.update(rooms=1, games=table.finished, moves=table.moves)

    async def watch(meter: Meter) -> list[float]:
        samples = []
        for number in range(_SAMPLES):
            samples.append(meter.resident() / 1e6)
            progress(f"{number * minutes / _SAMPLES:4.1f} minutes: {samples[-1]:.1f} MB")
            await asyncio.sleep(60 * minutes / _SAMPLES)
        return samples

    with meadow.serving() as server:
        tables = (keep_a_table_busy(server.port) for _ in range(ROOMS))
        samples, _ = await asyncio.gather(watch(Meter(server.pid)), asyncio.gather(*tables))
    # The first quarter is for filling the rooms and SQLite's cache.
    quarter = _SAMPLES // 4
    early, late = median(samples[quarter : 2 * quarter]), median(samples[-quarter:])
    return {"memory": late / early, "second_quarter_mb": early, "last_quarter_mb": late, **done}
