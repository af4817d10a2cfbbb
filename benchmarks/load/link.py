"""Talking to a server on loopback, as cheaply as possible: the load shares the machine with it."""

import asyncio
import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

HOST = "127.0.0.1"
PATIENCE = 60


class Failed(Exception):
    """The server did not do what was asked, so its figures would mean nothing."""


@dataclass(frozen=True, slots=True)
class Reply:
    body: bytes
    cookie: str

    def __getitem__(self, field: str) -> Any:
        return json.loads(self.body)[field]


async def request(port: int, method: str, path: str, body: object = None, cookie: str = "") -> Reply:
    """Bytes go as they are, and any other body as JSON."""

    def exchange() -> Reply:
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with closing(HTTPConnection(HOST, port, timeout=PATIENCE)) as http:
            http.request(method, path, data, {"content-type": "application/json", "cookie": cookie})
            response = http.getresponse()
            reply = Reply(response.read(), response.getheader("set-cookie", "").partition(";")[0])
        if response.status >= 400:
            raise Failed(f"{method} {path}: {response.status} {reply.body!r}")
        return reply

    return await asyncio.to_thread(exchange)


class Link(asyncio.Protocol):
    """A WebSocket that hands each message straight to `hear`."""

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self.hear = hear

    async def open(self, port: int, path: str, cookie: str = "") -> None:
        self._protocol = ClientProtocol(parse_uri(f"ws://{HOST}:{port}{path}"))
        self._transport, _ = await asyncio.get_running_loop().create_connection(lambda: self, HOST, port)
        handshake = self._protocol.connect()
        handshake.headers["Cookie"] = cookie
        self._protocol.send_request(handshake)
        self._flush()

    def send(self, text: bytes) -> None:
        self._protocol.send_text(text)
        self._flush()

    def hang_up(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self.hear(bytes(event.data))
        self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self._transport.write(data)
