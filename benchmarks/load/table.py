"""Six players moving cards in one room, whichever server holds it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter

from msgspec.json import encode

from benchmarks.load.link import PATIENCE, Failed, Link

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


class Table(ABC):
    """A move counts once all six have been sent the very board that it should make."""

    def __init__(self, links: Sequence[Link], maker: int) -> None:
        self.links = links
        self.moves = 0
        self._solvers = [player for player in range(len(links)) if player != maker]
        self._slots: list[int | None] = [None] * 4
        self._rotations = [0] * 5
        self._signs = (b"", b"")
        self._arrivals: dict[int, float] = {}
        self._all_told: asyncio.Future[None] | None = None
        for player, link in enumerate(links):
            link.hear = partial(self._hear, player, link.hear)

    @abstractmethod
    def placing(self, player: int, card: int, slot: int, rotation: int) -> bytes:
        """The message with which a player places a card."""

    async def move(self) -> list[float]:
        """Make the next move. Returns the seconds that it took to reach each of the other players."""
        mover = self._solvers[self.moves % len(self._solvers)]
        message = self.placing(mover, *self._next_placement())
        board = b'"slots":%s,"rotations":%s' % (encode(self._slots), encode(self._rotations))
        self._signs, self._arrivals = (board, b'"changes":%d,' % self.moves), {}
        self._all_told = asyncio.get_running_loop().create_future()
        sent = perf_counter()
        self.links[mover].send(message)
        try:
            await asyncio.wait_for(self._all_told, PATIENCE)
        except TimeoutError:
            raise Failed(f"Move {self.moves} reached only {len(self._arrivals)} players.") from None
        finally:
            self._all_told = None
        return [arrival - sent for player, arrival in self._arrivals.items() if player != mover]

    def leave(self) -> None:
        for link in self.links:
            link.hang_up()

    def _next_placement(self) -> tuple[int, int, int]:
        slots, card, slot = self._slots, self.moves % 5, self.moves % 4
        if card in slots:
            slots[slots.index(card)] = slots[slot]
        slots[slot] = card
        self._rotations[card] = (self._rotations[card] + 1) % 4
        self.moves += 1
        return card, slot, self._rotations[card]

    def _hear(self, player: int, otherwise: Callable[[bytes], None], text: bytes) -> None:
        # Searched, not parsed, so that a server's longer messages do not slow the load down.
        board, count = self._signs
        if self._all_told and not self._all_told.done() and board in text and count in text:
            self._arrivals[player] = perf_counter()
            if len(self._arrivals) == len(self.links):
                self._all_told.set_result(None)
        else:
            otherwise(text)
