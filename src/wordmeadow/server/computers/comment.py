"""The computer's part of a debrief: why it gave its own clues, and what it would have said for people's."""

from msgspec import Struct

from wordmeadow.rules.reason import Reason


class Comment(Struct, frozen=True, kw_only=True):
    """On one side of a puzzle, or on one turn (an index into the game's turns)."""

    puzzle: int | None = None
    side: int | None = None
    turn: int | None = None
    own: bool
    """Whether `clue` is the one that a computer gave, or the one that it would have given."""
    clue: str
    words: tuple[str, ...]
    why: Reason
