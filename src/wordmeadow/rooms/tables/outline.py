"""What an event needs of a kind of game. It is all worked out from the view that the whole table sees."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from wordmeadow.rules.reason import Reason

View = TypeVar("View")


class Tally(NamedTuple):
    """Something that tables can add up between them, such as points."""

    reached: int
    out_of: int


class Trial(NamedTuple):
    """One time that players put a word somewhere, or picked it."""

    word: str
    wrong: bool


class GivenClue(NamedTuple):
    page: int
    """The puzzle or turn that it belongs to, counted as in the debrief."""
    writer: str
    """A key of the finished game's players."""
    clue: str
    number: int | str | None
    meant: tuple[str, ...]
    """The words that it was written for, where they are known."""
    taken_for: tuple[str, ...]
    """The words that the others chose for it, at their first try."""
    understood: bool | None
    """None if it was never tried."""


class Outline(ABC, Generic[View]):
    fewest_players: int
    best_players: int
    """The size of table that lots aim for."""

    @abstractmethod
    def progress(self, view: View) -> Reason:
        """How far a game under way has come, in a line. It gives no score, so ranks no table (B4)."""

    @abstractmethod
    def tally(self, view: View) -> Tally | None:
        """This and the rest are asked of a game that is over."""

    @abstractmethod
    def trials(self, view: View) -> Iterator[Trial]: ...

    @abstractmethod
    def clues(self, view: View) -> Iterator[GivenClue]: ...
