"""Who may hold a socket open, to a room or to an event."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

from starlette.websockets import WebSocket

from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.hub import Hub
from wordmeadow.server.identity import address_of, device_of
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.socket.transport import transport_of
from wordmeadow.storage.store import StoreError

Talk = Callable[[WebSocket, Connection], Awaitable[None]]


class Admission:
    """Counts the sockets of the whole node, and of each address."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._by_address = Counter[str]()

    def to(self, talk: Talk) -> Callable[[WebSocket], Awaitable[None]]:
        """An endpoint that hands the sockets which it admits to `talk`."""
        return partial(self._serve, talk)

    async def _serve(self, talk: Talk, socket: WebSocket) -> None:
        await socket.accept()
        address, limits = address_of(socket), self._hub.config.limits
        connection = Connection("", address, socket.send, transport_of(socket))
        self._hub.metrics.connections += 1
        self._by_address[address] += 1
        try:
            require(self._hub.metrics.connections <= limits.connections, "server_full")
            require(self._by_address[address] <= limits.connections_per_address, "too_many_connections")
            connection.sender = connection.device = device_of(socket)
            await talk(socket, connection)
        except (Refusal, StoreError) as error:
            connection.close(error if isinstance(error, Refusal) else Refusal("store_down"))
            await connection.flushed()
        except asyncio.CancelledError:
            # The connection dropped a client that would not read, or the server is ending.
            pass
        finally:
            connection.forget()
            self._hub.metrics.connections -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
