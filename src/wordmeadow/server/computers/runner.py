"""Playing a room's computer seats, at a human pace. Their actions are checked as people's are."""

import asyncio
import logging
from time import monotonic
from typing import NamedTuple

from wordmeadow.rooms.actions import Act, Action
from wordmeadow.rooms.hints import Point
from wordmeadow.rooms.person import COMPUTER
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.computers.duty import Duty
from wordmeadow.server.computers.kinds import duties, owed
from wordmeadow.server.jobs.job import Asker, Job
from wordmeadow.server.jobs.scheduler import Scheduler
from wordmeadow.server.live.live_room import LiveRoom
from wordmeadow.server.ops.logs import about

log = logging.getLogger(__name__)


class _Thinking(NamedTuple):
    duty_id: str
    job: Job[Action | Point]
    task: asyncio.Task[Action | Point]


class Computers:
    """They play only while someone is looking on, unless the room is slow."""

    def __init__(self, live: LiveRoom, scheduler: Scheduler, pace: float) -> None:
        self._live, self._scheduler, self._pace = live, scheduler, pace
        self._task: asyncio.Task[None] | None = None
        self._thinking: _Thinking | None = None
        self._pointed: list[str] = []
        self._address = ""
        """On whose account they think: that of the member who has been looking on longest, or was last."""

    def wake(self) -> None:
        live = self._live
        if thinking := self._thinking:
            if duty := self._still_owed(thinking.duty_id):
                thinking.job.priority = duty.priority
            else:
                thinking.task.cancel()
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

    def _still_owed(self, duty_id: str) -> Duty | None:
        return next((duty for duty in duties(self._live.room) if duty.id == duty_id), None)

    async def _choice(self, duty: Duty) -> Action | Point | None:
        """None if the game has moved on in the meantime."""
        if not callable(duty.choose):
            return duty.choose
        room, members = self._live.room, (each for each in self._live.audience.connections if each.member)
        self._address = next((each.address for each in members), self._address)
        job = Job(
            "move",
            duty.choose,
            Asker(self._address, room.key),
            language=room.language,
            priority=duty.priority,
        )
        task = asyncio.create_task(self._scheduler.run(job))
        self._thinking = _Thinking(duty.id, job, task)
        try:
            await asyncio.wait([task])
            return None if task.cancelled() else task.result()
        finally:
            self._thinking = None
            task.cancel()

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
        if (choice := await self._choice(duty)) is None:
            return True
        await asyncio.sleep(due - monotonic())
        if not self._still_owed(duty.id):
            return True
        if isinstance(choice, Point):
            # Each node shows its own viewers, so this hint need not travel.
            live.audience.hint(choice)
            self._pointed = [*self._pointed[-20:], duty.id]
            return True
        problem = await live.act(COMPUTER, Act(duty.id, choice, duty.seat, number, turn))
        return problem is None or not live.stale
