"""What the reader is asked and what it answers. Every `reason` is a key of the catalogue."""

from dataclasses import dataclass, field

from wordmeadow.text import say

ALL_CELLS = 0
_SHOWN_LETTERS = 60


@dataclass(frozen=True)
class Choices:
    """What the host has picked. Sheets and columns count from 1, and None leaves a choice to the reader."""

    sheet: str | None = None
    """A sheet's name or number."""
    words: tuple[int, ...] | None = None
    """The columns of words, or `ALL_CELLS`."""
    meanings: tuple[int, ...] | None = None
    """The columns of meanings. A number that is no column's, 0, keeps no meanings at all."""


class ListError(Exception):
    """A list that cannot be read. Its text is the sentence for the user."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return say(self.reason, **self.details)


@dataclass(frozen=True)
class Entry:
    word: str
    meaning: str = ""


@dataclass(frozen=True)
class Dropped:
    """Something that is not among the words, with the `entries` that putting it back would add."""

    text: str
    reason: str
    entries: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Notice:
    """Something that the reader assumed."""

    reason: str
    details: dict[str, str | int]


@dataclass(frozen=True)
class Column:
    """A column or a sheet that the host could choose. `index` counts from 1; `heading` may be empty."""

    index: int
    heading: str
    sample: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    """The words of a list, with all that a preview shows.

    `dropped` lists the first entries for each reason, and `dropped_totals` counts them all.
    With nothing to choose from, `columns` and `sheets` are empty, and `column` and `sheet` are None.
    """

    words: tuple[str, ...]
    language: str
    meanings: dict[str, str] = field(default_factory=dict)
    dropped: tuple[Dropped, ...] = ()
    dropped_totals: dict[str, int] = field(default_factory=dict)
    notices: tuple[Notice, ...] = ()
    columns: tuple[Column, ...] = ()
    column: int | None = None
    """The first of `word_columns`, or `ALL_CELLS`."""
    word_columns: tuple[int, ...] = ()
    meaning_columns: tuple[int, ...] = ()
    sheets: tuple[Column, ...] = ()
    sheet: int | None = None


def shortened(text: str, letters: int = _SHOWN_LETTERS) -> str:
    """`text`, cut to a length that can be shown."""
    return text if len(text) <= letters else text[: letters - 1] + "…"
