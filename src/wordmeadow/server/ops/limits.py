"""What one visitor may ask of the server. A school of 200 behind one address stays well inside it."""

import time

from msgspec import Struct
from msgspec.structs import asdict, replace

from wordmeadow.rules.refusal import require

LONGEST_MESSAGE = 8192
"""In bytes, for a socket message or a JSON body."""


class Rate(Struct, frozen=True):
    burst: float
    per_second: float

    def times(self, factor: float) -> "Rate":
        return Rate(self.burst * factor, self.per_second * factor)


class Limits(Struct, frozen=True):
    messages: Rate = Rate(120, 30)
    """For each connection, as is `chatter`: chat and reactions."""
    chatter: Rate = Rate(12, 1)
    new_rooms: Rate = Rate(600, 1 / 5)
    """For each address, as are the next four."""
    wrong_codes: Rate = Rate(100, 1 / 15)
    heavy_work: Rate = Rate(150, 1 / 2)
    """Uploads, kits, exports, shared puzzles and the companion's rulings."""
    event_actions: Rate = Rate(1000, 10)
    connections_per_address: int = 1000
    """A phone at an event holds two: one to the event, and one to its table."""
    connections_per_room: int = 200
    """Beyond it only members get in."""
    connections_per_member: int = 10
    connections: int = 20_000
    rooms: int = 1_000_000

    def with_rates_times(self, factor: float) -> "Limits":
        return replace(self, **{k: v.times(factor) for k, v in asdict(self).items() if isinstance(v, Rate)})


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._tokens, self._at = rate, rate.burst, time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._tokens = min(self._rate.burst, self._tokens + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._tokens

    def spend(self) -> None:
        require(self.left >= 1, "too_fast")
        self._tokens -= 1


class Allowances:
    """An allowance for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        if address not in self._by_address:
            self._by_address[address] = Allowance(self._rate)
        return self._by_address[address]

    def forget_rested(self) -> None:
        self._by_address = {
            key: each for key, each in self._by_address.items() if each.left < self._rate.burst
        }
