"""The steps of reading a list, in order."""

import unicodedata

from wordmeadow.words.lists.cells import bare, fault, word_in
from wordmeadow.words.lists.columns import choose
from wordmeadow.words.lists.decoding import decode
from wordmeadow.words.lists.headings import without_headings
from wordmeadow.words.lists.json_lists import is_json, read_json
from wordmeadow.words.lists.language import guess_language
from wordmeadow.words.lists.limits import MAX_BYTES, MAX_LETTERS, MAX_WORDS, MEGABYTE
from wordmeadow.words.lists.reading import ALL_CELLS, ListError, Reading, Remarks, shortened
from wordmeadow.words.lists.table import Table
from wordmeadow.words.lists.text_lists import read_text
from wordmeadow.words.lists.workbooks import is_workbook, read_workbook


def read_list(data: bytes, *, name: str = "", column: int | None = None) -> Reading:
    """The words of a pasted or uploaded list, or a `ListError` that names the cause.

    The content decides the form; the file's `name` only hints that text came from a spreadsheet.
    `column` counts from 1, `ALL_CELLS` takes every column, and None leaves the choice to the reader.
    """
    if len(data) > MAX_BYTES:
        raise ListError("lists.too_big", megabytes=MAX_BYTES // MEGABYTE)
    remarks = Remarks()
    table = without_headings(_table(data, name, column, remarks), remarks)
    choice = choose(table, column, remarks)
    words = _words(choice.cells, remarks)
    return Reading(
        words=words,
        language=guess_language(words),
        dropped=tuple(remarks.dropped),
        dropped_totals=dict(remarks.totals),
        notices=tuple(remarks.notices.values()),
        columns=choice.columns,
        column=choice.column,
    )


def _table(data: bytes, name: str, column: int | None, remarks: Remarks) -> Table:
    if is_workbook(data):
        return read_workbook(data, remarks)
    text = decode(data, remarks)
    if is_json(text):
        return read_json(text, remarks)
    is_sheet = name.lower().endswith((".csv", ".tsv"))
    return read_text(text, remarks, is_sheet=is_sheet, split_all=column == ALL_CELLS)


def _words(cells: list[str], remarks: Remarks) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for cell in cells:
        word = word_in(cell)
        # Accents count here: pêche and péché are two words.
        key = unicodedata.normalize("NFKC", word).casefold().replace("’", "'")
        if reason := fault(word) or ("lists.dropped_duplicate" if key in words else None):
            remarks.drop(word or cell, reason)
            continue
        if word != bare(cell):
            remarks.notice("lists.notes", example=shortened(cell), word=word)
        words[key] = word
        if len(words) > MAX_WORDS:
            raise ListError("lists.too_many_words", limit=MAX_WORDS)
    if words:
        return tuple(words.values())
    if remarks.totals["lists.dropped_too_long"]:
        raise ListError("lists.all_too_long", limit=MAX_LETTERS)
    raise ListError("lists.no_words" if remarks.dropped else "lists.empty")
