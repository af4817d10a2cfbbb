"""Wordmeadow under load: a real server, and tables of players on it."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from msgspec.json import decode, encode

from benchmarks.load.games import Move
from benchmarks.load.link import PATIENCE, Failed, Link, request
from benchmarks.load.table import PLAYERS, Table, names
from tests.support.server import Server

# The whole load comes from one address.
_LIMITS_LIFTED = ("--max-per-address", "20000")


@contextmanager
def data_folder() -> Iterator[Path]:
    """Beside the code, because the system's temporary folder may be in memory, where a flush is free."""
    parent = Path(__file__).parents[2] / ".run"
    parent.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="load-", dir=parent) as folder:
        yield Path(folder)


@contextmanager
def serving(*options: str, data: Path | None = None) -> Iterator[Server]:
    with data_folder() as empty, Server(data or empty, *_LIMITS_LIFTED, *options) as server:
        yield server


class Player:
    def __init__(self, port: int, cookie: str) -> None:
        self.port, self.cookie = port, cookie
        self.link = Link(self._hear)
        self.view: dict[str, Any] = {}
        self._news = asyncio.Event()

    @classmethod
    async def arrive(cls, port: int) -> Self:
        return cls(port, (await request(port, "GET", "/api/hello")).cookie)

    async def open_room(self, name: str | None) -> str:
        return str((await request(self.port, "POST", "/api/rooms", {"name": name}, self.cookie))["room"])

    async def enter(self, room: str) -> None:
        await self.link.open(self.port, f"/api/rooms/{room}/socket", self.cookie)
        await self.until(lambda: self.view)

    async def act(self, kind: str, **fields: object) -> None:
        """For what is no move in a game."""
        game = self.view.get("room", {}).get("game")
        message = {"type": "act", "id": _new_id(), "game": game, "action": {"type": kind, **fields}}
        self.link.send(encode(message))
        await self.until(lambda: self.view.get("answer", {}).get("id") == message["id"])
        if refusal := self.view["answer"].get("refusal"):
            raise Failed(f"{kind} was refused: {refusal}")

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    def _hear(self, text: bytes) -> None:
        self.view |= decode(text)
        self._news.set()


def _new_id() -> str:
    return secrets.token_hex(7)


class MeadowTable(Table):
    def __init__(self, game: str, room: str, players: Sequence[Player], seed: int) -> None:
        seats = [player.view["you"]["own"] for player in players]
        super().__init__(game, [player.link for player in players], seats, seed)
        self.room, self.host = room, players[0]
        self.last_ids: dict[int, str] = {}
        """Of each player's last move."""

    @classmethod
    async def open(cls, ports: Sequence[int], game: str, seed: int = 0, size: int = PLAYERS) -> Self:
        """With several ports, the players take turns among them."""
        host, *guests = players = [await Player.arrive(ports[at % len(ports)]) for at in range(size)]
        hosts_name, *guests_names = names(size)
        room = await host.open_room(hosts_name)
        await host.enter(room)
        for guest, name in zip(guests, guests_names, strict=True):
            await guest.enter(room)
            await guest.act("join", name=name)
        # The judge rules on every clue. They are drawn by lot, so it must not refuse one.
        await host.act("configure", game=game, board="large", judge="advise")
        return cls(game, room, players, seed)

    def message(self, move: Move) -> bytes:
        move_id = self.last_ids[move.player] = _new_id()
        action = {"type": move.name, **move.fields}
        return encode(
            {"type": "act", "id": move_id, "game": self.started, "turn": move.turn, "action": action}
        )

    def view(self, text: bytes) -> dict[str, Any]:
        return decode(text, type=dict)
