"""Two teams, for the games that have them."""

from dataclasses import dataclass
from typing import Literal

Team = Literal["A", "B"]

TEAMS: tuple[Team, Team] = ("A", "B")


@dataclass(frozen=True, slots=True)
class Lineup:
    """One team's players (F1)."""

    captain: str
    guessers: tuple[str, ...]

    @property
    def players(self) -> tuple[str, ...]:
        return (self.captain, *self.guessers)


@dataclass(frozen=True, slots=True)
class LineupView:
    captain: str
    guessers: tuple[str, ...]


def other(team: Team) -> Team:
    return "B" if team == "A" else "A"
