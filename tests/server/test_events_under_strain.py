"""Events at their full size, through crashes, across nodes, and over time."""

import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from random import Random

import httpx

from tests.support.events import Crowd
from tests.support.refusals import refused
from tests.support.server import Server
from tests.support.table import CLUES

KILLS = int(os.environ.get("KILLS", "2"))


def sql(server, statement):
    with closing(sqlite3.connect(server.data / "wordmeadow.sqlite3", isolation_level=None)) as db:
        return db.execute(statement).fetchall()


async def test_200_people_behind_one_address_meet_no_limit(tmp_path):
    with Server(tmp_path, "--rate-scale", 1) as server:
        async with Crowd(server.url) as crowd:
            organiser = await crowd.open(200)
            for number, phone in enumerate(crowd.people.values()):
                if number % 4 == 0:
                    with refused("no_such_code"):
                        await phone.call("GET", "api/codes/OOPS")
                await phone.call("GET", f"api/codes/{crowd.code}")
            await organiser.do("start")
            assert [len(table) for table in await crowd.sit()] == [5] * 40
            await asyncio.gather(*(phone.act("write", clues=CLUES) for phone in crowd.people.values()))
            # New sockets open while the old ones linger, as when the Wi-Fi drops and comes back.
            again = [crowd.device(phone.cookie) for phone in crowd.people.values()]
            await organiser.do("start", round=2, new_tables=True)
            await asyncio.gather(*(phone.follow() for phone in again))
            await asyncio.gather(*(phone.sit(2) for phone in again))
            assert all(phone["you"]["hand"] for phone in again)
            assert (await organiser.get("/results"))["clues"] == 800


async def test_kill_9_while_40_tables_start_loses_and_doubles_none(tmp_path):
    rng = Random(0)
    with Server(tmp_path) as server:
        async with Crowd(server.url) as crowd:
            organiser = await crowd.open(80)
            await organiser.do("arrange", table_size=2)

            async def assert_dealt(rounds):
                tables = (await organiser.get())["tables"]
                assert sorted(name for table in tables for name in table["names"]) == sorted(crowd.people)
                assert sql(server, "SELECT count(*) FROM rooms") == [(41,)]
                for table in tables:
                    phone = await crowd.people[table["names"][0]].enter(table["room"])
                    assert sorted(s["name"] for s in phone["room"]["seats"]) == sorted(table["names"])
                    assert (phone["room"]["game"], phone["clover"]["phase"]) == (rounds, "writing")
                    await phone.close()

            # The database takes the event and 17 of its rooms, and then the server dies.
            stop = "WHEN (SELECT count(*) FROM rooms) > 17 BEGIN SELECT RAISE(ABORT, 'stop'); END"
            sql(server, f"CREATE TRIGGER stop BEFORE INSERT ON rooms {stop}")
            with refused("not_saved"):
                await organiser.do("start", round=1)
            server.kill()
            sql(server, "DROP TRIGGER stop")
            dealt = "SELECT id, snapshot FROM rooms WHERE id NOT LIKE 'event-%'"
            early = set(sql(server, dealt))
            server.start()
            await assert_dealt(1)
            assert len(early) == 17
            assert early < set(sql(server, dealt))

            for number in range(2, 2 + KILLS):
                starting = asyncio.create_task(organiser.do("start", round=number, new_tables=True))
                await asyncio.sleep(rng.uniform(0, 0.15))
                server.kill()
                with suppress(httpx.TransportError):
                    await starting
                server.start()
                await organiser.do("start", round=number, new_tables=True)
                await assert_dealt(number)


async def test_an_event_spans_two_nodes_and_outlives_one(tmp_path, postgres_url):
    options = ("--database", postgres_url, "--grace", 4)
    with Server(tmp_path, *options) as first, Server(tmp_path, *options) as second:
        async with Crowd(first.url, second.url) as crowd:
            organiser = await crowd.open(20)
            other_tab = await crowd.device(organiser.cookie, node=1).follow()
            await crowd.people.pop("Pupil 1").hang_up()
            seen = await organiser.sees("overview", lambda seen: any(each["away"] for each in seen["people"]))
            assert [each["name"] for each in seen["people"] if each["away"]] == ["Pupil 1"]
            await other_tab.do("remove", person=await crowd.id_of("Pupil 1"))

            await asyncio.gather(organiser.do("start", round=1), other_tab.do("start", round=1))
            tables = await crowd.sit()
            assert [len(table) for table in tables] == [5, 5, 5, 4]
            assert {phone["room"]["game"] for phone in crowd.people.values()} == {1}
            await tables[0].write()
            await tables[0].solve(4)
            for tab in (organiser, other_tab):
                await tab.sees("overview", lambda s: s["tables"][0]["progress"]["details"].get("number") == 2)
            await organiser.do("pause")
            for phone in tables[1]:
                with refused("paused"):
                    await phone.act("write", clues=CLUES)

            first.kill()
            await other_tab.do("start", round=2, new_tables=True)
            for phone in crowd.people.values():
                phone.url = phone.follower.url = second.url
                await (await phone.follow()).sit(2)
            assert (await other_tab.get("/results"))["totals"][0]["count"] == 6
            first.start()
            await organiser.call("DELETE", f"api/events/{crowd.event}")
            for phone in crowd.people.values():
                await phone.until(lambda phone=phone: "closed" in phone.view)
                await phone.follower.until(lambda phone=phone: "closed" in phone.follower.view)


async def test_an_event_is_backed_up_refuses_a_newer_format_and_expires_with_its_rooms(tmp_path):
    with Server(tmp_path / "old") as old:
        async with Crowd(old.url) as crowd:
            organiser = await crowd.open(4)
            tables = (await organiser.do("start"))["tables"]
            for command, data in (("backup", old.data), ("restore", tmp_path / "new")):
                arguments = [command, tmp_path / "backup", "--data", data]
                subprocess.run([sys.executable, "-m", "wordmeadow", *arguments], check=True)
        sql(old, """UPDATE rooms SET snapshot = CAST('{"format": 99}' AS BLOB), version = 99""")
        with refused("newer_format"):
            await organiser.get()

    with Server(tmp_path / "new", "--keep-days", 0) as server:
        organiser.url = server.url
        assert (await organiser.get())["tables"] == tables
        await organiser.do("pause")
        server.restart()
        async with asyncio.timeout(30):
            while sql(server, "SELECT id FROM rooms"):
                await asyncio.sleep(0.05)
        with refused("no_such_event"):
            await organiser.get()
