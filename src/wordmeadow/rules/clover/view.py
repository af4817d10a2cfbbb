"""What may be known of a game of Clover: one view for the whole table, and a hand for each maker."""

from dataclasses import dataclass
from typing import Literal

from wordmeadow.rules.clover import scoresheet
from wordmeadow.rules.clover.cards import Arrangement, Card, rightly_placed
from wordmeadow.rules.clover.state import Game, Phase, Puzzle, RemakeReason
from wordmeadow.rules.verdict import Verdict


@dataclass(frozen=True, slots=True)
class AttemptView:
    arrangement: Arrangement
    right: tuple[bool, ...]
    """By slot. It never says why a card was wrong (C18)."""
    rule: Literal["C17", "C18", "C19"]
    """The rule that decided what followed (B4)."""


@dataclass(frozen=True, slots=True)
class PuzzleView:
    number: int
    maker: str
    cards: tuple[Card, ...]
    clues: tuple[str, ...]
    """North, east, south, west."""
    attempts: tuple[AttemptView, ...]
    layout: Arrangement | None = None
    """With `verdicts` and `points`, only once the puzzle is revealed (C20)."""
    verdicts: tuple[Verdict, ...] | None = None
    points: int | None = None
    writers: tuple[str | None, ...] = ()
    """The person who wrote each clue (B6)."""


@dataclass(frozen=True, slots=True)
class PuzzleScoreView:
    maker: str
    finished_writing: bool
    revealed: bool
    points: int | None


@dataclass(frozen=True, slots=True)
class RemakeView:
    maker: str
    reason: RemakeReason


@dataclass(frozen=True, slots=True)
class CloverView:
    phase: Phase
    turn: int
    players: tuple[str, ...]
    """In seat order."""
    awaited: tuple[str, ...]
    decoys: int
    remedy: bool
    puzzle_night: bool
    lines: tuple[PuzzleScoreView, ...]
    """In the order of presenting."""
    presented: int
    remakes: tuple[RemakeView, ...]
    total: int | None
    highest_total: int | None
    puzzle: PuzzleView | None
    """The puzzle on the table, while solving and at the reveal."""
    debrief: tuple[PuzzleView, ...]
    """Once the game is over, every puzzle that has clues. One that was never solved has no points."""
    ended_early: bool = False
    big_table: bool = False
    """Whether it was dealt to more than six, so that not every player need be a maker (C26)."""
    short_list: bool = False
    """Whether keywords may come up again in other puzzles (C27)."""


@dataclass(frozen=True, slots=True)
class HandView:
    """A maker's own square (C3). It holds no decoy (C10)."""

    puzzle: int
    square: tuple[Card, ...]
    """By slot, each card as it lies."""
    clues: tuple[str, ...]
    finished: bool


def clover_view(game: Game) -> CloverView:
    sheet, phase = game.sheet, game.phase
    lines = tuple(zip(sheet.lines, game.puzzles, strict=True))
    on_table = None
    if phase in ("solving", "reveal"):
        on_table = puzzle_view(game.puzzle, phase == "reveal", scoresheet.points(sheet, sheet.line))
    return CloverView(
        phase=phase,
        turn=game.turn,
        players=game.players,
        awaited=game.awaited,
        decoys=game.decoys,
        remedy=game.remedy,
        puzzle_night=sheet.puzzle_night,
        lines=tuple(
            PuzzleScoreView(line.maker, puzzle.finished, line.revealed, scoresheet.points(sheet, line))
            for line, puzzle in lines
        ),
        presented=sheet.presented,
        remakes=tuple(RemakeView(discard.puzzle.maker, discard.reason) for discard in game.discards),
        total=scoresheet.total(sheet),
        highest_total=scoresheet.highest_total(sheet),
        puzzle=on_table,
        debrief=_debrief(game) if phase == "over" else (),
        ended_early=phase == "over" and game.cut_short,
        big_table=sheet.big_table,
        short_list=game.short_list,
    )


def hand_view(game: Game, seat: str) -> HandView | None:
    puzzle = game.secret_of(seat)
    if puzzle is None:
        return None
    return HandView(puzzle.number, puzzle.square, tuple(clue.text for clue in puzzle.clues), puzzle.finished)


def _debrief(game: Game) -> tuple[PuzzleView, ...]:
    lines = zip(game.sheet.lines, game.puzzles, strict=True)
    solved = (puzzle_view(puzzle, True, scoresheet.points(game.sheet, line)) for line, puzzle in lines)
    return (*solved, *(puzzle_view(puzzle, True, None) for puzzle in game.dropped if puzzle.clues))


def puzzle_view(puzzle: Puzzle, revealed: bool, points: int | None) -> PuzzleView:
    return PuzzleView(
        number=puzzle.number,
        maker=puzzle.maker,
        cards=puzzle.cards,
        clues=tuple(clue.text for clue in puzzle.clues),
        attempts=tuple(_attempt_view(puzzle, index) for index in range(len(puzzle.attempts))),
        layout=puzzle.layout if revealed else None,
        verdicts=tuple(clue.verdict for clue in puzzle.clues) if revealed else None,
        points=points,
        writers=tuple(clue.by for clue in puzzle.clues),
    )


def _attempt_view(puzzle: Puzzle, index: int) -> AttemptView:
    arrangement = puzzle.attempts[index]
    right = rightly_placed(arrangement, puzzle.layout)
    return AttemptView(arrangement, right, "C19" if index else "C17" if all(right) else "C18")
