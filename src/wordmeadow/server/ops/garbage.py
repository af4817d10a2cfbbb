"""Collecting garbage by the clock.

Python collects whenever it holds 700 more objects than before. A rush of moves looks like such growth, so it
would search every open room again and again, though neither a move nor a closed room leaves any cycle.
"""

import asyncio
import gc
from itertools import count

_YOUNG_EVERY = 5
_MIDDLE_EVERY = 60
_ALL_EVERY = 600
_BACKSTOP = 200_000
"""More objects than a move under way in each of a thousand rooms would hold."""


async def keep_collecting() -> None:
    # What has been loaded so far lives for ever, so no collection need pause to look through it.
    gc.freeze()
    gc.set_threshold(_BACKSTOP)
    for seconds in count(_YOUNG_EVERY, _YOUNG_EVERY):
        await asyncio.sleep(_YOUNG_EVERY)
        gc.collect(2 if seconds % _ALL_EVERY == 0 else 1 if seconds % _MIDDLE_EVERY == 0 else 0)
