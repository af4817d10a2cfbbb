"""A room is never lost to those who belong in it."""

import asyncio
import sys

import pytest

from tests.support.client import Refused
from tests.support.server import Server


async def unlock(server, room, *options):
    command = (sys.executable, "-m", "wordmeadow", "unlock", room, "--data", server.data, *options)
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT
    )
    return (await process.communicate())[0].decode(), process.returncode


async def test_a_new_phone_gets_a_dead_phones_seats_after_the_grace_period(tmp_path, parties):
    with Server(tmp_path, "--grace", 1) as server:
        (old,) = await parties.gather(server.url, 1)
        await old.act("add_guest", name="Gran")
        await old.act("start")
        seats = old["you"]["seats"]
        await old.close()
        new = await parties.client(server.url).enter(old.room)
        await new.act("claim_seat", player=seats[0])
        await new.until(lambda: new["door"] is None)
        assert (new["you"]["seats"], new["you"]["host"]) == (seats, True)

        assert [room["room"] for room in (await old.call("GET", "api/rooms"))["rooms"]] == [old.room]
        await (await old.enter()).act("claim_seat", player=old["door"]["lost"])
        await new.until(lambda: new["door"])
        assert old["you"]["seats"] == seats


@pytest.mark.parametrize("store", ["SQLite", "PostgreSQL"])
async def test_whoever_runs_the_server_unlocks_a_room_while_someone_waits_at_its_door(
    tmp_path, parties, request, store
):
    options = ("--database", request.getfixturevalue("postgres_url")) if store == "PostgreSQL" else ()
    with Server(tmp_path, "--grace", 1, *options) as server:
        (lost,) = await parties.gather(server.url, 1, locked=True)
        await lost.close()
        new = await parties.client(server.url).enter(lost.room)
        with pytest.raises(Refused, match="room_locked"):
            await new.act("join", name="Bo")

        named = new["door"]["code"].lower() if store == "SQLite" else f"{server.url}#/room/{new.room}"
        said, status = await unlock(server, named, *options)
        assert (status, "is unlocked" in said) == (0, True)
        await new.until(lambda: not new["door"]["locked"])
        await new.act("join", name="Bo")
        await new.until(lambda: new["you"]["host"])
        assert await new.call("GET", f"api/rooms/{new.room}/history.json")
        await new.call("DELETE", f"api/rooms/{new.room}")


async def test_unlocking_a_room_that_is_not_there_says_so(server):
    said, status = await unlock(server, "AEIOU")
    assert (status, "No room has that code" in said) == (1, True)


async def test_someone_who_has_borrowed_hosting_cannot_delete_the_room(tmp_path, parties):
    with Server(tmp_path, "--grace", 1) as server:
        ann, bo = await parties.gather(server.url, 2)
        await ann.close()
        await bo.until(lambda: bo["you"]["host"])
        with pytest.raises(Refused, match="hosting_is_lent"):
            await bo.call("DELETE", f"api/rooms/{bo.room}")
        await ann.enter()
        await ann.until(lambda: ann["you"]["host"])


async def test_members_get_in_however_many_visitors_wait_at_the_door(server, parties):
    (ann,) = await parties.gather(server.url, 1)
    await ann.close()
    visitor = await parties.client(server.url).enter(ann.room)
    for _ in range(199):
        await parties.client(server.url, visitor.cookie).enter(ann.room)
    with pytest.raises(Refused, match="server_full"):
        await parties.client(server.url, visitor.cookie).enter(ann.room)

    tabs = [await parties.client(server.url, ann.cookie).enter(ann.room) for _ in range(11)]
    await tabs[-1].act("say", text="I am in")
    with pytest.raises(ConnectionError):
        await tabs[0].until(lambda: False)
