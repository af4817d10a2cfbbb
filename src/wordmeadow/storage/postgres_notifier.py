"""How nodes tell each other of saves and hints, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import json
import logging
import secrets
from collections import deque
from contextlib import suppress
from itertools import count

from wordmeadow.storage.postgres_database import NODES_LOCK, TIMEOUT, Connection, connected
from wordmeadow.storage.store import Listener, StoreError

SAVES = "wordmeadow_saves"
HINTS = "wordmeadow_hints"

_LARGEST_PAYLOAD = 7999  # PostgreSQL's limit
_HEARTBEAT = 5.0
_FIRST_RETRY, _SLOWEST_RETRY = 0.05, 1.0

_log = logging.getLogger(__name__)


class Notifier:
    """One connection that hears other nodes and carries this node's hints. It mends itself."""

    def __init__(self, url: str) -> None:
        self.listener: Listener | None = None
        self._url = url
        self._node = secrets.token_hex(6)
        self._hints: deque[str] = deque(maxlen=1000)
        # PostgreSQL folds equal payloads that are sent together, so each hint is numbered.
        self._numbers = count()
        self._woken = asyncio.Event()
        self._first_connection = asyncio.get_running_loop().create_future()
        self._up = False
        self._task = asyncio.create_task(self._keep_connected())

    async def ready(self) -> None:
        await self._first_connection

    def payload_of_save(self, room: str, version: int) -> str:
        """The payload that announces a save. It names this node only so that this node can ignore it."""
        return f"{self._node} {version} {room}"

    def publish(self, room: str, hint: bytes) -> None:
        with suppress(UnicodeError):
            payload = json.dumps([self._node, next(self._numbers), room, hint.decode()], ensure_ascii=False)
            if self._up and len(payload.encode()) <= _LARGEST_PAYLOAD:
                self._hints.append(payload)
                self._woken.set()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _keep_connected(self) -> None:
        pause = _FIRST_RETRY
        while True:
            try:
                async with connected(self._url) as connection:
                    await self._subscribe(connection)
                    pause = _FIRST_RETRY
                    await self._send_hints(connection)
            except StoreError as error:
                if not self._first_connection.done():
                    self._first_connection.set_exception(error)
                    return
                if self._up:
                    _log.warning("%s", error)
            self._up = False
            self._hints.clear()
            await asyncio.sleep(pause)
            pause = min(pause * 2, _SLOWEST_RETRY)

    async def _subscribe(self, connection: Connection) -> None:
        connection.add_termination_listener(lambda _: self._woken.set())
        async with asyncio.timeout(TIMEOUT):
            await connection.execute("SELECT pg_advisory_lock_shared($1)", NODES_LOCK)
            await connection.execute("SET synchronous_commit = off")  # Hints need not reach the disk.
            await connection.add_listener(SAVES, self._hear_save)
            await connection.add_listener(HINTS, self._hear_hint)
        self._up = True
        if not self._first_connection.done():
            self._first_connection.set_result(None)
        elif self.listener:
            asyncio.get_running_loop().call_soon(self.listener.news_missed)

    async def _send_hints(self, connection: Connection) -> None:
        """Run until the connection fails. Sending no hints now and then shows up one that died silently."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_HEARTBEAT):
                    await self._woken.wait()
            self._woken.clear()
            hints = list(self._hints)
            self._hints.clear()
            async with asyncio.timeout(TIMEOUT):
                await connection.execute("SELECT pg_notify($1, h) FROM unnest($2::text[]) h", HINTS, hints)

    def _hear_save(self, _connection: object, _process: int, _channel: str, payload: object) -> None:
        node, version, room = str(payload).split(" ", 2)
        if self.listener and node != self._node:
            self.listener.room_changed(room, int(version))

    def _hear_hint(self, _connection: object, _process: int, _channel: str, payload: object) -> None:
        node, _, room, hint = json.loads(str(payload))
        if self.listener and node != self._node:
            self.listener.hint_arrived(room, hint.encode())
