"""What the reader answers: a reading, or a refusal. Every `reason` is a key of the catalogue."""

from collections import Counter
from dataclasses import dataclass

from wordmeadow.text import say

ALL_CELLS = 0
_LISTED_PER_REASON = 20
_SHOWN_LETTERS = 60


class ListError(Exception):
    """A list that cannot be read. Its text is the sentence for the user."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return say(self.reason, **self.details)


@dataclass(frozen=True)
class Dropped:
    """An entry that is not among the words."""

    text: str
    reason: str


@dataclass(frozen=True)
class Notice:
    """Something that the reader assumed."""

    reason: str
    details: dict[str, str | int]


@dataclass(frozen=True)
class Column:
    """A column that the host could choose. `index` counts from 1; `heading` may be empty."""

    index: int
    heading: str
    sample: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    """The words of a list, with all that a preview shows.

    `dropped` lists the first few entries for each reason, and `dropped_totals` counts them all.
    With nothing to choose from, `columns` is empty and `column` is None.
    """

    words: tuple[str, ...]
    language: str
    dropped: tuple[Dropped, ...]
    dropped_totals: dict[str, int]
    notices: tuple[Notice, ...]
    columns: tuple[Column, ...]
    column: int | None


class Remarks:
    """What the steps of one reading have dropped and assumed so far."""

    def __init__(self) -> None:
        self.dropped: list[Dropped] = []
        self.totals: Counter[str] = Counter()
        self.notices: dict[str, Notice] = {}

    def drop(self, text: str, reason: str) -> None:
        self.totals[reason] += 1
        if self.totals[reason] <= _LISTED_PER_REASON:
            self.dropped.append(Dropped(shortened(text), reason))

    def notice(self, reason: str, **details: str | int) -> None:
        """Record an assumption. Its first example stands for the rest."""
        self.notices.setdefault(reason, Notice(reason, details))


def shortened(text: str) -> str:
    """`text`, cut to a length that a preview can show."""
    return text if len(text) <= _SHOWN_LETTERS else text[: _SHOWN_LETTERS - 1] + "…"
