"""A game of Field together, keys and all. Only a view ever leaves the server."""

from dataclasses import dataclass

from wordmeadow.rules.teams import TEAMS, Team
from wordmeadow.rules.together.search import Phase, Search


@dataclass(frozen=True, slots=True)
class Game:
    words: tuple[str, ...]
    sides: dict[Team, tuple[str, ...]]
    """Each side's seats. Any of them may give its clue or make its guess."""
    search: Search
    offers_to_end: tuple[Team, ...] = ()
    turn: int = 0
    """Rises with every move, so that a late action can be told from a timely one."""

    @property
    def phase(self) -> Phase:
        return self.search.phase

    @property
    def players(self) -> tuple[str, ...]:
        return (*self.sides["A"], *self.sides["B"])

    @property
    def awaited(self) -> tuple[str, ...]:
        return tuple(seat for side in self.search.to_move for seat in self.sides[side])

    @property
    def visible_words(self) -> tuple[str, ...]:
        """A card counts as covered once neither side may guess it (F7, F21)."""
        return tuple(self.words[number - 1] for number in self.hidden_numbers)

    @property
    def hidden_numbers(self) -> tuple[int, ...]:
        """The numbers, from 1, of the cards whose words are visible."""
        covered = self.search.closed_to("A") & self.search.closed_to("B")
        return tuple(card + 1 for card in range(len(self.words)) if card not in covered)

    def side_of(self, seat: str) -> Team | None:
        return next((side for side in TEAMS if seat in self.sides[side]), None)

    def is_silenced(self, seat: str) -> bool:
        """The side that gave the clue adds nothing while the other guesses (F10)."""
        return self.phase == "guessing" and self.side_of(seat) == self.search.turns[-1].giver
