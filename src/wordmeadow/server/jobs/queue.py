"""The jobs that are waiting: how many may, and in what order they go."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from wordmeadow.server.jobs.job import Asker, Job, Lane, Priority, Specialty

_MOST_WAITING = {Lane.THINKING: 3000, Lane.SMALL: 3000, Lane.LARGE: 96}
_MOST_FOR_A_PARTY = {Lane.THINKING: 64, Lane.SMALL: 64, Lane.LARGE: 16}
_HALF_LIFE = 10
"""The seconds in which half of an asker's use of the workers is forgotten."""


@dataclass(slots=True, eq=False)
class Entry:
    """Work that is done once, for all the equal jobs that ask for it."""

    work: bytes
    name: str
    specialty: Specialty
    asker: Asker
    """Whom it counts against: the first to ask while it waits, and the one whose turn it took as it runs."""
    since: float
    """When it began to wait, or to run."""
    outcome: asyncio.Future[tuple[Any, BaseException | None]]
    jobs: list[Job[Any]] = field(default_factory=list)
    failures: int = 0


@dataclass(slots=True)
class _Account:
    """An address's, or a party's."""

    arrival: int
    turn: int
    """When it was last served, or else its arrival."""
    seconds: float = 0


class FairQueue:
    """Addresses take turns, and so do the parties at each. Whoever has lately had more time goes later."""

    def __init__(self) -> None:
        self._entries: dict[Lane, dict[Entry, None]] = {lane: {} for lane in Lane}
        self._counts = Counter[tuple[Lane, str | Asker]]()
        self._accounts: dict[str | Asker, _Account] = {}
        self._turns = count()

    def __len__(self) -> int:
        return sum(map(len, self._entries.values()))

    def __contains__(self, entry: Entry) -> bool:
        return entry in self._entries[entry.specialty.lane]

    def entries(self, lane: Lane) -> list[Entry]:
        return [*self._entries[lane]]

    def has_room_for(self, job: Job[Any]) -> bool:
        """An address may have half as many jobs waiting as there are free places, so some are left."""
        lane = job.specialty.lane
        free = _MOST_WAITING[lane] - len(self._entries[lane])
        of_address, of_party = (self._counts[lane, key] for key in _keys(job.asker))
        return 2 * of_address < free and of_party < _MOST_FOR_A_PARTY[lane]

    def add(self, entry: Entry) -> None:
        self._entries[entry.specialty.lane][entry] = None
        for key in _keys(entry.asker):
            self._counts[entry.specialty.lane, key] += 1

    def remove(self, entry: Entry) -> None:
        lane = entry.specialty.lane
        del self._entries[lane][entry]
        for key in _keys(entry.asker):
            self._counts[lane, key] -= 1
            if not self._counts[lane, key]:
                del self._counts[lane, key]

    def in_order(self, lane: Lane) -> list[tuple[Job[Any], Entry]]:
        """An entry comes once for each of its jobs, so it goes at the turn of its best placed asker."""
        waiting = [(job, entry) for entry in self._entries[lane] for job in entry.jobs]
        return sorted(waiting, key=lambda each: self._rank(each[0]))

    def take_turn(self, asker: Asker) -> None:
        for key in _keys(asker):
            self._account(key).turn = next(self._turns)

    def charge(self, asker: Asker, seconds: float) -> None:
        for key in _keys(asker):
            self._account(key).seconds += seconds

    def forget(self, seconds: float) -> None:
        """Let so many seconds pass."""
        share = 0.5 ** (seconds / _HALF_LIFE)
        asking = {key for each in self._entries.values() for entry in each for key in _keys(entry.asker)}
        for key, account in [*self._accounts.items()]:
            account.seconds *= share
            if account.seconds < 0.001 and key not in asking:
                del self._accounts[key]

    def _rank(self, job: Job[Any]) -> tuple[int, ...]:
        address, party = self._account(job.asker.address), self._account(job.asker)
        # Games start one after another, since one that takes several jobs would otherwise queue for each.
        place = party.turn if job.priority is Priority.AWAITED else party.arrival
        # In whole seconds, so that light use counts as none.
        return int(address.seconds), job.priority, address.turn, int(party.seconds), place

    def _account(self, key: str | Asker) -> _Account:
        if key not in self._accounts:
            now = next(self._turns)
            self._accounts[key] = _Account(now, now)
        return self._accounts[key]


def _keys(asker: Asker) -> tuple[str, Asker]:
    return asker.address, asker
