"""An open WebSocket. The `websockets` library reads and writes its frames, with no ASGI in between.

Through ASGI each message passes a dozen layers, and their state takes more memory than the room does.
"""

import asyncio
from collections.abc import Callable
from functools import lru_cache

from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import SEND_EOF, Protocol, Side, State

from wordmeadow.server.ops.limits import LONGEST_MESSAGE

_LONGEST_BACKLOG = 1_000_000
"""In bytes."""
PATIENCE = 20
"""Seconds between pings, and for the client to answer one or a closing."""


class WebSocket(asyncio.Protocol):
    """Sending never waits, so a client that does not read holds nobody up: it is dropped."""

    def __init__(self, transport: asyncio.Transport, lost: Callable[["WebSocket"], None]) -> None:
        self._transport, self._lost = transport, lost
        self._protocol = Protocol(Side.SERVER, state=State.OPEN, max_size=LONGEST_MESSAGE)
        self._begun, self._is_text = bytearray(), True
        """A message may come in several frames."""
        self._inbox: list[str | bytes] = []
        self._arrival: asyncio.Future[None] | None = None
        self._heard = True
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._ping)
        transport.set_protocol(self)

    @property
    def is_open(self) -> bool:
        return self._protocol.state is State.OPEN and not self._transport.is_closing()

    async def receive(self) -> str | bytes | None:
        """The next message, or None once there will be no more."""
        while not self._inbox and self.is_open:
            self._transport.resume_reading()
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._inbox.pop(0) if self._inbox else None

    def send(self, text: str) -> None:
        if self.is_open:
            self._write(_framed(text))

    def close(self, code: int) -> None:
        """What was sent before still arrives. What the client has sent is not read."""
        self._inbox.clear()
        if self.is_open:
            self._protocol.send_close(code)
            self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(PATIENCE, self.drop)
            self._transport.resume_reading()
            self._flush()

    def drop(self) -> None:
        self._inbox.clear()
        self._transport.abort()

    def shutdown(self) -> None:
        """uvicorn calls this when the server is ending."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        self._heard, was_open = True, self.is_open
        self._protocol.receive_data(data)
        # Whoever sends faster than the room answers must wait.
        if self._inbox:
            self._transport.pause_reading()
        try:
            for frame in self._protocol.events_received():
                if was_open and isinstance(frame, Frame) and frame.opcode in DATA_OPCODES:
                    self._take(frame)
        except UnicodeDecodeError:
            self._protocol.fail(CloseCode.INVALID_DATA)
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._protocol.receive_eof()
        self._lost(self)
        self._wake()

    def _take(self, frame: Frame) -> None:
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._begun += frame.data
        if frame.fin:
            self._inbox.append(self._begun.decode() if self._is_text else bytes(self._begun))
            self._begun.clear()

    def _ping(self) -> None:
        if not self._heard:
            self.drop()
            return
        self._heard, self._timer = False, asyncio.get_running_loop().call_later(PATIENCE, self._ping)
        if self.is_open:
            self._protocol.send_ping(b"")
            self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data == SEND_EOF:
                self._transport.close()
            elif not self._transport.is_closing():
                self._write(data)
        self._wake()

    def _write(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() < _LONGEST_BACKLOG:
            self._transport.write(data)
        else:
            self.drop()

    def _wake(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)


@lru_cache(maxsize=2)
def _framed(text: str) -> bytes:
    """Cached, since a room's viewers are mostly sent the same, apart from whoever moved."""
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
