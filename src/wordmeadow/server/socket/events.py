"""An event's socket. The client only listens, and anything that it sends counts as a ping."""

from time import time

from wordmeadow.server.events.registry import Events
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.ops.limits import Allowance, Limits
from wordmeadow.server.protocol import frame, part


async def follow_event(
    events: Events, limits: Limits, connection: Connection, parameters: dict[str, str]
) -> None:
    pings = Allowance(limits.messages)
    async with events.visit(parameters["event"]) as live:
        live.tell()
        live.audience.greet(connection, part("now", time()))
        try:
            live.note_presence()
            while await connection.socket.receive() is not None:
                pings.spend()
                connection.send(frame(part("now", time())))
        finally:
            live.audience.connections.pop(connection, None)
