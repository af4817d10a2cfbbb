"""Slow work, done in another process so that it cannot hold up any room."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar

from wordmeadow.rules.refusal import Refusal, require

Result = TypeVar("Result")


class WorkerPool:
    """One worker process, started when it is first needed. Work, results and errors cross by pickle."""

    def __init__(self, *, patience: float, queue: int) -> None:
        self._patience, self._longest_queue = patience, queue
        self._waiting = 0
        self._turn = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._process = 0

    async def run(self, work: Callable[[], Result]) -> Result:
        require(self._waiting < self._longest_queue, "busy")
        self._waiting += 1
        try:
            async with self._turn:
                return await self._in_worker(work)
        except (TimeoutError, BrokenExecutor) as error:
            self.close()
            raise Refusal("too_slow" if isinstance(error, TimeoutError) else "failed") from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._process:
            with suppress(OSError):
                os.kill(self._process, signal.SIGTERM)
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool, self._process = None, 0

    async def _in_worker(self, work: Callable[[], Result]) -> Result:
        loop = asyncio.get_running_loop()
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_worker)
        if not self._process:
            self._process = await loop.run_in_executor(self._pool, os.getpid)
        return await asyncio.wait_for(loop.run_in_executor(self._pool, work), self._patience)


def _prepare_worker() -> None:
    # Ctrl+C reaches the whole process group; the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
