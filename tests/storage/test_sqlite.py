import asyncio
import os
import resource
import shutil
import sqlite3
import stat
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from tests.storage.helpers import expire, opened, write
from wordmeadow.storage.opening import open_store
from wordmeadow.storage.store import StoreError
from wordmeadow.text import catalogue

# Saves one move for each line that it reads, and reports how that went.
PLAYER = """
import asyncio, pathlib, sys
from wordmeadow.storage.opening import open_store
from wordmeadow.storage.store import StoreError, Write

async def play():
    store, version = await open_store(pathlib.Path(sys.argv[1])), 0
    for line in sys.stdin:
        try:
            version += await store.save(Write("a", version, line.encode() * 1000, 0, 1))
            print(version, flush=True)
        except StoreError as error:
            print(error, flush=True)
asyncio.run(play())
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "rooms.sqlite3"


@pytest.fixture
def player(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PLAYER, path], **pipes) as process:
        yield process
        process.kill()


def play(player, move):
    print(move, file=player.stdin, flush=True)
    return player.stdout.readline().strip()


async def test_the_folder_and_its_files_are_private(path):
    async with opened(path) as store:
        await store.save(write())
        assert stat.S_IMODE(path.parent.stat().st_mode) == 0o700
        assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


async def test_a_second_server_is_refused_until_the_first_is_killed_and_nothing_is_lost(path, player):
    assert [play(player, move) for move in "xyz"] == ["1", "2", "3"]
    with pytest.raises(StoreError, match="Another Wordmeadow server"):
        await open_store(path)
    player.kill()
    player.wait()
    async with opened(path) as store:
        assert (await store.load("a")).snapshot == b"z\n" * 1000


def test_a_disk_that_takes_no_more_refuses_moves_until_it_is_mended(player):
    assert play(player, "x") == "1"
    process = psutil.Process(player.pid)
    limits = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    assert all("disk" in play(player, move) for move in "yz")
    process.rlimit(resource.RLIMIT_FSIZE, limits)
    assert play(player, "y") == "2"


async def test_a_plain_move_writes_one_page(path):
    async with opened(path) as store:
        await store.save(write(snapshot=bytes(5000)))
        log = path.with_name(f"{path.name}-wal")
        before = log.stat().st_size
        await store.save(write(version=1, snapshot=b"x" * 5100, saved_at=20, expires_at=200))
        assert (log.stat().st_size - before) // 8192 == 1


async def test_saves_that_queue_up_share_a_commit(path):
    async with opened(path) as store:
        await asyncio.gather(*(store.save(write(str(room))) for room in range(50)))
        log = path.with_name(f"{path.name}-wal")
        before = log.stat().st_size
        with closing(sqlite3.connect(path)) as obstacle:
            obstacle.execute("BEGIN IMMEDIATE")
            saves = asyncio.gather(*(store.save(write(str(room), 1)) for room in range(50)))
            await asyncio.sleep(0)
        assert all(await saves)
        assert (log.stat().st_size - before) // 8192 <= 2


@pytest.mark.parametrize("how", ["delete", "expire"])
async def test_no_byte_of_a_deleted_room_stays_in_any_file(path, how):
    def traces():
        return sum(file.read_bytes().count(b"SECRET") for file in path.parent.iterdir())

    async with opened(path) as store:
        await store.save(write("b", expires_at=999))
        for version, size in enumerate([5000, 10, 900]):
            await store.save(write("a", version, b"SECRET" * size, entries=[("chat", b"SECRET")]))
        await store.put_note("a", "seat", b"SECRET")
        assert traces()
        await (store.delete("a") if how == "delete" else expire(store, 100))
        assert not traces()


async def test_a_newer_schema_is_refused_by_name(path):
    await (await open_store(path)).close()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(StoreError, match="schema version 99"):
        await open_store(path)


@pytest.mark.parametrize("left", [b"", b"\n"])
async def test_an_emptied_file_is_refused_with_its_log_untouched_until_it_is_deleted(path, player, left):
    assert play(player, "x") == "1"
    player.kill()
    player.wait()
    path.write_bytes(left)
    log = path.with_name(f"{path.name}-wal").read_bytes()
    for beside_server in (False, True):
        with pytest.raises(StoreError, match=r"rooms\.sqlite3 is empty.*Restore a backup"):
            await open_store(path, beside_server=beside_server)
    assert (path.read_bytes(), path.with_name(f"{path.name}-wal").read_bytes()) == (left, log)
    path.unlink()
    async with opened(path) as store:
        assert await store.count_rooms() == 0


async def test_a_first_start_that_fails_leaves_no_empty_file(path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with pytest.raises(StoreError, match="disk"):
            await open_store(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    async with opened(path) as store:
        assert await store.save(write())


async def test_a_ping_fails_with_no_free_space_even_if_its_own_write_fits(path, monkeypatch):
    async with opened(path) as store:
        await store.ping()
        full = shutil.disk_usage(path)._replace(free=4096)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
        with pytest.raises(StoreError, match="is full"):
            await store.ping()


async def test_other_files_are_refused_and_left_as_they_are(tmp_path):
    (tmp_path / "letter").write_text("Dear diary, " * 100)
    with closing(sqlite3.connect(tmp_path / "accounts")) as db:
        db.execute("CREATE TABLE accounts (name)")
    for path in (tmp_path / "letter", tmp_path / "accounts"):
        before = path.read_bytes()
        with pytest.raises(StoreError, match="is not a Wordmeadow database"):
            await open_store(path)
        assert path.read_bytes() == before
    with pytest.raises(StoreError, match=r"Cannot use .*letter"):
        await open_store(tmp_path / "letter" / "rooms.sqlite3")


async def test_a_read_only_file_is_refused_at_the_start_until_it_is_mended():
    catalogue()  # Read these while we still may.
    await asyncio.to_thread(int)
    user = os.geteuid()
    os.seteuid(user or 65534)  # Root ignores permissions.
    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "rooms.sqlite3"
            await (await open_store(path)).close()
            path.chmod(0o400)
            with pytest.raises(StoreError, match="readonly"):
                await open_store(path)
            for file in path.parent.iterdir():
                file.chmod(0o600)
            async with opened(path) as store:
                assert await store.save(write())
    finally:
        os.seteuid(user)
