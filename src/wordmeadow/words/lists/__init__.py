"""Reading anyone's word list: bytes become tables, columns are chosen, and their cells become entries."""

from wordmeadow.words.lists.limits import MAX_BYTES, MAX_LETTERS, MAX_WORDS
from wordmeadow.words.lists.reader import read_list
from wordmeadow.words.lists.reading import (
    ALL_CELLS,
    Choices,
    Column,
    Dropped,
    Entry,
    ListError,
    Notice,
    Reading,
)
from wordmeadow.words.lists.word_list import Edit, WordList

__all__ = [
    "ALL_CELLS",
    "MAX_BYTES",
    "MAX_LETTERS",
    "MAX_WORDS",
    "Choices",
    "Column",
    "Dropped",
    "Edit",
    "Entry",
    "ListError",
    "Notice",
    "Reading",
    "WordList",
    "read_list",
]
