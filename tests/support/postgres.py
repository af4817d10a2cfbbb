"""A throw-away PostgreSQL server on loopback."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import asyncpg

from tools.system_packages import postgres_programs

PASSWORD = "s3cret-hedgerow"


def unprivileged():
    """Options for `subprocess` that shed root's rights: initdb refuses root, and root ignores permissions."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        return {"user": 65534, "group": 65534, "extra_groups": []}
    return {}


class Postgres:
    """Use it as a context manager. A test that stops the server must start it again."""

    def __init__(self, *, fsync=False):
        """Tests crash the server, never the machine, so only a benchmark needs `fsync`."""
        self._fsync = fsync
        self._programs = postgres_programs()
        assert self._programs, "PostgreSQL is not installed: run `python3 run.py test`"
        self._numbers = count()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="wordmeadow-postgres-"))
        self._data = self._folder / "data"
        (self._folder / "password").write_text(PASSWORD)
        if owner := unprivileged():
            for path in (self._folder, self._folder / "password"):
                os.chown(path, owner["user"], owner["group"])
        options = "--username=meadow --pwfile=password --auth=password --encoding=UTF8 --no-locale --no-sync"
        self._run("initdb", *options.split())
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n"
                f"fsync = {self._fsync}\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        if self.running:
            self.stop("immediate")
        shutil.rmtree(self._folder)

    @property
    def running(self):
        return (self._data / "postmaster.pid").exists()

    @property
    def pid(self):
        return int((self._data / "postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=server.log")

    def stop(self, mode="fast"):
        """Stop in good order, or with mode "immediate" as if the server had crashed."""
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def url(self, database):
        return f"postgresql://meadow:{PASSWORD}@127.0.0.1:{self.port}/{database}?sslmode=disable"

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"test_{next(self._numbers)}"
        self.sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def drop_databases(self):
        """Drop every test database. Deleting their files is far quicker before they have reached the disk."""
        admin = self.url("postgres")
        for (name,) in self.sql(admin, "SELECT datname FROM pg_database WHERE datname LIKE 'test%'"):
            self.sql(admin, f"DROP DATABASE {name} WITH (FORCE)")

    def sql(self, url, statement):
        """Run one statement and return its rows, whether or not the caller has an event loop."""

        async def run():
            connection = await asyncpg.connect(url)
            try:
                return [tuple(row) for row in await connection.fetch(statement)]
            finally:
                await connection.close()

        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, run()).result()

    def _run(self, program, *arguments):
        # A file rather than a pipe, which the server would hold open on Windows.
        with tempfile.TemporaryFile() as output:
            status = subprocess.call(
                [self._programs / program, *arguments, "-D", self._data],
                cwd=self._folder,
                stdout=output,
                stderr=output,
                **unprivileged(),
            )
            output.seek(0)
            assert status == 0, output.read().decode(errors="replace")
