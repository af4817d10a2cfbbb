"""What may be known of slow Clover: how far everyone has come, and the boards that each player may see."""

from dataclasses import dataclass, replace
from typing import Literal

from wordmeadow.rules.clover.slow.state import SlowGame, Solve
from wordmeadow.rules.clover.state import Puzzle
from wordmeadow.rules.clover.view import AttemptView, HandView, PuzzleView, puzzle_view


@dataclass(frozen=True, slots=True)
class SolveView:
    solver: str
    """The person who made the attempts (B6)."""
    attempts: tuple[AttemptView, ...]
    points: int | None


@dataclass(frozen=True, slots=True)
class BoardView:
    puzzle: PuzzleView
    """With the viewer's own attempts, if they are one of its solvers."""
    others: tuple[SolveView, ...]
    """For a solver, only after their own reveal."""


@dataclass(frozen=True, slots=True)
class ProgressView:
    number: int
    maker: str
    finished_writing: bool
    writers: tuple[str | None, ...]
    opened_by: tuple[str, ...]
    solved_by: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SlowView:
    phase: Literal["playing", "over"]
    turn: int
    """Nobody takes turns, so it rises only at the end."""
    players: tuple[str, ...]
    awaited: tuple[str, ...]
    decoys: int
    puzzle_night: bool
    sent: bool
    """Whether it is one puzzle, which the other players only solve."""
    puzzles: tuple[ProgressView, ...]
    total: int | None
    highest_total: int | None
    closed: bool
    """By the host, with something still unsolved."""
    debrief: tuple[BoardView, ...]
    """Once the game is over, every puzzle that has clues."""


def slow_view(game: SlowGame) -> SlowView:
    over, players = game.over, game.players
    return SlowView(
        phase="over" if over else "playing",
        turn=int(over),
        players=players,
        awaited=game.awaited,
        decoys=game.decoys,
        puzzle_night=game.puzzle_night,
        sent=game.sent,
        puzzles=tuple(
            _progress(game, each) for each in game.puzzles if each.finished or each.maker in players
        ),
        total=game.total,
        highest_total=game.highest_total,
        closed=game.closed,
        debrief=tuple(_makers_board(game, puzzle) for puzzle in game.puzzles if over and puzzle.clues),
    )


def hand_view(game: SlowGame, seat: str) -> HandView | None:
    if game.over or seat not in game.players or (puzzle := game.puzzle_of(seat)) is None:
        return None
    return HandView(puzzle.number, puzzle.square, tuple(clue.text for clue in puzzle.clues), puzzle.finished)


def boards_view(game: SlowGame, seat: str) -> tuple[BoardView, ...] | None:
    """The puzzles that `seat` has opened. Its own is among them once its clues are fixed, decoys and all."""
    if game.over or seat not in game.players:
        return None
    own = game.puzzle_of(seat)
    opened = (_solvers_board(game, solve) for solve in game.solves if solve.solver == seat)
    return (*([_makers_board(game, own)] if own and game.solves_of(own) else []), *opened)


def _progress(game: SlowGame, puzzle: Puzzle) -> ProgressView:
    solves = game.solves_of(puzzle)
    return ProgressView(
        number=puzzle.number,
        maker=puzzle.maker,
        finished_writing=puzzle.finished,
        writers=tuple(clue.by for clue in puzzle.clues),
        opened_by=tuple(solve.solver for solve in solves),
        solved_by=tuple(solve.solver for solve in solves if solve.revealed),
    )


def _makers_board(game: SlowGame, puzzle: Puzzle) -> BoardView:
    return BoardView(puzzle_view(puzzle, True, None), _tried(game, game.solves_of(puzzle)))


def _solvers_board(game: SlowGame, solve: Solve) -> BoardView:
    others = tuple(each for each in game.solves_of(game.puzzles[solve.puzzle]) if each != solve)
    return BoardView(_as_solved(game, solve), _tried(game, others) if solve.revealed else ())


def _tried(game: SlowGame, solves: tuple[Solve, ...]) -> tuple[SolveView, ...]:
    return tuple(
        SolveView(solve.by or solve.solver, _as_solved(game, solve).attempts, game.points(solve))
        for solve in solves
        if solve.attempts
    )


def _as_solved(game: SlowGame, solve: Solve) -> PuzzleView:
    puzzle = replace(game.puzzles[solve.puzzle], attempts=solve.attempts)
    return puzzle_view(puzzle, solve.revealed, game.points(solve))
