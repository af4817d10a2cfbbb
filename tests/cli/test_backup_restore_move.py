import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.storage.helpers import expire, opened, write
from wordmeadow.cli.database import location
from wordmeadow.storage.store import Stored, StoreError
from wordmeadow.storage.transfer import back_up, move, restore

STORES = ["sqlite", "postgres"]


@pytest.fixture
def place(request, tmp_path_factory):
    """Gives a new SQLite location each time, or this test's PostgreSQL database."""

    def new(kind):
        if kind == "sqlite":
            return location(tmp_path_factory.mktemp("data"), None)
        return request.getfixturevalue("postgres_url")

    return new


@pytest.fixture
async def backup(place, tmp_path):
    await back_up(await filled(place("sqlite")), tmp_path / "backup")
    return tmp_path / "backup"


async def filled(database):
    async with opened(database) as store:
        await store.put_blob("list", b"words", 1)
        await store.save(write(entries=[("chat", b"1"), ("chat", b"2")], joined=["phone"], keeps=["list"]))
        await store.put_note("a", "seat", b"note")
        await store.lease_code("FERN", "a", 0, 100)
    return database


async def assert_filled(database):
    async with opened(database) as store:
        assert [await expire(store, 99), await store.count_rooms()] == [0, 1]
        assert await store.load("a") == Stored(1, b"snapshot")
        assert await store.entries("a", "chat") == [b"1", b"2"]
        assert [await store.rooms_of("phone", 5), await store.room_with_code("FERN", 99)] == [["a"], "a"]
        assert [await store.note("a", "seat"), await store.blob("list")] == [b"note", b"words"]


def wordmeadow(*arguments, **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("WORDMEADOW_")}
    command = [sys.executable, "-m", "wordmeadow", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env=environment | variables)
    return done.returncode, done.stdout, done.stderr


async def test_the_commands_carry_everything_to_postgres_and_back(place, tmp_path):
    first, url, last = await filled(place("sqlite")), place("postgres"), place("sqlite")
    file = tmp_path / "monday?.backup"
    assert wordmeadow("move", "--data", first.parent, "--to", url)[0] == 0
    assert wordmeadow("backup", file, WORDMEADOW_DATABASE=url) == (0, f"Backed up 1 room to {file}.\n", "")
    assert wordmeadow("restore", file, WORDMEADOW_DATA=str(last.parent))[0] == 0
    refusal = "wordmeadow: The destination already holds 1 room. Add --replace to overwrite it.\n"
    assert wordmeadow("restore", file, "--database", url) == (1, "", refusal)
    for database in (first, url, last):
        await assert_filled(database)
    assert [(each.name, each.stat().st_mode & 0o777) for each in tmp_path.iterdir()] == [(file.name, 0o600)]


@pytest.mark.parametrize("kind", STORES)
async def test_a_backup_during_play_shows_one_moment(place, tmp_path, kind):
    database, copy = place(kind), place("sqlite")
    async with opened(database) as store:
        await store.save(write(entries=[("moves", b"")]))
        copying = asyncio.create_task(asyncio.to_thread(asyncio.run, back_up(database, tmp_path / "backup")))
        version = 1
        while not copying.done():
            version += await store.save(write(version=version, entries=[("moves", b"")]))
    assert await copying == await restore(tmp_path / "backup", copy) == 1
    async with opened(copy) as store:
        assert (await store.load("a")).version == len(await store.entries("a", "moves"))


@pytest.mark.parametrize("kind", STORES)
async def test_a_restore_overwrites_only_when_told_to_and_never_under_a_server(place, backup, kind):
    database = place(kind)
    async with opened(database) as store:
        await store.save(write("newer"))
        with pytest.raises(StoreError, match="server is using"):
            await restore(backup, database, replace=True)
    with pytest.raises(StoreError, match="already holds 1 room"):
        await restore(backup, database)
    await restore(backup, database, replace=True)
    await assert_filled(database)


async def test_a_restore_can_replace_a_ruined_database(place, backup):
    database = place("sqlite")
    database.write_bytes(b"ruined" * 999)
    with pytest.raises(StoreError, match="--replace"):
        await restore(backup, database)
    await restore(backup, database, replace=True)
    await assert_filled(database)


async def test_a_damaged_or_foreign_backup_is_refused_and_changes_nothing(place, backup):
    database, good = await filled(place("sqlite")), backup.read_bytes()
    with closing(sqlite3.connect(backup)) as db:
        db.execute("PRAGMA application_id = 1")
    for content, cause in [
        (backup.read_bytes(), "not a Wordmeadow database"),
        (b"", "not a Wordmeadow database"),
        (b"A shopping list" * 99, "not a Wordmeadow database"),
        (good[: len(good) // 2], "damaged"),
        (good.replace(b"words", b"worms"), "damaged"),
    ]:
        backup.write_bytes(content)
        with pytest.raises(StoreError, match=cause):
            await restore(backup, database, replace=True)
    await assert_filled(database)


async def test_a_backup_names_a_damaged_source_and_keeps_the_earlier_backup(place, backup):
    database, earlier = await filled(place("sqlite")), backup.read_bytes()
    good, page = database.read_bytes(), 8192
    for content in [
        *(good[:at] + b"\xff" * page + good[at + page :] for at in range(page, len(good), page)),
        good[: len(good) // 2],
        good.replace(b"phone", b"ph\xffne", 1),
        good.replace(b"snapshot BLOB", b"snapshut BLOB"),
        good.replace(b"CREATE TABLE notes", b"CREATE \xffABLE notes"),
        b"",
    ]:
        database.write_bytes(content)
        with pytest.raises(StoreError) as refusal:
            await back_up(database, backup, replace=True)
        assert str(refusal.value).startswith(f"{database} is {'damaged' if content else 'empty'}")
    assert backup.read_bytes() == earlier
    await restore(backup, database)
    await assert_filled(database)


async def test_a_backup_destroys_nothing_and_invents_nothing(place, backup):
    database, other = await filled(place("sqlite")), await filled(place("sqlite"))
    with pytest.raises(StoreError, match="already exists"):
        await back_up(database, backup)
    with pytest.raises(StoreError, match="the database itself"):
        await back_up(database, database, replace=True)
    async with opened(other):
        with pytest.raises(StoreError, match="server is using"):
            await back_up(database, other, replace=True)
    for kind, cause in [("sqlite", "There is no file"), ("postgres", "no Wordmeadow data")]:
        with pytest.raises(StoreError, match=cause):
            await back_up(place(kind), backup, replace=True)
    assert await restore(backup, place("sqlite")) == await back_up(database, backup, replace=True) == 1


async def test_a_move_waits_for_the_server_to_stop(place):
    file = place("sqlite")
    async with opened(file):
        with pytest.raises(StoreError, match="server is using"):
            await move(file, place("postgres"))
