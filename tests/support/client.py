"""A device that speaks the wire protocol over a real socket."""

import asyncio
import json
import secrets
import ssl

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 30
# Loading the usual certificates would take longer than a request.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Refused(Exception):
    def __init__(self, problem):
        super().__init__(problem["reason"])
        self.reason, self.details = problem["reason"], problem["details"]


class Client:
    """`view` holds the latest of each part, and `frames` everything that came."""

    def __init__(self, url, cookie=None, address=None):
        self.url, self.cookie = url, cookie
        self.address = address
        """Where it seems to be, to a server that trusts loopback as its proxy."""
        self.room = self.socket = self._reader = None
        self.view, self.frames, self.lines, self.hints, self.answers = {}, [], [], [], {}
        self._news = asyncio.Event()

    async def request(self, method, path, **options):
        headers = self._headers() | options.pop("headers", {})
        async with httpx.AsyncClient(timeout=PATIENCE, trust_env=False, verify=_NO_CERTIFICATES) as http:
            return await http.request(method, self.url + path, headers=headers, **options)

    async def call(self, method, path, **options):
        if self.cookie is None:
            self.cookie = (await self.request("GET", "api/hello")).cookies["wordmeadow"]
        response = await self.request(method, path, **options)
        if response.is_error:
            raise Refused(response.json())
        return response.json() if response.content else None

    async def create(self, name=None, **options):
        return await self.enter(
            (await self.call("POST", "api/rooms", json={"name": name, **options}))["room"]
        )

    async def enter(self, room=None, look=None, *, under="rooms"):
        """Open the socket, or open it again."""
        await self.close()
        if self.cookie is None:
            await self.call("GET", "api/hello")
        self.room, self.view = room or self.room, {}
        address = f"ws{self.url[4:]}api/{under}/{self.room}/socket" + (f"?look={look}" if look else "")
        self.socket = await connect(address, additional_headers=self._headers(), proxy=None)
        self._reader = asyncio.create_task(self._read())
        await self.until(lambda: self.view)
        if "closed" in self.view:
            raise Refused(self.view["closed"])
        return self

    async def join(self, room, name):
        await self.enter(room)
        await self.act("join", name=name)
        return self

    def envelope(self, kind, *, seat=None, **fields):
        game = self.game or {}
        return {
            "type": "act",
            "id": secrets.token_hex(6),
            "seat": seat,
            "game": self.view.get("room", {}).get("game"),
            "turn": game.get("turn"),
            "action": {"type": kind, **fields},
        }

    async def act(self, kind, **fields):
        """Catch up, act, and raise `Refused` if the room says no."""
        await self.sync()
        answer = await self.ask(self.envelope(kind, **fields))
        if "refusal" in answer:
            raise Refused(answer["refusal"])

    async def ask(self, message):
        self.answers.pop(message["id"], None)
        await self.send(message)
        return await self.until(lambda: self.answers.get(message["id"]))

    async def send(self, message):
        await self.socket.send(json.dumps(message))

    async def sync(self):
        """Wait until everything that the server has sent so far has been read."""
        self.view.pop("now", None)
        await self.send({"type": "ping"})
        await self.until(lambda: "now" in self.view)
        return self

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (met := condition()):
                if self._reader.done():
                    raise ConnectionError("The socket closed")
                self._news.clear()
                await self._news.wait()
        return met

    async def close(self):
        if self.socket:
            await self.socket.close()
            await self._reader
            self.socket = None

    @property
    def seat(self):
        return self.view["you"]["own"]

    @property
    def game(self):
        """The part that holds the game on the table, of whatever kind."""
        table = self.view.get("table")
        return table and self.view[table["kind"]]

    def __getitem__(self, part):
        return self.view[part]

    def _headers(self):
        headers = {"cookie": self.cookie and f"wordmeadow={self.cookie}", "x-forwarded-for": self.address}
        return {name: value for name, value in headers.items() if value}

    async def _read(self):
        try:
            async for text in self.socket:
                self.frames.append(text)
                frame = json.loads(text)
                self.lines += frame.pop("lines", [])
                self.hints += frame.pop("hints", [])
                if answer := frame.pop("answer", None):
                    self.answers[answer["id"]] = answer
                self.view |= frame
                self._news.set()
        except ConnectionClosed:
            pass
        finally:
            self._news.set()
