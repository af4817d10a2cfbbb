"""A slow network to a server on loopback: a TCP relay with a delay and a shared bandwidth each way."""

import asyncio
import re
from contextlib import suppress
from time import monotonic

_PACKET = 1460
_HEADERS = 40


class _Direction:
    """All connections take turns on it, a packet at a time."""

    def __init__(self, delay: float, bits_a_second: float) -> None:
        self._delay, self._rate = delay, bits_a_second / 8
        self._free_at = 0.0
        self.carried = 0

    async def relay(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, seen: list[str]
    ) -> None:
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def send() -> None:
            with suppress(ConnectionError):
                while packet := await reader.read(_PACKET):
                    seen.extend(path.decode() for path in re.findall(rb"^[A-Z]+ /(\S*) HTTP/", packet))
                    self.carried += len(packet)
                    self._free_at = max(self._free_at, monotonic()) + (len(packet) + _HEADERS) / self._rate
                    in_flight.put_nowait((self._free_at + self._delay, packet))
                    # Waking a little early keeps the network full.
                    await asyncio.sleep(self._free_at - monotonic() - 0.005)
            in_flight.put_nowait((0, b""))

        async def deliver() -> None:
            while (arrival := await in_flight.get())[1]:
                await asyncio.sleep(arrival[0] - monotonic())
                if not writer.is_closing():
                    writer.write(arrival[1])

        try:
            await asyncio.gather(send(), deliver())
        finally:
            writer.close()


class SlowNetwork:
    """Enter it with `async with`, then connect to its `port`. Without figures, it only counts."""

    def __init__(self, server_port: int, round_trip: float = 0, bits_a_second: float = float("inf")) -> None:
        self._server_port, self._round_trip = server_port, round_trip
        self._up, self._down = (_Direction(round_trip / 2, bits_a_second) for _ in range(2))
        self._connections: set[asyncio.Task[None]] = set()
        self.requests: list[str] = []
        """The path of each, a socket's included."""

    @property
    def downloaded(self) -> int:
        return self._down.carried

    def forget(self) -> None:
        self.requests.clear()
        self._down.carried = 0

    async def __aenter__(self) -> "SlowNetwork":
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.port: int = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._listener.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._connections.add(asyncio.create_task(self._connect(reader, writer)))

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            await asyncio.sleep(self._round_trip)  # TCP's handshake.
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            await asyncio.gather(
                self._up.relay(reader, to_server, self.requests), self._down.relay(from_server, writer, [])
            )
        finally:
            writer.close()
