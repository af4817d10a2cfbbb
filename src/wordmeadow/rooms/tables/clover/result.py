"""A finished game of Clover, as the history stores it."""

from collections.abc import Callable, Iterator
from statistics import mode
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.history.entries import Cells, FinishedGame, Result
from wordmeadow.rules.clover.cards import SIDES, Arrangement, Card, pair, square
from wordmeadow.rules.clover.state import Game, Puzzle, RemakeReason
from wordmeadow.rules.clover.view import CloverView, PuzzleScoreView, clover_view
from wordmeadow.rules.verdict import Verdict


class Attempt(Struct, frozen=True):
    arrangement: Arrangement
    right: tuple[bool, ...]
    rule: Literal["C17", "C18", "C19"]


class PastPuzzle(Struct, frozen=True):
    number: int
    maker: str
    cards: tuple[Card, ...]
    clues: tuple[str, ...]
    attempts: tuple[Attempt, ...]
    layout: Arrangement
    verdicts: tuple[Verdict, ...]
    points: int | None
    writers: tuple[str | None, ...] = ()

    @property
    def solved(self) -> bool:
        """Whether its attempts were played out."""
        return bool(self.attempts) and self.attempts[-1].rule != "C18"

    def writer(self, side: int) -> str:
        return (self.writers[side] if self.writers else None) or self.maker

    def clue_rows(self, name_of: Callable[[str | None], str | None]) -> Iterator[Cells]:
        intended = square(self.cards, self.layout)
        for side in SIDES:
            words = " + ".join(pair(intended, side))
            yield {"maker": name_of(self.writer(side)), "clue": self.clues[side], "words": words}


class Remake(Struct, frozen=True):
    maker: str
    reason: RemakeReason


class CloverResult(Result, frozen=True, kw_only=True, tag="clover"):
    turn: int
    players: tuple[str, ...]
    decoys: int
    remedy: bool
    puzzle_night: bool
    remakes: tuple[Remake, ...]
    total: int | None
    highest_total: int | None
    debrief: tuple[PastPuzzle, ...]
    ended_early: bool = False
    big_table: bool = False
    short_list: bool = False

    def view(self) -> CloverView:
        lines = [PuzzleScoreView(each.maker, True, True, each.points) for each in self.debrief if each.solved]
        rest = {"phase": "over", "awaited": (), "lines": lines, "presented": len(lines), "puzzle": None}
        return msgspec.convert(msgspec.structs.asdict(self) | rest, CloverView, from_attributes=True)

    def summary(self, game: FinishedGame) -> Cells:
        standing = game.comparison.standing if game.comparison else "no record"
        return {
            "outcome": "abandoned" if game.abandoned else standing,
            "total": None if game.abandoned else self.total,
            "remakes": len(self.remakes),
        }

    def rows(self, name_of: Callable[[str | None], str | None]) -> Iterator[Cells]:
        """One for each clue."""
        for puzzle in self.debrief:
            for side, row in enumerate(puzzle.clue_rows(name_of)):
                # Once for each puzzle, so that the column adds up to the total.
                yield {**row, **outcome_cells(puzzle.attempts), "points": None if side else puzzle.points}


def outcome_cells(attempts: tuple[Attempt, ...]) -> Cells:
    result = ", then ".join(f"{sum(attempt.right)} right" for attempt in attempts)
    return {"result": result, "rule": attempts[-1].rule if attempts else None}


def result_of(game: Game, credit: Callable[[str], str]) -> CloverResult:
    """A puzzle is credited to whoever wrote most of its clues, and each clue to its own writer (B6)."""

    def writers(puzzle: Puzzle) -> tuple[str, ...]:
        return tuple(credit(clue.by) if clue.by else puzzle.maker for clue in puzzle.clues)

    result = msgspec.convert(clover_view(game), CloverResult, from_attributes=True)
    by_number = {puzzle.number: writers(puzzle) for puzzle in (*game.puzzles, *game.dropped)}
    return replace(
        result,
        debrief=tuple(
            replace(puzzle, maker=mode(by_number[puzzle.number]), writers=by_number[puzzle.number])
            for puzzle in result.debrief
        ),
        remakes=tuple(Remake(mode(writers(each.puzzle)), each.reason) for each in game.discards),
    )
