"""A real server whose wall clock jumps."""

import asyncio
import sqlite3
from contextlib import closing
from time import time

from tests.support.events import Crowd
from tests.support.server import Server


async def until_stored(server, query, *values):
    async with asyncio.timeout(30):
        while True:
            with closing(sqlite3.connect(server.data / "wordmeadow.sqlite3")) as db:
                if db.execute(query, values).fetchone()[0]:
                    return
            await asyncio.sleep(0.02)


async def test_codes_outlast_a_sleep_and_rooms_a_start_two_years_on(tmp_path, parties):
    with Server(tmp_path, "--grace", 6, own_clock=True) as server:
        ann, _ = await parties.gather(server.url, 2)
        async with Crowd(server.url) as crowd:
            organiser = await crowd.open(2)
            shown = {ann["room"]["code"]: {"room": ann.room}}
            shown[(await organiser.get())["code"]] = {"event": crowd.event}
            server.move_clock(1)
            assert {code: await ann.call("GET", f"api/codes/{code}") for code in shown} == shown
            # Other nodes go by the leases alone.
            await until_stored(server, "SELECT min(expires_at) > ? FROM codes", time() + 24 * 3600)

            await asyncio.to_thread(server.restart, 730)
            await until_stored(server, "SELECT max(review_at) < 0 FROM rooms")
            assert (await ann.enter())["you"]["host"]
            assert (await organiser.get())["code"] in shown
