"""A finished game of slow Clover, as the history stores it."""

from collections.abc import Callable, Iterator
from statistics import mode

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.history.entries import Cells, FinishedGame, Result
from wordmeadow.rooms.tables.clover.result import Attempt, PastPuzzle, outcome_cells
from wordmeadow.rules.clover.slow.state import SlowGame
from wordmeadow.rules.clover.slow.view import SlowView, slow_view


class PastSolve(Struct, frozen=True):
    solver: str
    attempts: tuple[Attempt, ...]
    points: int | None


class PastBoard(Struct, frozen=True):
    puzzle: PastPuzzle
    others: tuple[PastSolve, ...]


class SlowResult(Result, frozen=True, kw_only=True, tag="slow"):
    players: tuple[str, ...]
    decoys: int
    puzzle_night: bool
    sent: bool
    total: int | None
    highest_total: int | None
    closed: bool
    debrief: tuple[PastBoard, ...]

    def view(self) -> SlowView:
        rest = {"phase": "over", "turn": 1, "awaited": (), "puzzles": ()}
        return msgspec.convert(msgspec.structs.asdict(self) | rest, SlowView, from_attributes=True)

    def summary(self, game: FinishedGame) -> Cells:
        return {"outcome": game.comparison.standing if game.comparison else "no record", "total": self.total}

    def rows(self, name_of: Callable[[str | None], str | None]) -> Iterator[Cells]:
        """One for each clue, and then one for each solver of that puzzle."""
        for board in self.debrief:
            yield from board.puzzle.clue_rows(name_of)
            for solve in board.others:
                names = {"maker": name_of(board.puzzle.maker), "guesser": name_of(solve.solver)}
                yield {**names, **outcome_cells(solve.attempts), "points": solve.points}


def result_of(game: SlowGame, credit: Callable[[str], str]) -> SlowResult:
    def credited(board: PastBoard) -> PastBoard:
        writers = tuple(credit(each) if each else board.puzzle.maker for each in board.puzzle.writers)
        others = tuple(replace(solve, solver=credit(solve.solver)) for solve in board.others)
        return PastBoard(replace(board.puzzle, maker=mode(writers), writers=writers), others)

    result = msgspec.convert(slow_view(game), SlowResult, from_attributes=True)
    return replace(result, debrief=tuple(map(credited, result.debrief)))
