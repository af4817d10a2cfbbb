"""Who may hold a socket open, to a room or to an event."""

from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

from starlette.requests import HTTPConnection

from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.hub import Hub
from wordmeadow.server.identity import address_of, device_if_any
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.socket.handshake import accept
from wordmeadow.server.websocket import WebSocket
from wordmeadow.storage.store import StoreError

Talk = Callable[[Connection, dict[str, str]], Awaitable[None]]
"""It is given the parameters of the socket's path and query."""


class Admission:
    """Counts the sockets of the whole node, and of each address."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._by_address = Counter[str]()

    def to(self, talk: Talk) -> Callable[[HTTPConnection], Awaitable[None]]:
        """An endpoint that hands the sockets which it admits to `talk`."""

        async def endpoint(request: HTTPConnection) -> None:
            device, parameters = device_if_any(request), {**request.query_params, **request.path_params}
            accept(request, partial(self._serve, talk, parameters, device, address_of(request)))

        return endpoint

    async def _serve(
        self, talk: Talk, parameters: dict[str, str], device: str, address: str, socket: WebSocket
    ) -> None:
        connection, limits = Connection(device, address, socket), self._hub.config.limits
        self._hub.metrics.connections += 1
        self._by_address[address] += 1
        try:
            require(self._hub.metrics.connections <= limits.connections, "server_full")
            require(self._by_address[address] <= limits.connections_per_address, "too_many_connections")
            require(device, "no_cookie")
            await talk(connection, parameters)
        except (Refusal, StoreError) as error:
            connection.close(error if isinstance(error, Refusal) else Refusal("store_down"))
        finally:
            self._hub.metrics.connections -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
