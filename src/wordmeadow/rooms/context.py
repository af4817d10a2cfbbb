"""What a room needs from outside, and what one change leaves behind for the logs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from wordmeadow.rooms.entries import FinishedGame, Line
from wordmeadow.words.judge import Ruling


class CloverJudge(Protocol):
    def __call__(self, clue: str, words: Sequence[str], /, *, language: str) -> Ruling: ...


class FieldJudge(Protocol):
    def __call__(self, clue: str, visible: Sequence[str], /, *, language: str, size: int) -> Ruling: ...


@dataclass(frozen=True, slots=True)
class World:
    """Time, chance, words and the judge."""

    clock: Callable[[], float]
    rng: Random
    words: Callable[[str], Sequence[str] | None]
    """The words of a pack, by its name, or of an own list, by its id."""
    judge_clover: CloverJudge
    judge_field: FieldJudge


@dataclass(slots=True)
class Context:
    """One change to a room, as it is being made."""

    world: World
    device: str = ""
    seat: str = ""
    """The seat that acts, for an action that has one."""
    entries: list[Line | FinishedGame] = field(default_factory=list)
