"""An event's socket. The client only listens, and anything that it sends counts as a ping."""

from contextlib import suppress
from time import time

from starlette.websockets import WebSocket

from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.events.registry import Events
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.ops.limits import Allowance, Limits
from wordmeadow.server.protocol import frame, part
from wordmeadow.storage.store import StoreError


async def follow_event(events: Events, limits: Limits, socket: WebSocket, connection: Connection) -> None:
    pings = Allowance(limits.messages)
    async with events.visit(socket.path_params["event"]) as live:
        live.tell()
        live.audience.greet(connection, part("now", time()))
        try:
            # The event goes on without this while the store is down, and it is tried again.
            with suppress(Refusal, StoreError):
                await live.keep_watch()
            while (await socket.receive())["type"] == "websocket.receive":
                pings.spend()
                connection.send(frame(part("now", time())))
        finally:
            live.audience.connections.pop(connection, None)
