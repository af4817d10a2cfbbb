"""A game of Clover, as an event sums it up."""

from collections.abc import Iterator

from wordmeadow.rooms.tables.outline import GivenClue, Outline, Tally, Trial
from wordmeadow.rules.clover.cards import SIDES, SLOTS, pair, square
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.clover.view import CloverView
from wordmeadow.rules.reason import Reason

_MOST_POINTS = 6


class CloverOutline(Outline[CloverView]):
    fewest_players, best_players = min(PLAYERS), 5

    def progress(self, view: CloverView) -> Reason:
        if view.phase == "writing":
            done = sum(line.finished_writing for line in view.lines)
            return Reason("event.clover_writing", {"done": done, "of": len(view.lines)})
        return Reason(f"event.clover_{view.phase}", {"number": view.presented + 1, "of": len(view.lines)})

    def tally(self, view: CloverView) -> Tally | None:
        """The puzzles that were played out count, even if the lesson ended before the game did."""
        points = [puzzle.points for puzzle in view.debrief if puzzle.points is not None]
        return None if view.puzzle_night else Tally(sum(points), _MOST_POINTS * len(points))

    def trials(self, view: CloverView) -> Iterator[Trial]:
        """Each attempt tries the two outer keywords of every card that was not yet locked in."""
        for puzzle in view.debrief:
            intended, loose = square(puzzle.cards, puzzle.layout or ()), list(SLOTS)
            for attempt in puzzle.attempts:
                for slot in loose:
                    yield from (
                        Trial(intended[slot][edge], not attempt.right[slot]) for edge in (slot, slot - 1)
                    )
                loose = [slot for slot in loose if not attempt.right[slot]]

    def clues(self, view: CloverView) -> Iterator[GivenClue]:
        for page, puzzle in enumerate(view.debrief):
            intended = square(puzzle.cards, puzzle.layout or ())
            tried = square(puzzle.cards, puzzle.attempts[0].arrangement) if puzzle.attempts else None
            for side in SIDES:
                writer = (puzzle.writers[side] if puzzle.writers else None) or puzzle.maker
                meant, taken_for = pair(intended, side), pair(tried, side) if tried else ()
                understood = set(meant) == set(taken_for) if tried else None
                yield GivenClue(page, writer, puzzle.clues[side], None, meant, taken_for, understood)
