"""python -m benchmarks.loading [--json]. It needs what `python3 run.py test` installs."""

import argparse
import asyncio
import json
from statistics import median
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from benchmarks.loading.network import SlowNetwork
from benchmarks.loading.visits import SCENES, Visit, room_at, visit_twice
from tests.browser.conftest import FLAGS
from tests.support.client import Client
from tests.support.server import Server
from tools.system_packages import chromium

ROUND_TRIP = 0.150
BITS_A_SECOND = 1_600_000


async def measure(server: Server, scenes: list[str], rounds: int) -> dict[str, dict[str, float]]:
    figures = {}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        for scene in scenes:
            clients = [Client(server.url) for _ in range(4)]
            room = await room_at(scene, clients)
            # The server makes each bundle for its first visitor, who is not counted.
            async with SlowNetwork(server.port) as network:
                await visit_twice(browser, network, scene, *room)
            async with SlowNetwork(server.port, ROUND_TRIP, BITS_A_SECOND) as network:
                pairs = [await visit_twice(browser, network, scene, *room) for _ in range(rounds)]
            for kind, visits in zip(("cold", "reload"), zip(*pairs, strict=True), strict=True):
                figures[f"{scene}, {kind}"] = summary(visits)
            for client in clients:
                await client.close()
        await browser.close()
    return figures


def summary(visits: tuple[Visit, ...]) -> dict[str, float]:
    return {
        "seconds": round(median(each.seconds for each in visits), 2),
        "slowest": round(max(each.seconds for each in visits), 2),
        "requests": max(len(each.requests) for each in visits),
        "kilobytes": round(max(each.downloaded for each in visits) / 1000),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Open a room's link at 150 ms and 1.6 Mbit/s.")
    parser.add_argument("--scene", action="append", choices=SCENES, help="only this one")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--json", action="store_true", help="print one object")
    options = parser.parse_args()
    with TemporaryDirectory() as data, Server(data) as server:
        figures = asyncio.run(measure(server, options.scene or [*SCENES], options.rounds))
    if options.json:
        print(json.dumps(figures))
        return
    for name, row in figures.items():
        print(f"{name:16}", *(f"{value:6} {unit}" for unit, value in row.items()))


main()
