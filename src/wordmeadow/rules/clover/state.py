"""A game of Clover, secrets and all. Only a view ever leaves the server."""

from dataclasses import dataclass
from typing import Literal

from wordmeadow.rules.clover.cards import Arrangement, Card, square
from wordmeadow.rules.clover.scoresheet import Scoresheet
from wordmeadow.rules.verdict import Verdict

Phase = Literal["writing", "solving", "reveal", "over"]
RemakeReason = Literal["illegal_clue", "hint", "forgotten_layout", "other"]


@dataclass(frozen=True, slots=True)
class Clue:
    text: str
    verdict: Verdict = "unjudged"
    by: str | None = None
    """The person who wrote it (B6)."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    number: int
    """Tells a remade puzzle from the one that it replaces."""
    maker: str
    cards: tuple[Card, ...]
    """The maker's four and the decoys, in the order and rotation in which solvers first see them."""
    layout: Arrangement
    clues: tuple[Clue, ...] = ()
    finished: bool = False
    """Whether the maker has finished writing."""
    attempts: tuple[Arrangement, ...] = ()

    @property
    def square(self) -> tuple[Card, ...]:
        return square(self.cards, self.layout)


@dataclass(frozen=True, slots=True)
class Discard:
    """A puzzle that was remade (C24)."""

    puzzle: Puzzle
    reason: RemakeReason


@dataclass(frozen=True, slots=True)
class Game:
    sheet: Scoresheet
    puzzles: tuple[Puzzle, ...]
    """One for each line of the sheet."""
    decoys: int
    remedy: bool
    dealt: int
    """How many puzzles have been dealt, which is the next one's number."""
    discards: tuple[Discard, ...] = ()
    left: tuple[str, ...] = ()
    """Seats that the table went on without."""
    turn: int = 0
    """Rises whenever the table moves on, so that a late action can be told from a timely one."""
    dropped: tuple[Puzzle, ...] = ()
    """Puzzles that will never be solved, since their maker or their solvers have gone."""
    cut_short: bool = False
    """Whether the game ends, or has ended, with puzzles left that the group meant to solve."""
    short_list: bool = False
    """Whether keywords may come up again in other puzzles (C27)."""

    @property
    def phase(self) -> Phase:
        if self.sheet.over:
            return "over"
        if not all(puzzle.finished for puzzle in self.puzzles):
            return "writing"
        return "reveal" if self.sheet.line.revealed else "solving"

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.sheet.seats if seat not in self.left)

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle on the table, or next to come."""
        return self.puzzles[self.sheet.presented]

    @property
    def solvers(self) -> tuple[str, ...]:
        """Everyone but the maker, while a puzzle is being solved (C12)."""
        if self.phase != "solving":
            return ()
        return tuple(seat for seat in self.players if seat != self.puzzle.maker)

    @property
    def awaited(self) -> tuple[str, ...]:
        match self.phase:
            case "writing":
                return tuple(puzzle.maker for puzzle in self.puzzles if not puzzle.finished)
            case "reveal":
                return tuple(seat for seat in self.players if seat == self.puzzle.maker)
            case _:
                return self.solvers

    @property
    def all_puzzles(self) -> tuple[Puzzle, ...]:
        """With those that were dropped or remade."""
        return (*self.puzzles, *self.dropped, *(discard.puzzle for discard in self.discards))

    @property
    def keywords(self) -> frozenset[str]:
        """Every keyword dealt so far: none may come up again (C2), except from a short list."""
        return frozenset(word for puzzle in self.all_puzzles for card in puzzle.cards for word in card)

    def secret_of(self, seat: str) -> Puzzle | None:
        """The puzzle that `seat` made, until it is revealed."""
        for line, puzzle in zip(self.sheet.lines, self.puzzles, strict=True):
            if line.maker == seat and not line.revealed:
                return puzzle
        return None

    def is_silenced(self, seat: str) -> bool:
        """The spectator cannot move, point, chat or react (C12)."""
        return self.phase == "solving" and seat == self.puzzle.maker
