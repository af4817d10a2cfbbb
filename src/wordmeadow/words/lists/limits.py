"""How much a list may hold. Each limit is checked before the work that it bounds."""

from wordmeadow.words.lists.reading import ListError

MEGABYTE = 1024 * 1024
MAX_BYTES = 2 * MEGABYTE
# A workbook wraps each word in some 200 bytes of XML, and must still have room for MAX_WORDS.
MAX_UNPACKED_BYTES = 8 * MEGABYTE
MAX_WORDS = 20_000
MAX_LETTERS = 40
MAX_MEANING_LETTERS = 200
MAX_DEPTH = 20
MAX_ROWS = 2 * MAX_WORDS
MAX_CELLS = 10 * MAX_WORDS


def check_size(*, rows: int = 0, cells: int = 0) -> None:
    """Refuse a table that is too large to be worth examining."""
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise ListError("lists.too_many_entries", limit=MAX_WORDS)
