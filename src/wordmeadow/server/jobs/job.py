"""A piece of slow work, and who is asking for it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Generic, NamedTuple, TypeVar

from wordmeadow.words.languages import Language

Result = TypeVar("Result")


class Asker(NamedTuple):
    address: str
    party: str = ""
    """A room, or else a device. Those at an address who have no cookie are one party."""


SERVER = Asker("")
"""For work that no visitor is waiting for."""


class Priority(IntEnum):
    """The order among askers who have lately had about as much of the workers' time as each other."""

    AWAITED = 0
    OPENING = 1
    """The first move of a game, so that a rush of new games does not hold up those under way."""
    UNHURRIED = 2
    """Nobody is waiting for it yet."""


class Lane(Enum):
    """Each has its own queue and its own places to run in, so no job waits for one of another lane."""

    THINKING = auto()
    SMALL = auto()
    LARGE = auto()


class Specialty(NamedTuple):
    """The jobs that one worker takes. So it holds one language at most."""

    lane: Lane
    language: Language | None


@dataclass(slots=True, eq=False)
class Job(Generic[Result]):
    name: str
    """Its label in the metrics and the log."""
    work: Callable[[], Result]
    """It crosses to a worker by pickle, as its result and errors cross back. It may be run twice."""
    asker: Asker
    large: bool = False
    """Whether it is likely to take more than a second."""
    language: Language | None = None
    """The language whose word sense it needs."""
    priority: Priority = Priority.AWAITED
    """The asker may change this while the job waits."""

    @property
    def specialty(self) -> Specialty:
        lane = Lane.LARGE if self.large else Lane.THINKING if self.language else Lane.SMALL
        return Specialty(lane, self.language)
