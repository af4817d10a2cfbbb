"""The scheduler: which job runs when, and what becomes of it if its asker leaves or its worker breaks."""

import asyncio
import pickle
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any

from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.jobs.job import Asker, Job, Lane, Result, Specialty
from wordmeadow.server.jobs.machine import Capacity
from wordmeadow.server.jobs.pool import WarmUp, WorkerPool
from wordmeadow.server.jobs.queue import Entry, FairQueue
from wordmeadow.server.jobs.worker import Timeouts, Worker, WorkerLost
from wordmeadow.server.ops.metrics import Metrics

_LONG = 1.0
"""After so many seconds a job that is not large gives up its place."""
_WORTH_A_WORKER = 0.2
"""Until a job has waited so long, a busy worker is likely to be free sooner than a new one."""
_BUSY_REVIEW, _IDLE_REVIEW, _FORGET_EVERY = 0.1, 10, 1
_MOST_FAILURES = 2


@dataclass(slots=True)
class _Running:
    worker: Worker
    task: asyncio.Task[None]
    charged_until: float


class Scheduler:
    """Each lane has a place for every core. The system shares the cores among the lanes."""

    def __init__(
        self, capacity: Capacity, warm_up: WarmUp, metrics: Metrics, timeouts: Timeouts | None = None
    ) -> None:
        self._cores, self._workers, self._metrics = capacity.cores, capacity.workers, metrics
        self._pool = WorkerPool(
            capacity.workers,
            timeouts or Timeouts(),
            warm_up,
            metrics,
            on_ready=self._dispatch,
            on_failed_start=self._go_without,
        )
        self._queue = FairQueue()
        self._entries: dict[bytes, Entry] = {}
        """By their pickled work, which is how equal jobs find each other."""
        self._running: dict[Entry, _Running] = {}
        self._has_work = asyncio.Event()
        self._is_open = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._is_open, reviewing = True, asyncio.create_task(self._keep_reviewing())
        try:
            yield
        finally:
            self._is_open = False
            for task in (reviewing, *(each.task for each in self._running.values())):
                task.cancel()
            await self._pool.close()

    async def run(self, job: Job[Result]) -> Result:
        """Refuses at once if the asker has its share of the queue. Cancelling this abandons the job."""
        entry = self._entry_for(job)
        entry.jobs.append(job)
        try:
            # In a rush, sorting the queue for each arrival would cost more than the jobs do.
            if not self._pool.is_taken_up(entry.specialty):
                self._dispatch()
            result: Result
            result, error = await asyncio.shield(entry.outcome)
            if error:
                raise error
            return result
        finally:
            entry.jobs.remove(job)
            self._drop_if_abandoned(entry)

    def _entry_for(self, job: Job[Any]) -> Entry:
        work = pickle.dumps(job.work)
        if entry := self._entries.get(work):
            self._metrics.jobs[job.name, "merged"] += 1
            return entry
        if not self._queue.has_room_for(job):
            self._metrics.jobs[job.name, "refused"] += 1
            raise Refusal("busy")
        outcome = asyncio.get_running_loop().create_future()
        entry = self._entries[work] = Entry(work, job.name, job.specialty, job.asker, monotonic(), outcome)
        self._queue.add(entry)
        self._has_work.set()
        self._count()
        return entry

    def _dispatch(self) -> None:
        """Start every job that can start."""
        for lane in Lane:
            for job, entry in self._queue.in_order(lane) if self._has_place(lane) else ():
                if entry not in self._queue or not self._is_within_share(job):
                    continue
                if worker := self._pool.take(entry.specialty):
                    self._start(entry, job.asker, worker)
                    if not self._has_place(lane):
                        break
                elif monotonic() - entry.since > _WORTH_A_WORKER or not self._pool.has(entry.specialty):
                    self._pool.grow(entry.specialty)
        self._count()

    def _has_place(self, lane: Lane) -> bool:
        taken = [entry for entry in self._running if entry.specialty.lane is lane]
        if lane is Lane.LARGE:
            return self._is_open and len(taken) < max(2, self._cores)
        # An upload can look small and not be. It runs on, beside the next.
        return self._is_open and sum(not _is_long(entry) for entry in taken) < self._cores

    def _is_within_share(self, job: Job[Any]) -> bool:
        """One address never has every place for large jobs, and always leaves a worker for thinking."""
        lane = job.specialty.lane
        held = Counter(
            each.specialty.lane for each in self._running if each.asker.address == job.asker.address
        )
        if lane is not Lane.THINKING and held[Lane.SMALL] + held[Lane.LARGE] >= max(1, self._workers - 1):
            return False
        return held[lane] < (max(1, self._cores - 1) if job.large else self._cores + 1)

    def _start(self, entry: Entry, asker: Asker, worker: Worker) -> None:
        now = monotonic()
        self._queue.remove(entry)
        self._queue.take_turn(asker)
        self._metrics.job_wait_seconds[entry.name] += now - entry.since
        entry.asker, entry.since = asker, now
        self._running[entry] = _Running(worker, asyncio.create_task(self._work_on(entry, worker)), now)

    async def _work_on(self, entry: Entry, worker: Worker) -> None:
        try:
            outcome = await worker.call(entry.work)
        except WorkerLost as lost:
            self._stop(entry)
            self._pool.lose(worker, lost.cause, job=entry.name)
            # Work that breaks two workers is itself to blame.
            entry.failures += lost.had_begun
            if lost.cause == "hung" or entry.failures >= _MOST_FAILURES:
                self._finish(entry, None, Refusal("too_slow" if lost.cause == "hung" else "failed"))
            else:
                entry.since = monotonic()
                self._queue.add(entry)
        else:
            self._stop(entry)
            self._pool.give_back(worker)
            self._finish(entry, *_unpickled(outcome))
        self._drop_if_abandoned(entry)
        self._dispatch()

    def _stop(self, entry: Entry) -> _Running:
        self._charge(entry)
        return self._running.pop(entry)

    def _finish(self, entry: Entry, result: object, error: BaseException | None) -> None:
        self._metrics.jobs[entry.name, "failed" if error else "done"] += 1
        entry.outcome.set_result((result, error))

    def _drop_if_abandoned(self, entry: Entry) -> None:
        if entry.jobs or (entry in self._running and not _is_worth_stopping(entry)):
            return
        if entry in self._running:
            running = self._stop(entry)
            running.task.cancel()
            self._pool.end(running.worker)
        elif entry in self._queue:
            self._queue.remove(entry)
        if not entry.outcome.done():
            self._metrics.jobs[entry.name, "dropped"] += 1
        del self._entries[entry.work]
        self._count()

    def _go_without(self, specialty: Specialty) -> None:
        """A worker could not start. Jobs that have no other are tried once more, and then refused."""
        for entry in self._queue.entries(specialty.lane) if not self._pool.has(specialty) else ():
            if entry.specialty == specialty:
                entry.failures += 1
                if entry.failures >= _MOST_FAILURES:
                    self._queue.remove(entry)
                    self._finish(entry, None, Refusal("failed"))
        self._dispatch()

    def _charge(self, entry: Entry) -> None:
        running, now = self._running[entry], monotonic()
        self._queue.charge(entry.asker, now - running.charged_until)
        self._metrics.job_seconds[entry.name] += now - running.charged_until
        running.charged_until = now

    def _count(self) -> None:
        self._metrics.jobs_waiting, self._metrics.jobs_running = len(self._queue), len(self._running)

    async def _keep_reviewing(self) -> None:
        """All that follows from time passing."""
        forgotten = monotonic()
        while True:
            if not self._entries:
                self._has_work.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_IDLE_REVIEW):
                        await self._has_work.wait()
            await asyncio.sleep(_BUSY_REVIEW)
            if (passed := monotonic() - forgotten) > _FORGET_EVERY:
                self._queue.forget(passed)
                forgotten += passed
            for entry in [*self._running]:
                self._charge(entry)
                self._drop_if_abandoned(entry)
            self._dispatch()
            self._pool.shrink()


def _is_long(running: Entry) -> bool:
    return monotonic() - running.since > _LONG


def _is_worth_stopping(running: Entry) -> bool:
    """Stopping costs the worker. Thinking is short, and other rooms need the data that its worker holds."""
    return _is_long(running) and running.specialty.lane is not Lane.THINKING


def _unpickled(outcome: bytes) -> tuple[object, BaseException | None]:
    try:
        result, error = pickle.loads(outcome)
    except Exception as unreadable:
        return None, unreadable
    return result, error
