"""`kill -9` at random moments, while every game, slow rooms and an event are being played."""

import asyncio
import json
import os
import sqlite3
from contextlib import closing, suppress
from random import Random

import httpx
import pytest

from tests.support.events import Crowd
from tests.support.forked_server import ForkedServer
from tests.support.steady import GAMES, SteadyGroup, each_rises
from tests.support.steady_event import SteadyEvent

KILLS, SEED = int(os.environ.get("KILLS", "6")), int(os.environ.get("SEED", "9"))


async def until_serving(client):
    while True:
        with suppress(httpx.TransportError):
            return await client.call("GET", "healthz")
        await asyncio.sleep(0.05)


def assert_stored_once(database, group):
    """Each line that was said, and each game that was finished."""

    def logged(log):
        query = "SELECT entry FROM entries WHERE room = ? AND log = ? ORDER BY version, place"
        return [json.loads(entry) for (entry,) in database.execute(query, (group.client.room, log))]

    assert [line["text"] for line in logged("chat") if "text" in line] == group.said
    assert len(logged("games")) == group.games > 0


@pytest.mark.timeout(60 + 60 * KILLS)
async def test_kill_9_at_random_moments_loses_no_move_and_repeats_none(tmp_path, parties):
    rng, done = Random(SEED), asyncio.Event()
    with ForkedServer(tmp_path) as server:
        await until_serving(parties.client(server.url))
        async with Crowd(server.url) as crowd:
            rooms = [await SteadyGroup(parties.client(server.url), [server.url]).open(game) for game in GAMES]
            event = await SteadyEvent(crowd).open()
            async with asyncio.TaskGroup() as tasks:
                for each in (*rooms, event):
                    tasks.create_task(each.play(done.is_set))
                for _ in range(KILLS):
                    await each_rises([*rooms, event], "moves", rng.randrange(2, 9), patience=None)
                    await asyncio.to_thread(server.restart)
                done.set()
            await asyncio.gather(*(room.play_a_game() for room in rooms))
    groups = [*rooms, *event.tables]
    assert all(room.reconnections >= KILLS for room in rooms)
    with closing(sqlite3.connect(tmp_path / "wordmeadow.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("SELECT count(*) FROM rooms").fetchall() == [(len(groups) + 1,)]
        for group in groups:
            assert_stored_once(database, group)
    moves, games, unanswered = (
        sum(getattr(each, n) for each in groups) for n in ("moves", "games", "unanswered")
    )
    print(
        f"{KILLS} kills, {moves} moves ({unanswered} saved but unanswered at a kill), {games} games,"
        f" {event.rounds} rounds of the event ({event.interruptions} orders interrupted)"
    )
