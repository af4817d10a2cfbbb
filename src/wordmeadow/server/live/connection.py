"""One socket, looking on at one room."""

import asyncio
from collections.abc import Awaitable, Generator
from types import coroutine
from typing import Any

from starlette.types import Message, Send
from starlette.websockets import WebSocketDisconnect

from wordmeadow.rooms.people.secrecy import looking_as
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.protocol import frame, part

_LONGEST_BACKLOG = 256
_CLOSED_FOR_GOOD = 4000
_CLOSED = (WebSocketDisconnect, OSError, RuntimeError)
"""What sending on a closed socket raises. Its handler hears of the closing by itself."""


class Connection:
    """Sending never waits, so a client that does not read holds nobody up: it is dropped."""

    __slots__ = (
        "_backlog",
        "_handler",
        "_send",
        "_writer",
        "address",
        "chosen",
        "device",
        "member",
        "own_part",
        "seat",
        "sender",
    )

    def __init__(self, device: str, address: str, send: Send) -> None:
        self.address = address
        self.sender = self.device = device
        """The device at the other end, and the member that the room takes it for."""
        self.chosen: str | None = None
        """The seat that the client asked to look on as, "table", or None to leave it to the room."""
        self.seat: str | None = None
        self.member = False
        self.own_part = ""
        """The `you` or `door` that was sent last."""
        self._send = send
        self._backlog: list[str | None] = []
        self._writer: asyncio.Task[None] | None = None
        self._handler = asyncio.current_task()

    def looking_at(self, room: Room) -> str | None:
        return looking_as(room, self.device, self.chosen)

    def send(self, text: str | None) -> None:
        """Send a frame, or with None close the socket. Only a socket that is full needs a task."""
        if self._writer:
            if len(self._backlog) < _LONGEST_BACKLOG:
                self._backlog.append(text)
            else:
                self.drop()
            return
        sending = self._send(_message(text)).__await__()
        try:
            obstacle = next(sending)
        except (StopIteration, *_CLOSED):
            return
        self._writer = asyncio.create_task(self._write(_resumed(sending, obstacle)))

    def close(self, refusal: Refusal) -> None:
        self.send(frame(part("closed", refusal.why)))
        self.send(None)

    async def flushed(self) -> None:
        if self._writer:
            await self._writer

    def forget(self) -> None:
        if self._writer:
            self._writer.cancel()

    async def _write(self, held_up: Awaitable[None]) -> None:
        try:
            await held_up
            while self._backlog:
                await self._send(_message(self._backlog.pop(0)))
        except _CLOSED:
            return
        self._writer = None

    def drop(self) -> None:
        if self._handler:
            self._handler.cancel()
            self._handler = None


def _message(text: str | None) -> Message:
    if text is None:
        return {"type": "websocket.close", "code": _CLOSED_FOR_GOOD}
    return {"type": "websocket.send", "text": text}


@coroutine
def _resumed(sending: Generator[Any, Any, None], obstacle: object) -> Generator[Any, Any, None]:
    """Hand a task a send that has already begun, as `eager_start` does from Python 3.12."""
    yield obstacle
    yield from sending
