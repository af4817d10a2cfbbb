"""A socket's own transport, for sending.

Through ASGI each copy of a frame passes five layers and is framed anew, which in a full room costs more than
the move. Opening, receiving, pings and closing are still uvicorn's.
"""

from asyncio import BaseTransport, WriteTransport

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class SocketProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, "transport": transport}


def transport_of(socket: WebSocket) -> WriteTransport:
    transport: WriteTransport = socket.scope["state"]["transport"]
    return transport
