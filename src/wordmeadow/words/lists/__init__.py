"""Reading anyone's word list: bytes become a table, a column is chosen, and its cells become words."""

from wordmeadow.words.lists.limits import MAX_BYTES, MAX_LETTERS, MAX_WORDS
from wordmeadow.words.lists.reader import read_list
from wordmeadow.words.lists.reading import ALL_CELLS, Column, Dropped, ListError, Notice, Reading

__all__ = [
    "ALL_CELLS",
    "MAX_BYTES",
    "MAX_LETTERS",
    "MAX_WORDS",
    "Column",
    "Dropped",
    "ListError",
    "Notice",
    "Reading",
    "read_list",
]
