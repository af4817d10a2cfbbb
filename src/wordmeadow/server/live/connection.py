"""One socket, looking on at one room."""

import asyncio
from contextlib import suppress
from functools import lru_cache

from starlette.types import Send
from starlette.websockets import WebSocketDisconnect
from websockets.frames import Frame, Opcode

from wordmeadow.rooms.people.secrecy import looking_as
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.protocol import frame, part

_LONGEST_BACKLOG = 1_000_000
"""In bytes."""
_CLOSED_FOR_GOOD = 4000
_CLOSED = (WebSocketDisconnect, OSError, RuntimeError)
"""What sending on a closed socket raises. Its handler hears of the closing by itself."""


class Connection:
    """Sending never waits, so a client that does not read holds nobody up: it is dropped."""

    __slots__ = (
        "_closing",
        "_handler",
        "_send",
        "_transport",
        "address",
        "chosen",
        "device",
        "member",
        "own_part",
        "seat",
        "sender",
    )

    def __init__(self, device: str, address: str, send: Send, transport: asyncio.WriteTransport) -> None:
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
        self._transport: asyncio.WriteTransport | None = transport
        """None once nothing more is to be sent."""
        self._closing: asyncio.Task[None] | None = None
        self._handler = asyncio.current_task()

    def looking_at(self, room: Room) -> str | None:
        return looking_as(room, self.device, self.chosen)

    def send(self, text: str) -> None:
        transport = self._transport
        if transport is None or transport.is_closing():
            return
        if transport.get_write_buffer_size() < _LONGEST_BACKLOG:
            transport.write(_framed(text))
        else:
            self.drop()

    def close(self, refusal: Refusal) -> None:
        self.send(frame(part("closed", refusal.why)))
        if self._transport:
            self._transport, self._closing = None, asyncio.create_task(self._close())

    async def flushed(self) -> None:
        if self._closing:
            await self._closing

    def forget(self) -> None:
        self._transport = None
        if self._closing:
            self._closing.cancel()

    def drop(self) -> None:
        self._transport = None
        if self._handler:
            self._handler.cancel()
            self._handler = None

    async def _close(self) -> None:
        with suppress(*_CLOSED):
            await self._send({"type": "websocket.close", "code": _CLOSED_FOR_GOOD})


@lru_cache(maxsize=2)
def _framed(text: str) -> bytes:
    """Cached, since a room's viewers are mostly sent the same, apart from whoever moved."""
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
