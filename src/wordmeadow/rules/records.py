"""How a score stands against a group's best (C22)."""

from dataclasses import dataclass
from typing import Literal

Standing = Literal["first", "record", "tie", "below"]


@dataclass(frozen=True, slots=True)
class Comparison:
    standing: Standing
    previous: int | None = None


def compare(score: int, best: int | None) -> Comparison:
    """A higher score is a new record, and an equal one a tie. `best` is None before the first game."""
    if best is None:
        return Comparison("first")
    return Comparison("record" if score > best else "tie" if score == best else "below", best)
