"""Slow work through a real server: by order and by counts, never by time."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta
from time import time

import psutil
import pytest

from tests.support.jobs import eventually, metric
from tests.support.server import Server
from wordmeadow.server.config import Config
from wordmeadow.server.daily import days
from wordmeadow.server.daily.ahead import make_coming_dailies
from wordmeadow.server.daily.kinds import DAILIES
from wordmeadow.server.hub import Hub
from wordmeadow.storage.opening import open_store
from wordmeadow.storage.store import FOR_GOOD
from wordmeadow.words.languages import DEFAULT

SCHOOL, HOME, GREEDY = "192.0.2.1", "192.0.2.2", "192.0.2.3"
LARGEST_KIT = {"game": "clover", "whole_deck": True, "tables": 20}
OPTIONS = ("--metrics", "--rate-scale", 1, "--cores", 1, "--trust-proxy", "127.0.0.1")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With its limits as they come."""
    with Server(tmp_path_factory.mktemp("data"), *OPTIONS) as running:
        yield running


@pytest.fixture
def visitor(parties, site):
    return lambda address: parties.client(site.url, address=address)


async def test_a_school_of_200_gets_one_daily_that_is_made_once(visitor):
    pupils = [visitor(SCHOOL) for _ in range(200)]
    for number, pupil in enumerate(pupils):
        pupil.cookie = f"{number:048}"
    tries = await asyncio.gather(*(each.call("POST", "api/daily", json={"game": "field"}) for each in pupils))
    assert len({each["room"] for each in tries}) == 200
    assert await metric(pupils[0], "jobs_total", job="daily", outcome="done") == 1


async def test_a_rush_of_solo_games_holds_up_no_other_rooms_computer_and_leaves_no_work_behind(visitor):
    pupils = await asyncio.gather(*(visitor(SCHOOL).create("Pupil", solo="clover") for _ in range(40)))
    for address in (HOME, SCHOOL):
        neighbour = await visitor(address).create("Ann", solo="guesser")
        await neighbour.until(lambda neighbour=neighbour: neighbour["field"]["phase"] == "guessing")
    assert sum(len(pupil["clover"]["awaited"]) == 2 for pupil in pupils) > 20
    for pupil in pupils:
        await pupil.close()
    await eventually(lambda: metric(neighbour, "jobs_total", job="move", outcome="dropped"))


async def test_the_largest_kits_hold_up_no_upload_and_end_when_their_visitor_hangs_up(visitor, site):
    ann, greedy = await visitor(HOME).create("Ann"), visitor(GREEDY)
    kits = [asyncio.create_task(greedy.request("POST", "api/kits/pdf", json=LARGEST_KIT)) for _ in range(20)]
    try:
        refusal = await next(asyncio.as_completed(kits))
        assert (refusal.status_code, refusal.json()["reason"]) == (503, "refusal.busy")
        await eventually(lambda: metric(ann, "job_seconds_total", job="kit"))
        assert await ann.call("POST", f"api/rooms/{ann.room}/words", content="river\nmoon\nlamp")
        workers = psutil.Process(site.pid).children()
    finally:
        for kit in kits:
            kit.cancel()
        await asyncio.wait(kits)

    async def all_gone():
        return await metric(ann, "jobs_waiting") + await metric(ann, "jobs_running") == 0

    await eventually(all_gone)
    await eventually(lambda: not all(worker.is_running() for worker in workers))
    counts = [
        await metric(ann, "jobs_total", job="kit", outcome=each) for each in ("done", "refused", "dropped")
    ]
    assert (counts[0], sum(counts)) == (0, 20)
    assert counts[2] >= 16


async def test_a_debriefs_comments_are_worked_out_once_and_go_with_the_room(visitor, site):
    screen = await visitor(HOME).create()
    await screen.act("configure", game="field", board="starter")
    for _ in range(4):
        await screen.act("add_computer")
    await screen.act("start")
    await screen.until(lambda: screen["field"]["winner"])
    path = f"api/rooms/{screen.room}/games/1/comments"
    answers = [*await asyncio.gather(*(screen.call("GET", path) for _ in range(10)))]
    await screen.close()
    answers.append(await screen.call("GET", path))
    assert answers[0]["comments"]
    assert answers == [answers[0]] * 11
    assert await metric(screen, "jobs_total", job="comments", outcome="done") == 1
    await screen.call("DELETE", f"api/rooms/{screen.room}")
    with closing(sqlite3.connect(f"file:{site.data}/wordmeadow.sqlite3?mode=ro", uri=True)) as db:
        assert not db.execute("SELECT * FROM notes WHERE room = ?", [screen.room]).fetchall()


async def test_a_stopped_or_killed_worker_costs_no_request_and_is_logged(visitor, site):
    ann = visitor(HOME)
    await ann.call("POST", "api/lists", content="river")
    workers = psutil.Process(site.pid).children()
    try:
        for worker in workers:
            worker.suspend()
        upload = asyncio.create_task(ann.call("POST", "api/lists", content="moon"))
        assert await ann.call("GET", "healthz") == {"status": "ok"}
        assert (await upload)["reading"]["words"] == ["moon"]
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.resume()
    for worker in psutil.Process(site.pid).children():
        worker.kill()
    assert (await ann.call("POST", "api/kits/preview", json={"game": "field"}))["svg"]
    for cause in ("stopped", "ended"):
        assert await metric(ann, "workers_lost_total", cause=cause)
        line = f'warning A worker was lost, and will be replaced cause="{cause}"'
        await eventually(lambda line=line: line in "".join(site.output))


async def test_the_coming_dailies_are_made_ahead_only_in_a_language_that_is_played(parties, tmp_path):
    coming = days.latest(time() + 5 * 3600)
    wanted = DAILIES["field"].key(coming, DEFAULT)
    store = await open_store(tmp_path / "wordmeadow.sqlite3")
    # All the others are there already, to save the time.
    for daily in DAILIES.values():
        for key in {daily.key(coming + timedelta(days=n), DEFAULT) for n in range(-3, 2)} - {wanted}:
            await store.put_blob(key, b"{}", FOR_GOOD)
    await store.put_blob(
        f"{DAILIES['clover'].key(coming - timedelta(days=9), DEFAULT)}:abc", b"room", FOR_GOOD
    )
    await store.close()

    def is_made():
        with closing(sqlite3.connect(f"file:{tmp_path}/wordmeadow.sqlite3?mode=ro", uri=True)) as db:
            return db.execute("SELECT 1 FROM blobs WHERE key = ?", [wanted]).fetchall()

    with Server(tmp_path, *OPTIONS) as server:
        await eventually(is_made)
        ann = parties.client(server.url)
        assert (await metric(ann, "jobs_total"), await metric(ann, "workers")) == (1, 1)


async def test_a_site_whose_dailies_nobody_plays_makes_none_and_starts_no_worker(tmp_path):
    store = await open_store(tmp_path / "wordmeadow.sqlite3")
    long_ago = days.in_utc(time()) - timedelta(days=30)
    await store.put_blob(f"{DAILIES['field'].key(long_ago, DEFAULT)}:abc", b"room", FOR_GOOD)
    hub = Hub(store, Config())
    try:
        async with hub.running():
            await make_coming_dailies(hub)
    finally:
        await store.close()
    assert (hub.metrics.jobs, hub.metrics.workers) == ({}, 0)
