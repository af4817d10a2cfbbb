"""What `Store` promises, asked of SQLite and of PostgreSQL alike."""

import asyncio
import random

import pytest

from tests.storage.helpers import expire, opened, write
from wordmeadow.storage.store import Stored, StoreError


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    return (
        tmp_path / "rooms.sqlite3" if request.param == "sqlite" else request.getfixturevalue("postgres_url")
    )


@pytest.fixture
async def store(database):
    async with opened(database) as store:
        yield store


async def test_a_save_counts_only_if_it_replaces_the_current_version(store):
    assert not await store.save(write(version=1))
    assert await store.load("a") is None
    assert await store.save(write())
    assert await store.save(write(version=1, snapshot=bytes(range(256)) * 400))
    for stale in (0, 1, 3):
        assert not await store.save(write(version=stale))
        assert not await store.save(write(version=stale, entries=[("chat", b"hi")], joined=["phone"]))
    assert await store.load("a") == Stored(2, bytes(range(256)) * 400)
    assert await store.entries("a", "chat") == await store.rooms_of("phone", 5) == []


async def test_of_simultaneous_saves_exactly_one_wins_in_each_room(store):
    chance = random.Random(7)
    rooms = [f"room {number}" for number in range(12)]
    for version in range(5):
        racing = [*rooms, *chance.choices(rooms, k=chance.choice([0, 20]))]
        writes = [write(room, version, chance.randbytes(40)) for room in racing]
        results = await asyncio.gather(*map(store.save, writes))
        winners = [each for each, won in zip(writes, results, strict=True) if won]
        assert sorted(each.room for each in winners) == sorted(rooms)
        for each in winners:
            assert await store.load(each.room) == Stored(version + 1, each.snapshot)


@pytest.mark.parametrize("fault", [{"entries": [("chat", b"hi"), ("chat", None)]}, {"snapshot": None}])
async def test_a_bad_write_leaves_no_trace_and_fails_no_other(store, fault):
    await asyncio.gather(*(store.save(write(room)) for room in "abc"))
    writes = [write("a", 1), write("b", 1, **fault), write("c", 1)]
    first, bad, last = await asyncio.gather(*map(store.save, writes), return_exceptions=True)
    assert (first, type(bad), last) == (True, StoreError, True)
    assert await store.versions([*map(str, range(500)), *"abc"]) == {"a": 2, "b": 1, "c": 2}
    assert await store.entries("b", "chat") == []


async def test_a_caller_that_gives_up_disturbs_no_other(store):
    saves = [asyncio.create_task(store.save(write(room))) for room in "abc"]
    await asyncio.sleep(0)
    saves[1].cancel()
    assert [await saves[0], await saves[2]] == [True, True]


async def test_logs_keep_their_order_and_can_be_read_in_pages(store):
    await store.save(write(entries=[("chat", b"1"), ("games", b"won"), ("chat", b"2")]))
    await store.save(write(version=1, entries=[("chat", b"3"), ("chat", b"4")]))
    await store.save(write("b", entries=[("chat", b"elsewhere")]))
    assert await store.entries("a", "chat") == [b"1", b"2", b"3", b"4"]
    assert await store.entries("a", "chat", last=2) == [b"3", b"4"]
    assert await store.entries("a", "chat", last=2, skip=1) == [b"2", b"3"]
    assert await store.entries("a", "chat", skip=3) == [b"1"]
    assert await store.entries("a", "chat", last=0) == await store.entries("a", "chat", skip=10**30) == []


async def test_a_device_finds_its_rooms_with_the_latest_saved_first(store):
    for moment, room in enumerate("abc"):
        await store.save(write(room, saved_at=moment, joined=["phone", "phone"]))
    await store.save(write("a", 1, saved_at=9))
    assert await store.rooms_of("phone", 2) == ["a", "c"]
    await store.save(write("c", 1, left=["phone"]))
    assert await store.rooms_of("phone", 5) == ["a", "b"]


async def test_a_note_is_replaced_without_a_new_version_and_needs_its_room(store):
    await store.put_note("a", "seat", b"too early")
    await store.save(write())
    assert await store.note("a", "seat") is None
    await store.put_note("a", "seat", b"ha")
    await store.put_note("a", "seat", b"harbour")
    assert [await store.note("a", "seat"), await store.note("a", "other")] == [b"harbour", None]
    assert await store.versions(["a"]) == {"a": 1}


async def test_a_code_belongs_to_one_room_until_its_lease_ends(store):
    assert await store.lease_code("FERN", "a", 0, 10)
    assert not await store.lease_code("FERN", "b", 9, 50)
    assert await store.lease_code("FERN", "a", 9, 20)
    assert [await store.room_with_code("FERN", 19), await store.count_codes(19)] == ["a", 1]
    assert [await store.room_with_code("FERN", 20), await store.count_codes(20)] == [None, 0]
    assert sum(await asyncio.gather(*(store.lease_code("FERN", room, 20, 50) for room in "bcd"))) == 1


async def test_the_first_blob_under_a_key_stays_for_the_longest_time_asked(store):
    assert await store.put_blob("daily", b"first", 10) == b"first"
    assert await store.put_blob("daily", b"second", 30) == b"first"
    assert await store.put_blob("daily", b"third", 20) == b"first"
    await expire(store, 29)
    assert await store.blob("daily") == b"first"
    await expire(store, 30)
    assert await store.blob("daily") is None


async def test_lasting_blobs_come_with_a_save_or_not_at_all_and_are_counted_by_their_prefix(store):
    await store.save(write(lasting=[("day:1:0a", b"6"), ("day:1:0b", b"6"), ("day:12:0c", b"6")]))
    assert not await store.save(write(lasting=[("day:1:0d", b"6")]))
    await store.save(write("b", lasting=[("day:1:0a", b"2"), ("day:1:9e", b"2")]))
    for key in ("old:1", "other:1"):
        await store.put_blob(key, b"words", 10)
    await store.keep_blobs("old:", 10**10)
    await expire(store, 10**9)
    assert await store.count_blobs("day:1:") == {b"6": 2, b"2": 1}
    assert [await store.blob("old:1"), await store.blob("other:1")] == [b"words", None]


@pytest.mark.parametrize("how", ["delete", "expire"])
async def test_a_room_takes_all_that_is_its_own_with_it(store, how):
    for key in ("own", "shared"):
        await store.put_blob(key, b"words", 20)
    await store.save(write(entries=[("chat", b"hi")], joined=["phone"], keeps=["own", "shared"]))
    await store.save(write("b", expires_at=999, keeps=["shared"]))
    await store.put_note("a", "seat", b"note")
    await store.lease_code("FERN", "a", 0, 999)
    assert await expire(store, 50) == 0
    assert await store.blob("own") == b"words"

    await (store.delete("a") if how == "delete" else expire(store, 100))

    assert await store.count_rooms() == 1
    assert await store.save(write())
    assert await store.entries("a", "chat") == await store.rooms_of("phone", 5) == []
    assert [await store.note("a", "seat"), await store.room_with_code("FERN", 1)] == [None, None]
    assert [await store.blob("own"), await store.blob("shared")] == [None, b"words"]


async def test_a_blob_outlasts_a_deleted_room_while_anyone_else_holds_it(store):
    holders = {"words:1": ["a"], "words:12": ["a", "b"], "words:2": [None], "words:3": []}
    for key, rooms in holders.items():
        await store.put_blob(key, b"words", 20)
        for room in rooms:
            await store.hold_blob(key, room, 20)
    await store.save(write(keeps=[*holders]))
    await store.delete("a")
    assert [key for key in holders if await store.blob(key)] == ["words:12", "words:2"]
    await expire(store, 20)
    assert not [key for key in holders if await store.blob(key)]


async def test_a_blob_that_a_room_has_released_expires(store):
    keys = ["words:1", "words:2", "words:3", "puzzle:1"]
    for key in keys:
        await store.put_blob(key, b"words", 20)
    await store.save(write(keeps=keys))
    await store.save(write("b", keeps=["words:1"]))
    await store.save(write(version=1, releases=["words:"], keeps=["words:3"]))
    await expire(store, 20)
    assert [key for key in keys if await store.blob(key)] == ["words:1", "words:3", "puzzle:1"]
    await store.save(write(version=2, releases=["words:"]))
    await expire(store, 20)
    assert await store.blob("words:3") is None


async def test_a_list_that_a_room_has_long_kept_gets_a_new_wait_when_it_is_let_go(store):
    await store.put_blob("words:1", b"words", 20)
    await store.save(write(keeps=["words:1"]))
    await expire(store, 20)
    await store.save(write(version=1, saved_at=25.0, releases=["words:"]))
    await store.expire(30, 600)
    await store.expire(40, 600)
    assert await store.blob("words:1") == b"words"
    await expire(store, 50)
    assert await store.blob("words:1") is None


async def test_a_hold_that_has_expired_does_not_spare_a_deleted_rooms_list(store):
    await store.hold_blob("words:1", None, 20)
    await store.put_blob("words:1", b"words", 20)
    await store.save(write(keeps=["words:1"]))
    await store.expire(30, 0)
    await store.delete("a")
    assert await store.blob("words:1") is None


async def test_a_room_expires_at_the_time_of_its_latest_save(store):
    await asyncio.gather(*(store.save(write(str(number))) for number in range(205)))
    await store.save(write("0", 1, expires_at=200))
    await store.save(write("1", 1, expires_at=50))
    assert [await expire(store, now) for now in (49, 50, 100, 199, 200)] == [0, 1, 203, 0, 1]


async def test_keys_are_only_ever_text(store):
    odd = "'; DROP TABLE rooms; -- ? $1 🍀"
    assert await store.save(write(odd))
    assert await store.versions([odd]) == {odd: 1}
    for impossible in ("a\0b", "\ud800"):
        assert await store.load(impossible) is await store.room_with_code(impossible, 0) is None


async def test_rooms_outlive_the_store_and_a_closed_store_says_so(database):
    async with opened(database) as store:
        await store.save(write())
        await store.ping()
    store.publish("a", b"harmless")
    with pytest.raises(StoreError):
        await store.ping()
    async with opened(database) as store:
        assert await store.load("a") == Stored(1, b"snapshot")
