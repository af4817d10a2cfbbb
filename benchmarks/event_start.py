"""The time from an organiser's Start to the cards on the last phone, for 200 people behind one address.

python -m benchmarks.event_start [--people N] [--rounds N]
"""

import argparse
import asyncio
import json
import os
from statistics import median
from time import perf_counter

from msgspec.json import decode

from benchmarks.load.link import PATIENCE, Link, request
from benchmarks.load.meadow import data_folder
from tests.support.server import Server

TARGET = 2.0


class Phone:
    """As the page does, it listens to the event, and opens a socket to its table for each deal."""

    def __init__(self, port: int, cookie: str) -> None:
        self._port, self._cookie = port, cookie
        self._event, self._table = Link(self._hear_event), Link(self._hear_table)
        self._deal: object = None
        self._opening: asyncio.Task[None] | None = None
        self.joined, self.dealt = asyncio.Event(), asyncio.Event()

    async def join(self, event: str, name: str) -> None:
        await self._event.open(self._port, f"/api/events/{event}/socket", self._cookie)
        await request(self._port, "POST", f"/api/events/{event}/join", {"name": name}, self._cookie)
        await self.joined.wait()

    def hang_up(self) -> None:
        self._event.hang_up()
        self._table.hang_up()

    def _hear_event(self, text: bytes) -> None:
        place = decode(text).get("place") or {}
        if place.get("name"):
            self.joined.set()
        if place.get("room") and (deal := (place["room"], place["deal"])) != self._deal:
            if self._deal:
                self._table.hang_up()
            self._deal, self._table = deal, Link(self._hear_table)
            path = f"/api/rooms/{place['room']}/socket"
            self._opening = asyncio.create_task(self._table.open(self._port, path, self._cookie))

    def _hear_table(self, text: bytes) -> None:
        frame = decode(text)
        # Only a socket's first frame has the time, and the old socket hears of a new deal too.
        if "now" in frame and frame.get("you", {}).get("hand"):
            self.dealt.set()


async def measure(port: int, people: int) -> tuple[float, float]:
    """The seconds that one event takes for its first round, and for a second with new tables."""
    organiser = (await request(port, "GET", "/api/hello")).cookie
    event = (await request(port, "POST", "/api/events", {"game": "clover"}, organiser))["event"]
    overview = Link(lambda _: None)
    await overview.open(port, f"/api/events/{event}/socket", organiser)
    phones = [Phone(port, (await request(port, "GET", "/api/hello")).cookie) for _ in range(people)]
    for number, phone in enumerate(phones):
        await phone.join(event, f"Pupil {number}")

    async def start(number: int) -> float:
        for phone in phones:
            phone.dealt.clear()
        began, body = perf_counter(), {"round": number, "new_tables": True}
        await request(port, "POST", f"/api/events/{event}/start", body, organiser)
        await asyncio.wait_for(asyncio.gather(*(phone.dealt.wait() for phone in phones)), PATIENCE)
        return perf_counter() - began

    times = await start(1), await start(2)
    overview.hang_up()
    for phone in phones:
        phone.hang_up()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=3, help="how many events to time")
    asked, runs = parser.parse_args(), []
    for _ in range(asked.rounds):
        # A fresh server, with its limits as they come.
        with data_folder() as data, Server(data, "--rate-scale", "1") as server:
            runs.append(asyncio.run(measure(server.port, asked.people)))
    first, second = zip(*runs, strict=True)
    figures = {
        "first_round_s": median(first),
        "new_tables_s": median(second),
        "slowest_s": max(*first, *second),
    }
    rounded = {name: round(figure, 2) for name, figure in figures.items()}
    print(
        json.dumps(
            {"people": asked.people, **rounded, "target_s": TARGET, "load": round(os.getloadavg()[0], 1)}
        )
    )


if __name__ == "__main__":
    main()
