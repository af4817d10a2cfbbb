"""No reading of the wall clock erases anything by itself, in SQLite or in PostgreSQL."""

import pytest

from tests.storage.helpers import opened, write
from wordmeadow.storage.store import FOR_GOOD

HOUR, DAY = 3600, 24 * 3600
TODAY, YEARS = 20_000 * DAY, 730 * DAY
LIFE = 14 * DAY


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    return (
        tmp_path / "rooms.sqlite3" if request.param == "sqlite" else request.getfixturevalue("postgres_url")
    )


async def save(store, now, room="a", version=0, **more):
    assert await store.save(write(room, version, saved_at=now, expires_at=now + LIFE, **more))


async def fill(store, now):
    await store.put_blob("list", b"words", now + LIFE)
    await save(store, now)


async def left(store):
    return [await store.count_rooms(), await store.blob("list")]


WHOLE, GONE = [1, b"words"], [0, None]


async def run(store, start, days):
    """Sweep at `start`, and then once for each day of running."""
    for day in range(days + 1):
        await store.expire(start + day * DAY, DAY if day else 0)


async def test_with_a_true_clock_a_room_goes_on_time_and_a_list_a_day_later(database):
    async with opened(database) as store:
        await fill(store, TODAY)
        await run(store, TODAY + HOUR, 13)
        assert await left(store) == WHOLE
        assert await store.expire(TODAY + HOUR + LIFE, DAY) == 1
        assert await left(store) == [0, b"words"]
        await store.expire(TODAY + HOUR + LIFE + DAY, DAY)
        assert await left(store) == GONE


async def test_a_room_has_its_whole_life_whatever_the_clock_said_when_it_was_saved(database):
    async with opened(database) as store:
        await store.expire(TODAY, 0)
        for error in (-TODAY, -YEARS, -LIFE, DAY - LIFE, 0, YEARS):
            await save(store, TODAY + error, room=str(error))
        await run(store, TODAY + HOUR, 13)
        assert await store.count_rooms() == 6
        assert await store.expire(TODAY + HOUR + LIFE, DAY) == 5


@pytest.mark.parametrize("error", [YEARS, -YEARS])
async def test_one_wrong_sweep_neither_shortens_nor_lengthens_a_life(database, error):
    async with opened(database) as store:
        await fill(store, TODAY)
        await store.expire(TODAY, 0)
        await store.expire(TODAY + error, 0)
        await run(store, TODAY, 13)
        assert await left(store) == WHOLE
        await run(store, TODAY + 13 * DAY, 2)
        assert await left(store) == GONE


async def test_after_a_jump_things_get_their_life_in_running_time_across_restarts(database):
    async with opened(database) as store:
        await store.expire(TODAY, 0)
        await fill(store, TODAY)
    for start, days, expected in [(0, 7, WHOLE), (100, 6, WHOLE), (200, 1, GONE)]:
        async with opened(database) as store:
            await run(store, TODAY + YEARS + start * DAY, days)
            assert await left(store) == expected


async def test_a_save_lifts_a_rooms_mark_even_if_its_own_clock_is_behind(database):
    async with opened(database) as store:
        for room in ("plain", "joined"):
            await save(store, TODAY, room)
        await run(store, TODAY + HOUR, 13)
        await save(store, TODAY - YEARS, "plain", 1)
        await save(store, TODAY - YEARS, "joined", 1, joined=["phone"])
        await run(store, TODAY + LIFE, 13)
        assert await store.count_rooms() == 2
        assert await store.expire(TODAY + 2 * LIFE, DAY) == 2


async def test_a_list_that_is_stored_again_or_kept_stays_and_so_does_a_daily_at_any_reading(database):
    async with opened(database) as store:
        await run(store, TODAY, 0)
        for key, until in {"again": TODAY + DAY, "kept": TODAY + DAY, "daily": FOR_GOOD}.items():
            await store.put_blob(key, b"words", until)
        await run(store, TODAY, 1)
        await store.put_blob("again", b"words", TODAY + LIFE)
        await save(store, TODAY + DAY, keeps=["kept"])
        await run(store, 10 * FOR_GOOD, 12)
        assert [await store.blob(key) for key in ("again", "kept")] == [b"words"] * 2
        await store.expire(10 * FOR_GOOD, YEARS)
        assert [await store.blob(key) for key in ("again", "kept", "daily")] == [None, None, b"words"]


@pytest.mark.parametrize("error", [YEARS, -YEARS])
async def test_nodes_count_each_day_once_and_one_whose_clock_stays_wrong_shortens_no_life(
    postgres_url, error
):
    async with opened(postgres_url) as right, opened(postgres_url) as wrong:
        await right.expire(TODAY, 0)
        await fill(wrong, TODAY + min(error, 0))
        for day in range(15):
            assert await left(right) == WHOLE
            await right.expire(TODAY + day * DAY, DAY if day else 0)
            await wrong.expire(TODAY + day * DAY + error, DAY if day else 0)
        assert await right.count_rooms() == 0
