"""Join codes: short, hard to guess, and only leased."""

import re
import secrets
from time import time

from wordmeadow.storage.store import Store

# No vowels and no Y, so no words; and none of the letters that pass for another or for a digit.
ALPHABET = "BCDFGHJKMNPRSTVWXZ"
_SHORTEST = 4
_ODDS = 1000
"""A guess finds a room at most once in this many tries."""
_RUDE = re.compile(
    "BCH|BDSM|CCK|CNT|DCK|DMN|FGT|FK|FCK|JZZ|KKK|KNT|NGG|NGR|NZ|PNS|PRN|SCK|SHT|SS|STF|SX|TCH|TWT|WNK|WTF|XXX"
)


def length_for(leased: int) -> int:
    """Codes grow as a server fills.

    >>> [length_for(leased) for leased in (0, 50, 1_000, 20_000)]
    [4, 4, 5, 6]
    """
    length = _SHORTEST
    # Leaving out the rude ones costs less than a fifth of all codes.
    while leased * _ODDS > 0.8 * len(ALPHABET) ** length:
        length += 1
    return length


def new_code(length: int) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if not _RUDE.search(code):
            return code


def is_due(renewed_at: float, seconds: float) -> bool:
    """Whether to renew a lease. It lapses by the wall clock, which also runs while a laptop sleeps."""
    return abs(time() - renewed_at) >= seconds / 10


async def lease(room: str, held: str | None, store: Store, seconds: float) -> str:
    """Renew the code that a room `held`, or take a new one if another room has it now."""
    now = time()
    if held and await store.lease_code(held, room, now, now + seconds):
        return held
    length = length_for(await store.count_codes(now))
    while not await store.lease_code(code := new_code(length), room, now, now + seconds):
        pass
    return code
