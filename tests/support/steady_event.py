"""An event that plays round after round through crashes, and checks that each table is dealt exactly once."""

import asyncio
import itertools

import httpx

from tests.support.steady import SteadyGroup

_ROUNDS = {
    "field": {"game": "field", "board": "fresh"},
    "clover": {"game": "clover"},
    "together": {"game": "field", "board": "together"},
}


class SteadyEvent:
    """Two tables, each of four people with one phone. Every round is another game."""

    def __init__(self, crowd):
        self._crowd, self._kinds = crowd, itertools.cycle(_ROUNDS)
        self.tables = []
        self.rounds = self.interruptions = 0

    @property
    def moves(self):
        return sum(table.moves for table in self.tables)

    async def open(self):
        organiser = await self._crowd.open(2, chat=True)
        for number, (name, phone) in enumerate(self._crowd.people.items(), 1):
            await organiser.do("move", person=await self._crowd.id_of(name))
            for guest in "ABC":
                await organiser.do("add_guest", name=f"Guest {number}{guest}", table=number)
            self.tables.append(SteadyGroup(phone, [phone.url]))
        return self

    async def play(self, until):
        while not until():
            await self._start_round()
            await asyncio.gather(*(table.play_a_game() for table in self.tables))

    async def _start_round(self):
        kind, self.rounds = next(self._kinds), self.rounds + 1
        await self._order("configure", **_ROUNDS[kind])
        overview = await self._order("start", round=self.rounds)
        assert (overview["round"], overview["games"]) == (self.rounds, 2 * (self.rounds - 1))
        for table, dealt in zip(self.tables, overview["tables"], strict=True):
            phone = table.client
            phone.room = dealt["room"]
            await table.reconnect()
            assert (phone["room"]["game"], phone["table"]["kind"]) == (self.rounds, kind)

    async def _order(self, action, **fields):
        """Repeat it until it is answered, as an organiser would."""
        interrupted = False
        while True:
            try:
                overview = await self._crowd.organiser.do(action, **fields)
            except httpx.TransportError:
                interrupted = True
                await asyncio.sleep(0.05)
            else:
                self.interruptions += interrupted
                return overview
