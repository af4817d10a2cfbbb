"""A connection with no socket."""

import json

from wordmeadow.server.live.audience import Audience
from wordmeadow.server.live.connection import Connection


class Recorder(Connection):
    """Keeps what would go down the socket."""

    def __init__(self, device, look):
        self.sender, self.device, self.chosen, self.frames = device, device, look, []
        self.seat, self.member, self.own_part = None, False, ""

    def send(self, text):
        self.frames.append(text)


def greeting(room, device, look=None):
    """The first frame that a device is sent."""
    connection = Recorder(device, look)
    Audience(room, ()).greet(connection)
    return json.loads(connection.frames[0])
