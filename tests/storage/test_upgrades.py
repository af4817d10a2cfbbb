"""No release has needed a step yet, so these tests play a later one, whose steps they supply."""

import asyncio
import json
import multiprocessing
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.storage.helpers import opened, write
from wordmeadow.storage import schema
from wordmeadow.storage.opening import open_store
from wordmeadow.storage.schema import Step
from wordmeadow.storage.sqlite_file import for_writing, upgrade
from wordmeadow.storage.store import StoreError
from wordmeadow.storage.transfer import back_up, move, restore

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-1"
ROOM = json.loads((RELEASED / "database.json").read_bytes())["room"]

ADD_TABLE = Step(
    (
        "CREATE TABLE stars (room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, art {bytes}, n BIGINT)",
        "INSERT INTO stars SELECT id, snapshot, 1 FROM rooms",
    )
)
# Taking it twice would show.
CHANGE_ROWS = Step(("UPDATE stars SET n = n + 10",))
# SQLite can add a constraint only by rebuilding the table, to which most others refer.
REBUILD = Step(
    (
        "CREATE TABLE rebuilt (id TEXT PRIMARY KEY, version BIGINT CHECK (version > 0), saved_at FLOAT,"
        " expires_at FLOAT, review_at FLOAT, snapshot {bytes})",
        "INSERT INTO rebuilt SELECT * FROM rooms",
        "DROP TABLE rooms",
        "ALTER TABLE rebuilt RENAME TO rooms",
    ),
    postgres=("ALTER TABLE rooms ADD CHECK (version > 0)",),
)
STEPS = (ADD_TABLE, CHANGE_ROWS, REBUILD)


@pytest.fixture
def release(monkeypatch):
    """Call it with steps, to be the release that has them."""
    released = schema.UPGRADES
    return lambda *steps: monkeypatch.setattr(schema, "UPGRADES", (*released, *steps))


@pytest.fixture
def sql(request):
    def run(database, statement):
        if isinstance(database, str):
            return request.getfixturevalue("postgres").sql(database, statement)
        with closing(sqlite3.connect(database)) as db:
            return db.execute(statement).fetchall()

    return run


@pytest.fixture
def steps_taken(sql):
    released = schema.latest_version()

    def count(database):
        query = (
            "SELECT schema_version FROM wordmeadow" if isinstance(database, str) else "PRAGMA user_version"
        )
        return sql(database, query)[0][0] - released

    return count


@pytest.fixture
def assert_upgraded(sql, steps_taken, tmp_path):
    """The database took each of `STEPS` once, and has every row of the released one."""
    original = Path(shutil.copy(RELEASED / "backup.sqlite3", tmp_path / "original"))

    def check(database):
        assert steps_taken(database) == len(STEPS)
        assert set(sql(database, "SELECT room, art, n FROM stars")) == set(
            sql(original, "SELECT id, snapshot, 11 FROM rooms")
        )
        for table, columns in schema.tables(schema.FIRST_VERSION).items():
            query = f"SELECT {', '.join(columns)} FROM {table}"
            assert sorted(sql(database, query)) == sorted(sql(original, query)) != [], table

    return check


@pytest.fixture
def old_backup(tmp_path):
    return Path(shutil.copy(RELEASED / "backup.sqlite3", tmp_path))


@pytest.fixture(params=["sqlite", "postgres"])
def empty(request, tmp_path):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else tmp_path / "rooms"


@pytest.fixture
async def old(empty, old_backup):
    await restore(old_backup, empty)
    return empty


async def test_a_server_takes_each_step_once_and_loses_nothing(old, release, assert_upgraded, sql):
    release(ADD_TABLE)
    await (await open_store(old)).close()
    release(*STEPS)
    await (await open_store(old)).close()
    async with opened(old) as store:
        assert_upgraded(old)
        assert await store.save(write(ROOM, (await store.load(ROOM)).version))
        await store.delete(ROOM)
    assert sql(old, f"SELECT * FROM entries WHERE room = '{ROOM}'") == []


async def test_a_new_database_takes_the_steps_too(empty, release, steps_taken, sql):
    release(*STEPS)
    async with opened(empty) as store:
        assert await store.save(write())
    assert (steps_taken(empty), sql(empty, "SELECT * FROM stars")) == (3, [])


async def test_a_step_that_fails_is_undone_and_the_next_start_goes_on(
    old, release, steps_taken, assert_upgraded
):
    release(ADD_TABLE, Step((*CHANGE_ROWS.statements, "DELETE FROM entries", "DELETE FROM absent")))
    with pytest.raises(StoreError, match="absent"):
        await open_store(old)
    assert steps_taken(old) == 1
    release(*STEPS)
    await (await open_store(old)).close()
    assert_upgraded(old)


def die_in_the_second_step(path):
    schema.UPGRADES += (ADD_TABLE, Step((*CHANGE_ROWS.statements, "DELETE FROM entries", "SELECT die()")))
    with for_writing(path) as db:
        db.execute("PRAGMA cache_size = 0")  # So that half a step reaches the file.
        db.create_function("die", 0, lambda: os._exit(9))
        upgrade(db, schema.latest_version())


async def test_sqlite_survives_a_death_in_the_middle_of_a_step(
    tmp_path, release, steps_taken, assert_upgraded
):
    path = Path(shutil.copy(RELEASED / "wordmeadow.sqlite3", tmp_path))
    process = multiprocessing.get_context("spawn").Process(target=die_in_the_second_step, args=(path,))
    process.start()
    await asyncio.to_thread(process.join)
    assert (process.exitcode, steps_taken(path)) == (9, 1)
    release(*STEPS)
    await (await open_store(path)).close()
    assert_upgraded(path)


async def test_postgres_survives_a_lost_connection_in_the_middle_of_a_step(
    postgres_url, old_backup, release, steps_taken, assert_upgraded
):
    await restore(old_backup, postgres_url)
    release(ADD_TABLE, Step((*CHANGE_ROWS.statements, "SELECT pg_terminate_backend(pg_backend_pid())")))
    with pytest.raises(StoreError, match="Cannot use PostgreSQL"):
        await open_store(postgres_url)
    assert steps_taken(postgres_url) == 1
    release(*STEPS)
    await (await open_store(postgres_url)).close()
    assert_upgraded(postgres_url)


async def test_a_step_may_not_leave_rows_without_their_room(old_backup, release, steps_taken):
    release(Step(("DELETE FROM rooms",)))
    with pytest.raises(StoreError, match="was undone"):
        await open_store(old_backup)
    assert steps_taken(old_backup) == 0


async def test_nodes_that_start_together_take_each_step_once(
    postgres_url, old_backup, release, assert_upgraded
):
    await restore(old_backup, postgres_url)
    release(*STEPS)
    stores = await asyncio.gather(*(open_store(postgres_url) for _ in range(6)))
    await asyncio.gather(*(store.close() for store in stores))
    assert_upgraded(postgres_url)


async def test_the_tables_never_change_under_a_running_server(old, release, steps_taken):
    async with opened(old):
        release(*STEPS)
        with pytest.raises(StoreError, match=r"Stop (it|every node) first"):
            await open_store(old)
    assert steps_taken(old) == 0


async def test_an_old_backup_is_restored_through_the_steps(empty, old_backup, release, assert_upgraded):
    release(*STEPS)
    await restore(old_backup, empty)
    assert_upgraded(empty)
    assert old_backup.read_bytes() == (RELEASED / "backup.sqlite3").read_bytes()


async def test_an_old_database_is_moved_through_the_steps(
    tmp_path, postgres_url, release, assert_upgraded, sql
):
    path = Path(shutil.copy(RELEASED / "wordmeadow.sqlite3", tmp_path))
    release(*STEPS)
    await move(path, postgres_url)
    assert_upgraded(postgres_url)
    assert sql(path, "PRAGMA user_version") == [(1,)]


async def test_a_restore_upgrades_its_destination_only_if_it_goes_ahead(
    old, old_backup, release, steps_taken, assert_upgraded
):
    release(*STEPS)
    with pytest.raises(StoreError, match="already holds"):
        await restore(old_backup, old)
    assert steps_taken(old) == 0
    await restore(old_backup, old, replace=True)
    assert_upgraded(old)


async def test_a_backup_upgrades_nothing_so_the_old_release_can_restore_it(
    old, tmp_path, release, steps_taken
):
    release(*STEPS)
    rooms = await back_up(old, tmp_path / "monday")
    assert steps_taken(old) == steps_taken(tmp_path / "monday") == 0
    release()
    assert await restore(tmp_path / "monday", tmp_path / "again") == rooms > 0


async def test_a_backup_holds_and_seals_what_steps_added(old, tmp_path, release, assert_upgraded):
    release(*STEPS)
    await (await open_store(old)).close()
    await back_up(old, backup := tmp_path / "monday")
    await restore(backup, old, replace=True)
    assert_upgraded(old)
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("UPDATE stars SET n = 0")
    with pytest.raises(StoreError, match="is damaged"):
        await restore(backup, old, replace=True)


async def test_an_older_release_refuses_what_a_newer_one_wrote(old, tmp_path, release):
    release(*STEPS)
    await (await open_store(old)).close()
    await back_up(old, tmp_path / "monday")
    release(ADD_TABLE)
    for attempt in (
        lambda: open_store(old),
        lambda: open_store(old, beside_server=True),
        lambda: back_up(old, tmp_path / "tuesday"),
        lambda: restore(tmp_path / "monday", tmp_path / "again"),
    ):
        with pytest.raises(StoreError, match="Upgrade Wordmeadow"):
            await attempt()


async def test_a_command_beside_a_server_saves_only_over_the_version_that_it_loaded(empty):
    async with opened(empty) as server, opened(empty, beside_server=True) as command:
        await server.save(write())
        assert await command.save(write(version=(await command.load("a")).version, snapshot=b"unlocked"))
        assert not await server.save(write(version=1))
        assert (await server.load("a")).snapshot == b"unlocked"
        assert await server.save(write(version=2))
        assert not await command.save(write(version=2))


async def test_a_command_beside_a_server_creates_nothing(empty, tmp_path):
    for _ in range(2):
        with pytest.raises(StoreError, match=r"There is no file|holds no Wordmeadow data"):
            await open_store(empty, beside_server=True)
    assert list(tmp_path.iterdir()) == []


async def test_a_command_beside_a_server_upgrades_nothing(old, release, steps_taken):
    release(*STEPS)
    with pytest.raises(StoreError, match="which upgrades it"):
        await open_store(old, beside_server=True)
    assert steps_taken(old) == 0
