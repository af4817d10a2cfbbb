"""A game of Field, key and all. Only a view ever leaves the server."""

from dataclasses import dataclass

from wordmeadow.rules.field.race import Phase, Race
from wordmeadow.rules.teams import TEAMS, Lineup, Team


@dataclass(frozen=True, slots=True)
class Game:
    words: tuple[str, ...]
    teams: dict[Team, Lineup]
    race: Race
    starter: bool = False
    offers_to_end: tuple[Team, ...] = ()
    turn: int = 0
    """Rises with every clue, reveal and pause, so that a late action can be told from a timely one."""

    @property
    def phase(self) -> Phase:
        return self.race.phase

    @property
    def active(self) -> Lineup:
        return self.teams[self.race.turn.team]

    @property
    def captains(self) -> tuple[str, ...]:
        return tuple(self.teams[team].captain for team in TEAMS)

    @property
    def players(self) -> tuple[str, ...]:
        return (*dict.fromkeys(self.captains), *self.teams["A"].guessers, *self.teams["B"].guessers)

    @property
    def visible_words(self) -> tuple[str, ...]:
        """A revealed card counts as covered (F7)."""
        return tuple(self.words[number - 1] for number in self.hidden_numbers)

    @property
    def hidden_numbers(self) -> tuple[int, ...]:
        """The numbers, from 1, of the cards whose words are visible."""
        revealed = self.race.revealed
        return tuple(card + 1 for card in range(len(self.words)) if card not in revealed)

    @property
    def awaited(self) -> tuple[str, ...]:
        match self.phase:
            case "clue":
                return (self.active.captain,)
            case "guessing":
                return self.active.guessers
            case "challenge":
                return self.players
            case "over":
                return ()

    def team_of(self, seat: str) -> Team | None:
        return next((team for team, lineup in self.teams.items() if seat in lineup.players), None)

    def is_silenced(self, seat: str) -> bool:
        """Captains cannot point or chat (F10)."""
        return seat in self.captains and self.phase != "over"
