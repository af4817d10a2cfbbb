"""The moves that slow Clover has besides `write` and `reopen`."""

from wordmeadow.rooms.actions import PrivateMove
from wordmeadow.rules.clover.cards import Arrangement


class OpenPuzzle(PrivateMove, frozen=True):
    """Look at another player's puzzle, by its number. Its clues can then no longer be edited."""

    puzzle: int


class TryPuzzle(PrivateMove, frozen=True):
    """Check an arrangement of a puzzle that was opened."""

    puzzle: int
    attempt: int
    """0 or 1, so that a first attempt from another of one's devices cannot use up the second."""
    arrangement: Arrangement
