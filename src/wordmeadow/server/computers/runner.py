"""Playing a room's computer seats, at a human pace. Their actions are checked as people's are."""

import asyncio
import logging
from time import monotonic

from wordmeadow.rooms.actions import Act
from wordmeadow.rooms.hints import Point
from wordmeadow.rooms.person import COMPUTER
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.computers.duty import Duty
from wordmeadow.server.computers.kinds import duties, owed
from wordmeadow.server.live.live_room import LiveRoom
from wordmeadow.server.ops.logs import about
from wordmeadow.server.ops.workers import WorkerPool

log = logging.getLogger(__name__)


class Computers:
    """They play only while someone is looking on, unless the room is slow."""

    def __init__(self, live: LiveRoom, workers: WorkerPool, pace: float) -> None:
        self._live, self._workers, self._pace = live, workers, pace
        self._task: asyncio.Task[None] | None = None
        self._pointed: list[str] = []

    def wake(self) -> None:
        live = self._live
        wanted = live.audience.connections or live.room.has_work
        if self._task is None and wanted and any(seat.computer for seat in live.room.seats):
            self._task = asyncio.create_task(self._play())

    async def finish(self) -> None:
        """Wait until they have done what they can."""
        self.wake()
        if self._task:
            await asyncio.shield(self._task)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _owed(self) -> Duty | None:
        return next((duty for duty in owed(self._live.room) if duty.id not in self._pointed), None)

    async def _play(self) -> None:
        try:
            while (duty := self._owed()) and await self._do(duty):
                pass
        except Refusal as refusal:
            log.warning("A computer was put off", extra=about(self._live.room.key, reason=refusal.reason))
        except Exception:
            log.exception("A computer failed", extra=about(self._live.room.key))
        finally:
            self._task = None

    async def _do(self, duty: Duty) -> bool:
        """False if the room could not take the move. The hub wakes the computers again before long."""
        live, due = self._live, monotonic() + duty.pause * self._pace
        number, turn = live.room.game_number, live.room.table.turn if live.room.table else None
        choice = await self._workers.run(duty.choose)
        await asyncio.sleep(due - monotonic())
        if all(each.id != duty.id for each in duties(live.room)):
            return True
        if isinstance(choice, Point):
            # Each node shows its own viewers, so this hint need not travel.
            live.audience.hint(choice)
            self._pointed = [*self._pointed[-20:], duty.id]
            return True
        problem = await live.act(COMPUTER, Act(duty.id, choice, duty.seat, number, turn))
        return problem is None or not live.stale
