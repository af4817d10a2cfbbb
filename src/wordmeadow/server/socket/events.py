"""An event's socket. The client only listens, and anything that it sends counts as a ping."""

from time import time

from starlette.websockets import WebSocket

from wordmeadow.server.events.registry import Events
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.ops.limits import Allowance, Limits
from wordmeadow.server.protocol import frame, part


async def follow_event(events: Events, limits: Limits, socket: WebSocket, connection: Connection) -> None:
    pings = Allowance(limits.messages)
    async with events.visit(socket.path_params["event"]) as live:
        live.tell()
        live.audience.greet(connection, part("now", time()))
        try:
            live.note_presence()
            while (await socket.receive())["type"] == "websocket.receive":
                pings.spend()
                connection.send(frame(part("now", time())))
        finally:
            live.audience.connections.pop(connection, None)
