"""Players in one room, playing game after game, whichever server holds it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

from benchmarks.load.games import GAMES, Move
from benchmarks.load.link import PATIENCE, Failed, Link

PLAYERS = 6


def names(count: int) -> list[str]:
    return [f"Player {number + 1}" for number in range(count)]


class Table(ABC):
    """A move counts once every player has been sent the very effect that it should have."""

    def __init__(self, game: str, links: Sequence[Link], seats: Sequence[str], seed: int) -> None:
        self.game, self.links = game, links
        self.moves = self.started = self.finished = 0
        self._script = self._games(seats, Random(seed))
        self._next = next(self._script)
        self._told = [b""] * len(links)
        self._arrivals: dict[int, float] = {}
        self._all_told: asyncio.Future[None] | None = None
        for player, link in enumerate(links):
            link.hear = partial(self._hear, player, link.hear)

    @abstractmethod
    def message(self, move: Move) -> bytes:
        """What a player sends to make a move."""

    @abstractmethod
    def view(self, text: bytes) -> dict[str, Any]:
        """The parts of a player's view that a message holds."""

    async def move(self) -> list[float]:
        """Make the next move. Returns the seconds that it took to reach each of the other players."""
        move, self._arrivals = self._next, {}
        message, self._all_told = self.message(move), asyncio.get_running_loop().create_future()
        sent = perf_counter()
        self.links[move.player].send(message)
        try:
            await asyncio.wait_for(self._all_told, PATIENCE)
        except TimeoutError:
            answer = self._told[move.player][-200:]
            raise Failed(f"{move} reached {len(self._arrivals)} players, and its own {answer!r}.") from None
        finally:
            self._all_told = None
        self.moves += 1
        self.started += move.name == "start"
        self._next = next(self._script)
        return [arrival - sent for player, arrival in self._arrivals.items() if player != move.player]

    async def finish(self) -> None:
        """Play to the end of the game under way, or of a new one."""
        finished = self.finished
        while self.finished == finished:
            await self.move()

    def leave(self) -> None:
        for link in self.links:
            link.hang_up()

    def _games(self, seats: Sequence[str], rng: Random) -> Iterator[Move]:
        while True:
            yield from GAMES[self.game](seats, lambda player: self.view(self._told[player]), rng)
            self.finished += 1

    def _hear(self, player: int, otherwise: Callable[[bytes], None], text: bytes) -> None:
        waiting = self._all_told if player not in self._arrivals else None
        if waiting:
            self._told[player] = text
        # Searched, not parsed, so that a server's longer messages do not slow the load down.
        if waiting and not waiting.done() and all(map(text.__contains__, self._next.signs)):
            self._arrivals[player] = perf_counter()
            if len(self._arrivals) == len(self.links):
                waiting.set_result(None)
        else:
            otherwise(text)
