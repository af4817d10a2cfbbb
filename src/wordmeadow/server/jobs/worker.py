"""One worker process, as the server sees it. Nothing here blocks, whatever state the process is in."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from time import monotonic
from typing import Literal, NamedTuple

from wordmeadow.server.jobs import process
from wordmeadow.server.jobs.job import Specialty

Cause = Literal["ended", "stopped", "hung"]

_NO_LIMIT = 2**30
"""A reader that paused for a full buffer would never see the end of a killed worker's pipe."""


class Timeouts(NamedTuple):
    """In seconds."""

    answer: float = 2
    """For an idle worker to take up a job."""
    heartbeat: float = 10
    """Between a busy worker's heartbeats. A long call into a library can hold one back."""
    job: float = 60
    idle: float = 60
    """Until a worker that has nothing to do is ended."""
    last_idle: float = 900
    """The same, for the last of its specialty, unless that is large jobs."""


class WorkerLost(Exception):
    def __init__(self, cause: Cause, *, had_begun: bool) -> None:
        super().__init__(cause)
        self.cause, self.had_begun = cause, had_begun


class Worker:
    def __init__(self, specialty: Specialty, timeouts: Timeouts) -> None:
        self.specialty, self._timeouts = specialty, timeouts
        self.state: Literal["starting", "idle", "busy"] = "starting"
        self.idle_since = monotonic()
        self._process: Process | None = None
        self._is_new = True

    async def start(self) -> None:
        # The worker must find the same code, however the server was started.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        self._process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",
            "-m",
            process.__name__,
            stdin=PIPE,
            stdout=PIPE,
            env=environment,
            limit=_NO_LIMIT,
        )

    async def call(self, work: bytes) -> bytes:
        """The pickled outcome of some pickled work. After `WorkerLost` the worker is of no more use."""
        assert self._process
        pipe, replies = self._process.stdin, self._process.stdout
        assert pipe
        assert replies
        if pipe.is_closing():
            raise WorkerLost("ended", had_begun=False)
        pipe.writelines((process.LENGTH.pack(len(work)), work))
        patience = self._timeouts.heartbeat if self._is_new else self._timeouts.answer
        had_begun = self._is_new = False
        try:
            async with asyncio.timeout(self._timeouts.job) as whole:
                while not (outcome := await _message(replies, patience)):
                    had_begun, patience = True, self._timeouts.heartbeat
                return outcome
        except TimeoutError as error:
            raise WorkerLost("hung" if whole.expired() else "stopped", had_begun=had_begun) from error
        except (EOFError, OSError) as error:
            raise WorkerLost("ended", had_begun=had_begun) from error

    def kill(self) -> None:
        """No gentler signal would reach a process that is stopped."""
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.kill()

    async def ended(self) -> None:
        if self._process:
            await self._process.wait()


async def _message(replies: asyncio.StreamReader, patience: float) -> bytes:
    async with asyncio.timeout(patience):
        [length] = process.LENGTH.unpack(await replies.readexactly(process.LENGTH.size))
        return await replies.readexactly(length)
