"""Whether a room's moves are held up while the server does slow work for others, without a pause."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import islice, product
from string import ascii_lowercase

from benchmarks.load import meadow
from benchmarks.load.driving import (
    PACE,
    ROOMS,
    Figures,
    Meter,
    leave,
    medians,
    opened,
    paced,
    progress,
    spread_out,
)
from benchmarks.load.link import request
from benchmarks.load.meadow import MeadowTable, Player
from benchmarks.load.table import Table
from wordmeadow.words.lists import MAX_WORDS

Work = Callable[[], Awaitable[object]]

_LONGEST_LIST = "\n".join("mead" + "".join(end) for end in islice(product(*[ascii_lowercase] * 4), MAX_WORDS))


async def measure(rounds: int) -> dict[str, object]:
    with meadow.serving("--pace", "0") as server:
        tables = await opened(ROOMS, partial(MeadowTable.open, [server.port]))
        await spread_out(tables)
        screen = await _screen_with_computers(server.port)
        post = partial(request, server.port, "POST", cookie=screen.cookie)
        works: dict[str, Work] = {
            "quiet": partial(asyncio.sleep, 0.1),
            "computers": partial(_watch_a_game, screen),
            "kits": partial(post, "/api/kits/pdf", {"game": "field", "boards": 20}),
            "uploads": partial(post, "/api/lists?name=words.txt", _LONGEST_LIST.encode()),
        }
        trials: dict[str, list[Figures]] = {name: [] for name in works}
        for number in range(rounds):
            progress(f"Round {number + 1} of {rounds}")
            for name, work in works.items():
                trials[name].append(await _moves_beside(work, tables))
        screen.link.hang_up()
        leave(tables)
    figures = {name: medians(each) for name, each in trials.items()}
    quiet = figures["quiet"]["latency_ms"]
    return {name: {"latency": each["latency_ms"] / quiet, **each} for name, each in figures.items()}


async def _moves_beside(work: Work, tables: Sequence[Table]) -> Figures:
    moving, jobs = asyncio.create_task(paced(tables, Meter(), 5 * PACE)), 0
    while not moving.done():
        await work()
        jobs += 1
    run = await moving
    return {"latency_ms": run.latency_ms, "latency_p99_ms": run.p99_ms, "jobs": jobs}


async def _screen_with_computers(port: int) -> Player:
    screen = await Player.arrive(port)
    await screen.enter(await screen.open_room(None))
    await screen.act("configure", game="field")
    for team, captain in product("AB", (True, False)):
        await screen.act("add_computer", strength="sharp", team=team, captain=captain)
    return screen


async def _watch_a_game(screen: Player) -> None:
    await screen.act("start")
    await screen.until(lambda: screen.view["field"]["phase"] == "over")
