"""The worker pool. Workers start when they are needed, and end when they break or have long been idle."""

import asyncio
import logging
import pickle
from collections.abc import Callable
from functools import partial
from time import monotonic

from wordmeadow.server.jobs.job import Lane, Specialty
from wordmeadow.server.jobs.worker import Timeouts, Worker, WorkerLost
from wordmeadow.server.ops.metrics import Metrics
from wordmeadow.words.languages import Language

log = logging.getLogger(__name__)

WarmUp = Callable[[Language | None], None]
"""Runs in each new worker before it is given a job, so that the job can go to whichever is ready first."""

_AFTER_FAILED_START = 0.5


class WorkerPool:
    def __init__(
        self,
        size: int,
        timeouts: Timeouts,
        warm_up: WarmUp,
        metrics: Metrics,
        *,
        on_ready: Callable[[], None],
        on_failed_start: Callable[[Specialty], None],
    ) -> None:
        self._size, self._timeouts, self._warm_up, self._metrics = size, timeouts, warm_up, metrics
        self._on_ready, self._on_failed_start = on_ready, on_failed_start
        self._workers: list[Worker] = []
        self._lives: set[asyncio.Task[None]] = set()

    def has(self, specialty: Specialty) -> bool:
        return any(worker.specialty == specialty for worker in self._workers)

    def is_taken_up(self, specialty: Specialty) -> bool:
        """Whether there are such workers, and none is idle."""
        return self.has(specialty) and all(worker.specialty != specialty for worker in self._idle())

    def take(self, specialty: Specialty) -> Worker | None:
        """The oldest that is idle, so that the others fall out of use when there is little to do."""
        for worker in self._workers:
            if worker.state == "idle" and worker.specialty == specialty:
                worker.state = "busy"
                return worker
        return None

    def give_back(self, worker: Worker) -> None:
        worker.state, worker.idle_since = "idle", monotonic()

    def grow(self, specialty: Specialty) -> None:
        """Start a worker, unless one like it is starting. In a full pool, the longest idle makes way."""
        if any(worker.state == "starting" and worker.specialty == specialty for worker in self._workers):
            return
        if len(self._workers) >= self._size:
            if not (idle := self._idle()):
                return
            self.end(min(idle, key=lambda worker: worker.idle_since))
        self._workers.append(worker := Worker(specialty, self._timeouts))
        self._metrics.workers = len(self._workers)
        self._lives.add(life := asyncio.create_task(self._live(worker)))
        life.add_done_callback(self._lives.discard)

    def end(self, worker: Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            self._metrics.workers = len(self._workers)
        worker.kill()

    def lose(self, worker: Worker, cause: str, **fields: object) -> None:
        """End a broken worker. The next job that needs one starts another."""
        if worker in self._workers:
            log.warning("A worker was lost, and will be replaced", extra={"cause": cause, **fields})
            self._metrics.workers_lost[cause] += 1
        self.end(worker)

    def shrink(self) -> None:
        for worker in self._idle():
            alike = sum(other.specialty == worker.specialty for other in self._workers)
            is_last = alike == 1 and worker.specialty.lane is not Lane.LARGE
            if monotonic() - worker.idle_since > (
                self._timeouts.last_idle if is_last else self._timeouts.idle
            ):
                self.end(worker)

    async def close(self) -> None:
        for worker in [*self._workers]:
            self.end(worker)
        if self._lives:
            await asyncio.wait(self._lives, timeout=self._timeouts.heartbeat)

    def _idle(self) -> list[Worker]:
        return [worker for worker in self._workers if worker.state == "idle"]

    async def _live(self, worker: Worker) -> None:
        try:
            await self._start(worker)
        except Exception as error:
            if worker in self._workers:
                log.error("A worker could not start", extra={"cause": repr(error)})
                self._metrics.workers_lost["unstarted"] += 1
                worker.kill()
                # It keeps its place for now, so that a lasting fault does not start one after another.
                await asyncio.sleep(_AFTER_FAILED_START)
            self.end(worker)
            self._on_failed_start(worker.specialty)
        await worker.ended()
        # The end of a busy worker is noticed by its job.
        if worker.state == "idle":
            self.lose(worker, "ended")

    async def _start(self, worker: Worker) -> None:
        await worker.start()
        if worker not in self._workers:
            raise WorkerLost("ended", had_begun=False)
        warming = pickle.dumps(partial(self._warm_up, worker.specialty.language))
        _, error = pickle.loads(await worker.call(warming))
        if error:
            raise error
        self.give_back(worker)
        self._on_ready()
