"""Work for real workers that a test can hold up and let go, and ways to watch a scheduler."""

import asyncio
import os
import time
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import PATIENCE


def warm_up(language):
    """Loads nothing, so that a worker starts quickly."""


def fail_to_warm_up(language):
    raise OSError("The word data is missing")


def noted(log: Path, name, gate: Path | None = None):
    """Adds its name and its process to `log`, and then waits for the file `gate`."""
    with log.open("a") as file:
        file.write(f"{name} {os.getpid()}\n")
    while gate and not gate.exists():
        time.sleep(0.01)
    return name


def crash(log: Path):
    noted(log, "crash")
    os._exit(1)


async def eventually(condition):
    """`condition` may be a coroutine function."""
    async with asyncio.timeout(PATIENCE):
        while not (met := await found if asyncio.iscoroutine(found := condition()) else found):
            await asyncio.sleep(0.01)
    return met


async def metric(client, name, **labels):
    """The sum of the samples that have these labels, from a server that was started with --metrics."""
    families = text_string_to_metric_families((await client.request("GET", "metrics")).text)
    samples = (sample for family in families for sample in family.samples)
    return sum(
        s.value for s in samples if s.name == f"wordmeadow_{name}" and labels.items() <= s.labels.items()
    )
