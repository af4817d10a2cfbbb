"""What differs between the boards that Field is played on."""

from dataclasses import dataclass
from typing import Literal

from wordmeadow.rules.teams import TEAMS, Team

Number = int | Literal["unlimited"]
Role = Literal["A", "B", "neutral", "stop"]
Size = Literal[3, 5]


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    size: Size
    shares: tuple[int, int, int]
    """Cards of the team that begins, of the other team, and of nobody. One more is the stop card."""
    may_begin: tuple[Team, ...]
    most_players: int | None
    numbers: tuple[Number, ...]
    """The numbers that a clue may have."""
    wrong_number: str
    """The refusal for any other number."""
    least_guesses: int
    bonus_guesses: int
    teams: tuple[Team, ...] = TEAMS
    """Those that take turns."""
    words: tuple[str, ...] = ()
    """With `roles`, for a board that is always the same."""
    roles: tuple[Role, ...] = ()

    @property
    def cards(self) -> int:
        return self.size * self.size
