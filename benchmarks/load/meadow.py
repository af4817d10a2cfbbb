"""Wordmeadow under load: a real server, and parties that play Clover on it."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from msgspec.json import decode, encode

from benchmarks.load.link import PATIENCE, Failed, Link, request
from benchmarks.load.table import NAMES, Table
from tests.support.arrangements import layout_from
from tests.support.server import Server

# The whole load comes from one address.
_LIMITS_LIFTED = ("--max-per-address", "20000")
_CLUES = ("quantum", "irony", "tuesday", "nostalgia")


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

    async def act(self, view: dict[str, Any], kind: str, **fields: object) -> None:
        message = envelope(view, kind, **fields)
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


def envelope(view: dict[str, Any], kind: str, **fields: object) -> dict[str, object]:
    game, turn = view.get("room", {}).get("game"), (view.get("clover") or {}).get("turn")
    action = {"type": kind, **fields}
    return {"type": "act", "id": secrets.token_hex(7), "game": game, "turn": turn, "action": action}


class Party:
    """Six players in a room. `view` is that of whoever acted last, so it is never behind."""

    def __init__(self, room: str, players: Sequence[Player]) -> None:
        self.room, self.players, self.host = room, players, players[0]
        self.view = self.host.view

    @classmethod
    async def gather(cls, *ports: int) -> Self:
        """With several ports, the players take turns among them."""
        players = [await Player.arrive(ports[at % len(ports)]) for at in range(len(NAMES))]
        party = cls(await players[0].open_room(NAMES[0]), players)
        for player, name in zip(players, NAMES, strict=True):
            await player.enter(party.room)
            if player is not party.host:
                await party.act(player, "join", name=name)
        # The judge still rules, but the same four clues must do for any deal.
        await party.act(party.host, "configure", judge="advise")
        return party

    async def act(self, player: Player, kind: str, **fields: object) -> None:
        await player.act(self.view, kind, **fields)
        self.view = player.view

    def seated(self, seat: str) -> Player:
        return next(player for player in self.players if player.view["you"]["own"] == seat)

    async def deal(self) -> None:
        """Start a game, and play until its first puzzle is on the table."""
        await self.act(self.host, "start")
        for player in self.players:
            await self.act(player, "write", clues=_CLUES)

    async def finish(self) -> None:
        """Solve every puzzle that is left, by peeking."""
        while (game := self.view["clover"])["phase"] != "over":
            maker, solver = self.seated(game["puzzle"]["maker"]), self.seated(self.view["table"]["final_say"])
            layout = layout_from(maker.view["you"]["hand"]["square"], game["puzzle"]["cards"])
            for slot, (card, rotation) in enumerate(layout):
                await self.act(solver, "place", card=card, slot=slot, rotation=rotation)
            await self.act(solver, "final_say", arrangement=layout)
            if self.view["clover"]["phase"] == "reveal":
                await self.act(maker, "go_on")


class MeadowTable(Table):
    def __init__(self, party: Party) -> None:
        maker = party.seated(party.view["clover"]["puzzle"]["maker"])
        super().__init__([player.link for player in party.players], party.players.index(maker))
        self.party = party

    @classmethod
    async def open(cls, *ports: int) -> Self:
        party = await Party.gather(*ports)
        await party.deal()
        return cls(party)

    def placing(self, player: int, card: int, slot: int, rotation: int) -> bytes:
        return encode(envelope(self.party.view, "place", card=card, slot=slot, rotation=rotation))
