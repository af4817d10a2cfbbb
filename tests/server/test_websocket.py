"""The socket under a room's conversation: here it echoes, on a server that has nothing else."""

import asyncio
import socket

import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.jobs import eventually
from wordmeadow.server import websocket
from wordmeadow.server.ops.limits import LONGEST_MESSAGE
from wordmeadow.server.socket.handshake import Handshake, accept


async def echo(opened):
    while (message := await opened.receive()) is not None:
        if message == "close":
            opened.send("goodbye")
            opened.close(4000)
        elif message == "fail":
            raise ValueError(message)
        else:
            opened.send(repr(message))


async def endpoint(request):
    accept(request, echo)


class Site(uvicorn.Server):
    def __init__(self, listener):
        app = Starlette(routes=[WebSocketRoute("/echo", endpoint)])
        super().__init__(uvicorn.Config(app, ws=Handshake, lifespan="off", log_config=None))
        self.address = listener.getsockname()

    def connect(self, path="/echo"):
        return connect(f"ws://127.0.0.1:{self.address[1]}{path}", ping_interval=None, proxy=None)

    async def emptied(self):
        await eventually(lambda: not self.server_state.connections and not self.server_state.tasks)


@pytest.fixture
async def site():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task((site := Site(listener)).serve([listener]))
        yield site
        site.should_exit = True
        await serving


async def closing_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        await client.recv()
    return closed.value.rcvd.code


async def test_a_message_arrives_whole_whatever_its_frames(site):
    async with site.connect() as client:
        await client.send([b"\xc5", b"", b"\x82ad"], text=True)
        await client.send([b"\xff", b"\x00"])
        await client.send("")
        assert [await client.recv() for _ in range(3)] == [repr("ład"), repr(b"\xff\x00"), repr("")]
        await (await client.ping())
    await site.emptied()


async def test_a_rush_of_messages_is_read_in_order(site):
    sent = [f"{number} {'x' * 500}" for number in range(1000)]
    async with site.connect() as client:
        for message in sent:
            await client.send(message)
        assert [await client.recv() for _ in sent] == [*map(repr, sent)]


@pytest.mark.parametrize(
    ("frames", "code"),
    [([b"\xff"], 1007), ([b"x" * LONGEST_MESSAGE, b"x"], 1009), ([b"fail"], 1011)],
    ids=["not text", "too long", "the server's fault"],
)
async def test_it_is_closed_with_the_code_that_names_the_cause(site, frames, code):
    async with site.connect() as client:
        await client.send(frames[0] if len(frames) == 1 else frames, text=True)
        assert await closing_code(client) == code
    await site.emptied()


async def test_what_was_sent_before_closing_arrives_and_nothing_more_is_read(site):
    async with site.connect() as client:
        await client.send("close")
        await client.send("more")
        assert (await client.recv(), await closing_code(client)) == ("goodbye", 4000)


@pytest.mark.parametrize("last_words", ["hello", "close"])
async def test_a_client_that_answers_no_ping_or_closing_is_dropped(site, monkeypatch, last_words):
    async with site.connect() as stays:
        monkeypatch.setattr(websocket, "PATIENCE", 0.05)
        async with site.connect() as asleep:
            asleep.transport.pause_reading()
            await asleep.send(last_words)
            await eventually(lambda: len(site.server_state.connections) == 1)
            asleep.transport.abort()
        await stays.send("here")
        assert await stays.recv() == repr("here")


async def test_a_silent_client_that_answers_pings_stays(site, monkeypatch):
    monkeypatch.setattr(websocket, "PATIENCE", 0.5)
    async with site.connect() as client:
        frames, process = [], client.process_event
        monkeypatch.setattr(client, "process_event", lambda frame: (frames.append(frame), process(frame)))
        await eventually(lambda: len(frames) >= 3)
        await client.send("here")
        assert await client.recv() == repr("here")


async def test_an_ending_server_says_that_it_will_be_back(site):
    async with site.connect() as client:
        site.should_exit = True
        assert await closing_code(client) == 1012


async def test_a_socket_that_no_endpoint_accepts_is_forbidden(site):
    with pytest.raises(InvalidStatus, match="403"):
        await site.connect("/elsewhere")


@pytest.mark.parametrize("more", [b"", b"Long: " + b"x" * 9000 + b"\r\n"], ids=["no key", "unreadable"])
async def test_a_faulty_handshake_is_a_bad_request(site, more):
    reader, writer = await asyncio.open_connection(*site.address)
    writer.write(
        b"GET /echo HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n%b\r\n" % more
    )
    assert (await reader.read()).startswith(b"HTTP/1.1 400")
    writer.close()
