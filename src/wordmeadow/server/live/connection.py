"""One socket, looking on at one room."""

from wordmeadow.rooms.people.secrecy import looking_as
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.protocol import frame, part
from wordmeadow.server.websocket import WebSocket

_CLOSED_FOR_GOOD = 4000


class Connection:
    __slots__ = ("address", "chosen", "device", "member", "own_part", "seat", "sender", "socket")

    def __init__(self, device: str, address: str, socket: WebSocket) -> None:
        self.address, self.socket = address, socket
        self.sender = self.device = device
        """The device at the other end, and the member that the room takes it for."""
        self.chosen: str | None = None
        """The seat that the client asked to look on as, "table", or None to leave it to the room."""
        self.seat: str | None = None
        self.member = False
        self.own_part = ""
        """The `you` or `door` that was sent last."""

    def looking_at(self, room: Room) -> str | None:
        return looking_as(room, self.device, self.chosen)

    def send(self, text: str) -> None:
        self.socket.send(text)

    def close(self, refusal: Refusal) -> None:
        self.send(frame(part("closed", refusal.why)))
        self.socket.close(_CLOSED_FOR_GOOD)
