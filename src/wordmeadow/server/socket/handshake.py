"""Opening a WebSocket. The application decides on it as on any request, and is then out of the way."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

from starlette.requests import HTTPConnection
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from wordmeadow.server.websocket import WebSocket

log = logging.getLogger(__name__)

Handler = Callable[[WebSocket], Coroutine[None, None, None]]


def accept(request: HTTPConnection, handler: Handler) -> None:
    """For an endpoint: have the socket opened, and handed to `handler`. Without this, it is forbidden."""
    request.scope["state"]["handler"] = handler


class Handshake(asyncio.Protocol):
    """uvicorn makes one for each request to upgrade, and passes it the whole request at once."""

    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]) -> None:
        self._app, self._server = config.loaded_app, server_state
        self._protocol = ServerProtocol()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._transport.pause_reading()
        self._protocol.receive_data(data)
        match self._protocol.events_received():
            case [Request() as request]:
                self._spawn(self._answer(request))
            case _:
                self._transport.write(self._refusal(HTTPStatus.BAD_REQUEST).serialize())
                self._transport.close()

    async def _answer(self, request: Request) -> None:
        response, state = self._protocol.accept(request), dict[str, Handler]()
        try:
            await self._app(self._scope(request, state), _unheard, _unheard)
        except Exception:
            log.exception("A socket could not be opened")
        handler = state.pop("handler", None)
        if self._transport.is_closing():
            return
        self._transport.write((response if handler else self._refusal(HTTPStatus.FORBIDDEN)).serialize())
        if handler and response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            # uvicorn shuts each of these down when it ends.
            connections = cast(set[WebSocket], self._server.connections)
            connections.add(socket := WebSocket(self._transport, connections.discard))
            self._spawn(_handle(handler, socket))
        else:
            self._transport.close()

    def _scope(self, request: Request, state: dict[str, Handler]) -> dict[str, object]:
        path, _, query = request.path.partition("?")
        headers = request.headers.raw_items()
        return {
            "type": "websocket",
            "scheme": "ws",
            "client": (self._transport.get_extra_info("peername") or ("", 0))[:2],
            "path": unquote(path),
            "query_string": query.encode("ascii", "replace"),
            "headers": [(name.lower().encode(), value.encode("ascii", "replace")) for name, value in headers],
            "state": state,
        }

    def _refusal(self, status: HTTPStatus) -> Response:
        return self._protocol.reject(status, "")

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        """uvicorn waits for these when it ends."""
        self._server.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._server.tasks.discard)


async def _handle(handler: Handler, socket: WebSocket) -> None:
    try:
        await handler(socket)
    except Exception:
        log.exception("A socket failed")
    finally:
        # It is still open only if the handler broke off.
        socket.close(CloseCode.INTERNAL_ERROR)


async def _unheard(*_: object) -> None:
    """The application's only answer is whether it calls `accept`."""
