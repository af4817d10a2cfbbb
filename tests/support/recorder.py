"""A connection with no socket. Making one needs a running event loop."""

import json

from wordmeadow.server.live.audience import Audience
from wordmeadow.server.live.connection import Connection


class Recorder(Connection):
    """Keeps what would go down the socket."""

    def __init__(self, device, look):
        super().__init__(device, None)
        self.chosen, self.frames = look, []

    def send(self, text):
        self.frames.append(text)


def greeting(room, device, look=None):
    """The first frame that a device is sent."""
    connection = Recorder(device, look)
    Audience(room, ()).greet(connection)
    return json.loads(connection.frames[0])
