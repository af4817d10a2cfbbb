"""Ways to watch a scheduler."""

import asyncio

from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import PATIENCE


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
