"""The rows of the benchmark. Times are in seconds unless their names say otherwise."""

import asyncio
import json
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from statistics import median
from typing import Any

import psutil

from benchmarks.fairness.site import GREEDY, HOME, SCHOOL, Site, timed
from tests.support.long_lists import long_list
from tests.support.party import Party
from tests.support.table import NAMES

Figures = dict[str, object]
Row = Callable[[Site], Awaitable[Figures]]

_LARGEST_KIT = {"game": "clover", "whole_deck": True, "tables": 20}
_THREE_WORDS = "river\nmoon\nlamp"


async def daily(site: Site) -> Figures:
    """200 devices of a school ask within a second for a daily that has not been made ahead."""
    devices = await site.devices(200, SCHOOL)

    async def ask(number: int) -> tuple[object, float]:
        await asyncio.sleep(number / len(devices))
        return await timed(devices[number].call("POST", "api/daily", json={}))

    async with site.neighbour(HOME) as waits:
        before = site.worker_seconds()
        answers = await asyncio.gather(*map(ask, range(len(devices))))
    return {
        "devices": len(devices),
        "refused": sum(answer is None for answer, _ in answers),
        "slowest_answer": max(seconds for _, seconds in answers),
        "worker_cpu": site.worker_seconds() - before,
        "neighbour_slowest": max(waits),
    }


async def solo(site: Site) -> Figures:
    """A school starts 20 solo games of Clover a second, for 10 s. One neighbour is in the school too."""
    devices = await site.devices(200, SCHOOL)

    async def start(number: int) -> tuple[float, float] | None:
        await asyncio.sleep(number / 20)
        pupil, dealt = await timed(devices[number].create("Pupil", solo="clover"))
        if pupil is None:
            return None
        _, written = await timed(_computers_clues(pupil))
        return dealt, dealt + written

    async with site.neighbour(HOME) as far, site.neighbour(SCHOOL) as near:
        before = site.worker_seconds()
        started = [times for times in await asyncio.gather(*map(start, range(len(devices)))) if times]
    return {
        "devices": len(devices),
        "refused": len(devices) - len(started),
        "slowest_cards": max(dealt for dealt, _ in started),
        "median_computers_clues": median(written for _, written in started),
        "slowest_computers_clues": max(written for _, written in started),
        "worker_cpu_a_game": (site.worker_seconds() - before) / len(started),
        "neighbour_slowest": max(far),
        "neighbour_in_school_slowest": max(near),
    }


async def kits(site: Site) -> Figures:
    """With no cookie, a visitor asks for 8 and then 50 of the largest kits, and hangs up a second later."""
    host, figures = await site.visitor(HOME).create("Ann"), Figures()

    async def upload() -> float | str:
        answer, seconds = await timed(host.call("POST", f"api/rooms/{host.room}/words", content=_THREE_WORDS))
        return seconds if answer else "refused"

    figures["upload_first"] = await upload()
    for count in (8, 50):
        greedy = site.visitor(GREEDY)
        asking = [
            asyncio.create_task(greedy.request("POST", "api/kits/pdf", json=_LARGEST_KIT))
            for _ in range(count)
        ]
        await asyncio.sleep(1)
        figures[f"refused_of_{count}"] = sum(each.done() and each.result().is_error for each in asking)
        uploading = asyncio.create_task(upload())
        await asyncio.wait([uploading], timeout=1)
        for each in asking:
            each.cancel()
        before = site.worker_seconds()
        figures[f"upload_beside_{count}"] = await uploading
        await asyncio.sleep(3)
        figures[f"worker_cpu_after_{count}_hang_up"] = site.worker_seconds() - before
    return figures


async def debrief(site: Site) -> Figures:
    """The debrief of six people's Clover is opened once, and then 40 times more."""
    host = await site.visitor(HOME).create(NAMES[0])
    six: Any = Party([host, *[await site.visitor(HOME).join(host.room, name) for name in NAMES[1:6]]])
    await six.play_clover(*[(4,)] * 6)
    seconds = [site.worker_seconds()]
    for count in (1, site.scaled(40)):
        for _ in range(count):
            await host.call("GET", f"api/rooms/{host.room}/games/1/comments")
        seconds.append(site.worker_seconds())
    return {"worker_cpu_first": seconds[1] - seconds[0], "worker_cpu_all_later": seconds[2] - seconds[1]}


async def lists(site: Site) -> Figures:
    """60 rooms share a list of 20,000 words and deal from it. Then one room tries 30 lists."""
    hosts = [await device.create("Ann") for device in await site.devices(60, SCHOOL)]
    shared = await _uploaded(hosts[0], long_list(20_000))
    before = site.process.memory_info().rss
    for host in hosts:
        await host.act("use_words", list=shared)
    grown = site.process.memory_info().rss - before

    async def milliseconds_a_deal(words: str | None) -> float:
        # Each socket has its own allowance of messages.
        await (await hosts[0].enter()).act("use_words", list=words)
        began = site.server_seconds()
        for _ in range(25):
            await hosts[0].act("start")
            await hosts[0].act("close_game")
        return (site.server_seconds() - began) * 1000 / 25

    await hosts[0].act("configure", game="field", board="large")
    for name in ("Bo", "Cy", "Di"):
        await site.visitor(SCHOOL).join(hosts[0].room, name)
    deals = {"start_and_close_ms": await milliseconds_a_deal(shared)}
    deals["the_same_on_the_deck_ms"] = await milliseconds_a_deal(None)
    await hosts[0].enter()
    for number in range(30):
        await hosts[0].act("use_words", list=await _uploaded(hosts[0], long_list(40 + number)))
    with closing(sqlite3.connect(f"file:{site.server.data}/wordmeadow.sqlite3?mode=ro", uri=True)) as db:
        [[kept]] = db.execute("SELECT count(*) FROM keeps WHERE room = ?", [hosts[0].room])
    return {"rooms": len(hosts), "memory_mb": grown / 2**20, **deals, "kept_of_30": kept}


async def preview(site: Site) -> Figures:
    """The largest kit from a list of 20,000 phrases: its preview, and then another page."""
    visitor = site.visitor(HOME)
    phrases = json.dumps(long_list(20_000, parts=4).splitlines())
    wish = {**_LARGEST_KIT, "words": await _uploaded(visitor, phrases), "seed": "a"}
    seconds = [site.worker_seconds()]
    for page in (1, 300):
        await visitor.call("POST", f"api/kits/preview?page={page}", json=wish)
        seconds.append(site.worker_seconds())
    return {"worker_cpu": seconds[1] - seconds[0], "worker_cpu_next_page": seconds[2] - seconds[1]}


async def workers(site: Site) -> Figures:
    """Every worker is stopped before an upload, and later killed before a kit."""
    visitor = site.visitor(HOME)
    await _uploaded(visitor, _THREE_WORDS)
    stopped = site.workers()
    try:
        for worker in stopped:
            worker.suspend()
        uploading, health = asyncio.create_task(timed(_uploaded(visitor, _THREE_WORDS))), []
        while not uploading.done():
            health.append((await timed(visitor.call("GET", "healthz")))[1])
            await asyncio.sleep(0.1)
        upload, upload_seconds = await uploading
    finally:
        for worker in stopped:
            with suppress(psutil.NoSuchProcess):
                worker.resume()
    for worker in site.workers():
        worker.kill()
    kit, kit_seconds = await timed(visitor.call("POST", "api/kits/preview", json={"game": "field"}))
    return {
        "upload_after_stop": upload_seconds if upload else "refused",
        "healthz_slowest": max(health),
        "kit_after_kill": kit_seconds if kit else "refused",
        "logged": sum("worker" in line for line in site.server.output),
    }


async def _computers_clues(pupil: Any) -> None:
    """On a small machine they may take longer than a client waits. The row's own limit still holds."""
    while pupil["clover"]["awaited"] != [pupil.seat]:
        with suppress(TimeoutError):
            await pupil.until(lambda: pupil["clover"]["awaited"] == [pupil.seat])


async def _uploaded(visitor: Any, words: str) -> str:
    return str((await visitor.call("POST", "api/lists", content=words))["list"])


ROWS: dict[str, Row] = {row.__name__: row for row in (daily, solo, kits, debrief, lists, preview, workers)}
