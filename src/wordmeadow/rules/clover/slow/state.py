"""A game of slow Clover, secrets and all. Only a view ever leaves the server."""

from dataclasses import dataclass

from wordmeadow.rules.clover import scoresheet
from wordmeadow.rules.clover.cards import Arrangement
from wordmeadow.rules.clover.scoresheet import PuzzleScore, Scoresheet
from wordmeadow.rules.clover.state import Puzzle


@dataclass(frozen=True, slots=True)
class Solve:
    """One player's go at one puzzle, from the moment that they open it."""

    puzzle: int
    solver: str
    attempts: tuple[Arrangement, ...] = ()
    checks: tuple[int, ...] = ()
    """How many cards were right at each attempt."""
    by: str | None = None
    """The person who made the last attempt (B6)."""

    @property
    def revealed(self) -> bool:
        return PuzzleScore(self.solver, self.checks).revealed


@dataclass(frozen=True, slots=True)
class SlowGame:
    decoys: int
    puzzle_night: bool = False
    short_list: bool = False
    sent: bool = False
    """One puzzle, sent to friends: whoever joins only solves it, and the game lasts until it is closed."""
    friends: tuple[str, ...] = ()
    puzzles: tuple[Puzzle, ...] = ()
    """One for each seat that has been dealt in, in that order. A puzzle's number is its place here."""
    solves: tuple[Solve, ...] = ()
    left: tuple[str, ...] = ()
    closed: bool = False

    @property
    def players(self) -> tuple[str, ...]:
        seats = (*(puzzle.maker for puzzle in self.puzzles), *self.friends)
        return tuple(seat for seat in seats if seat not in self.left)

    @property
    def awaited(self) -> tuple[str, ...]:
        """Those who have clues to write, or a finished puzzle to solve."""
        if self.closed:
            return ()
        done = {(solve.solver, solve.puzzle) for solve in self.solves if solve.revealed}

        def is_owed(seat: str, puzzle: Puzzle) -> bool:
            own = puzzle.maker == seat
            return not puzzle.finished if own else puzzle.finished and (seat, puzzle.number) not in done

        return tuple(seat for seat in self.players if any(is_owed(seat, puzzle) for puzzle in self.puzzles))

    @property
    def over(self) -> bool:
        """Someone who has written and is still alone waits for others to join."""
        return self.closed or not self.players or (bool(self.solves) and not self.awaited and not self.sent)

    @property
    def keywords(self) -> frozenset[str]:
        return frozenset(keyword for puzzle in self.puzzles for card in puzzle.cards for keyword in card)

    def puzzle_of(self, seat: str) -> Puzzle | None:
        return next((puzzle for puzzle in self.puzzles if puzzle.maker == seat), None)

    def solve_of(self, seat: str, puzzle: int) -> Solve | None:
        return next((solve for solve in self.solves if (solve.solver, solve.puzzle) == (seat, puzzle)), None)

    def solves_of(self, puzzle: Puzzle) -> tuple[Solve, ...]:
        return tuple(solve for solve in self.solves if solve.puzzle == puzzle.number)

    def points(self, solve: Solve) -> int | None:
        """As at a table (C17, C19, C25)."""
        sheet = Scoresheet((), (), puzzle_night=self.puzzle_night)
        return scoresheet.points(sheet, PuzzleScore(solve.solver, solve.checks))

    @property
    def total(self) -> int | None:
        return None if self.puzzle_night else sum(self.points(solve) or 0 for solve in self.solves)

    @property
    def highest_total(self) -> int | None:
        """Six for each puzzle solved."""
        return (
            None if self.puzzle_night else scoresheet.PERFECT * sum(solve.revealed for solve in self.solves)
        )
