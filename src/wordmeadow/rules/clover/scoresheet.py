"""Turn order and scoring (C1, C5, C15, C17–C21, C24–C26). It knows no cards: a real table uses it too."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from wordmeadow.rules.clover.variants import big_table
from wordmeadow.rules.refusal import require

PLAYERS = range(2, big_table.PLAYERS.stop)
CARDS = 4
PERFECT = 6


@dataclass(frozen=True, slots=True)
class PuzzleScore:
    """One maker's puzzle on the scoresheet."""

    maker: str
    checks: tuple[int, ...] = ()
    """How many cards were right at each attempt."""
    remakes: int = 0

    @property
    def revealed(self) -> bool:
        """After a perfect first attempt, or the second (C20)."""
        return self.checks == (CARDS,) or len(self.checks) == 2


@dataclass(frozen=True, slots=True)
class Scoresheet:
    seats: tuple[str, ...]
    """The next seat is on the left (C5)."""
    lines: tuple[PuzzleScore, ...]
    """In the order of presenting."""
    puzzle_night: bool = False
    presented: int = 0

    @property
    def over(self) -> bool:
        return self.presented >= len(self.lines)

    @property
    def big_table(self) -> bool:
        return len(self.seats) in big_table.PLAYERS

    @property
    def line(self) -> PuzzleScore:
        """The puzzle on the table."""
        require(not self.over, "game_over")
        return self.lines[self.presented]


def start(
    seats: Sequence[str], first: str, *, makers: Collection[str] | None = None, puzzle_night: bool = False
) -> Scoresheet:
    """A blank sheet on which each maker presents once, from `first` leftwards (C20, C21).

    Everyone makes, unless a big table names its `makers` (C26).
    """
    makers = seats if makers is None else makers
    require(len(seats) in PLAYERS, "clover_players", count=len(seats))
    require(len(set(seats)) == len(seats), "seated_twice")
    require(first in makers and set(makers) <= set(seats), "no_such_seat")
    require(len(seats) in big_table.PLAYERS or set(makers) == set(seats), "everyone_makes")
    lines = tuple(PuzzleScore(seat) for seat in (first, *leftwards(seats, first)) if seat in makers)
    return Scoresheet(tuple(seats), lines, puzzle_night)


def leftwards(seats: Sequence[str], seat: str) -> tuple[str, ...]:
    """The other seats, beginning with the one on the left of `seat`.

    >>> leftwards(["ann", "bo", "cy"], "bo")
    ('cy', 'ann')
    """
    at = seats.index(seat)
    return (*seats[at + 1 :], *seats[:at])


def final_say(sheet: Scoresheet, able: Collection[str]) -> str | None:
    """The first of the `able` solvers on the spectator's left (C15)."""
    return next((seat for seat in leftwards(sheet.seats, sheet.line.maker) if seat in able), None)


def check(sheet: Scoresheet, right: int) -> Scoresheet:
    """Note an attempt with `right` cards right."""
    line = sheet.line
    require(not line.revealed, "no_attempt_left")
    locked = line.checks[0] if line.checks else 0
    require(locked <= right <= CARDS, "right_cards", least=locked)
    return _with_line(sheet, replace(line, checks=(*line.checks, right)))


def remake(sheet: Scoresheet) -> Scoresheet:
    """Only the replacement scores, and there is no penalty (C24)."""
    line = sheet.line
    return _with_line(sheet, PuzzleScore(line.maker, remakes=line.remakes + 1))


def go_on(sheet: Scoresheet) -> Scoresheet:
    require(sheet.line.revealed, "not_revealed")
    return replace(sheet, presented=sheet.presented + 1)


def points(sheet: Scoresheet, line: PuzzleScore) -> int | None:
    """6 for a perfect first attempt (C17), else one a card (C19). None until then, or on puzzle night."""
    if sheet.puzzle_night or not line.revealed:
        return None
    return PERFECT if len(line.checks) == 1 else line.checks[-1]


def total(sheet: Scoresheet) -> int | None:
    """The group's points so far (C21). Puzzle night has none (C25)."""
    return None if sheet.puzzle_night else sum(points(sheet, line) or 0 for line in sheet.lines)


def highest_total(sheet: Scoresheet) -> int | None:
    return None if sheet.puzzle_night else PERFECT * len(sheet.lines)


def _with_line(sheet: Scoresheet, line: PuzzleScore) -> Scoresheet:
    at = sheet.presented
    return replace(sheet, lines=(*sheet.lines[:at], line, *sheet.lines[at + 1 :]))
