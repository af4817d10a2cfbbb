"""The steps of reading a list, in order."""

from wordmeadow.words.lists.cells import bare, fault
from wordmeadow.words.lists.column_names import names_words
from wordmeadow.words.lists.columns import candidates_in
from wordmeadow.words.lists.formats import read_sheets
from wordmeadow.words.lists.headings import without_headings
from wordmeadow.words.lists.language import guess_language
from wordmeadow.words.lists.layouts import cells_of, chosen_layout
from wordmeadow.words.lists.limits import MAX_BYTES, MAX_LETTERS, MAX_MEANING_LETTERS, MEGABYTE
from wordmeadow.words.lists.notes import entry_in, with_genders_marked
from wordmeadow.words.lists.reading import (
    ALL_CELLS,
    Choices,
    Column,
    Dropped,
    Entry,
    ListError,
    Reading,
    shortened,
)
from wordmeadow.words.lists.remarks import DUPLICATE, Remarks
from wordmeadow.words.lists.sheets import chosen_sheet
from wordmeadow.words.lists.table import Layout, Row, Table, first_cell, line_of
from wordmeadow.words.lists.word_list import identity, word_list

_SHOWN_WORDS = 3


def read_list(data: bytes, *, name: str = "", choices: Choices | None = None) -> Reading:
    """The words of a pasted or uploaded list, or a `ListError` that names the cause.

    The content decides the form; the file's `name` only settles a doubt.
    """
    if len(data) > MAX_BYTES:
        raise ListError("lists.too_big", megabytes=MAX_BYTES // MEGABYTE)
    choices = choices or Choices()
    sheets = read_sheets(data, name, split_all=choices.words == (ALL_CELLS,))
    sheet = sheets[position := chosen_sheet(sheets, choices.sheet)]
    remarks = sheet.remarks
    if len(sheets) > 1 and choices.sheet is None:
        remarks.notice("lists.sheet", sheet=shortened(sheet.name), sheets=len(sheets))
    table = without_headings(sheet.table, remarks)
    candidates = candidates_in(table)
    layout = chosen_layout(table, candidates, choices)
    width = len(table.columns())
    # One long line of words is not a table with many columns.
    has_columns = width > 1 and (len(table.rows) > 1 or bool(table.headings) or len(layout) < width)
    is_grid = len(layout) == width or not layout
    if has_columns and not choices.words:
        _tell_layout(layout, table, remarks, is_grid=is_grid)
    _tell_of_empty_column(table, remarks)
    entries = _entries(list(cells_of(table.rows, layout)), remarks)
    if not entries and (len(sheets) == 1 or choices.sheet is None):
        raise _why_empty(remarks)
    found = word_list(entries)
    return Reading(
        words=found.words,
        language=guess_language(found.words),
        meanings={} if choices.meanings == (0,) else found.meanings,
        dropped=tuple(_dropped(row, reason, layout) for row, reason in remarks.dropped),
        dropped_totals=dict(remarks.totals),
        notices=tuple(remarks.notices.values()),
        columns=tuple(_offer(c.index, c.heading, c.words or c.cells) for c in candidates if has_columns),
        column=(ALL_CELLS if is_grid else min(layout)) if has_columns else None,
        word_columns=tuple(layout) if has_columns else (),
        meaning_columns=tuple(index for meanings in layout.values() for index in meanings),
        sheets=tuple(_offer(n, s.name, s.first_words) for n, s in enumerate(sheets, 1) if len(sheets) > 1),
        sheet=position + 1 if len(sheets) > 1 else None,
    )


def _offer(index: int, heading: str, words: list[str]) -> Column:
    return Column(index, shortened(heading), tuple(map(shortened, words[:_SHOWN_WORDS])))


def _tell_of_empty_column(table: Table, remarks: Remarks) -> None:
    """If the column that is headed *Word* has nothing in it, another is read in its place."""
    named = {index: heading for index, heading in (table.headings or {}).items() if names_words(heading)}
    if named and named.keys().isdisjoint(table.columns()):
        remarks.notice("lists.empty_column", heading=shortened(next(iter(named.values()))))


def _tell_layout(layout: Layout, table: Table, remarks: Remarks, *, is_grid: bool) -> None:
    if is_grid:
        remarks.notice("lists.all_cells")
    elif len(layout) > 1:
        remarks.notice("lists.blocks", count=len(layout))
    elif heading := (table.headings or {}).get(min(layout)):
        remarks.notice("lists.named_column", column=min(layout), heading=shortened(heading))
    else:
        remarks.notice("lists.column", column=min(layout))


def _entries(cells: list[tuple[str, str]], remarks: Remarks) -> dict[str, str]:
    """Each word with its meaning. A word that comes again adds its other meaning."""
    words: dict[str, str] = {}
    meanings: dict[str, str] = {}
    for (cell, beside), marked in zip(cells, with_genders_marked([cell for cell, _ in cells]), strict=True):
        entry = entry_in(marked)
        word, meaning = entry.word, beside or entry.meaning
        if reason := fault(word):
            remarks.drop({0: word or cell, -1: meaning} if meaning else word or cell, reason)
            continue
        if word != bare(cell):
            remarks.notice("lists.notes", example=shortened(cell), word=word)
        if (key := identity(word)) in words:
            remarks.drop(word, DUPLICATE)
        first = words.setdefault(key, word)
        known = meanings.setdefault(first, "")
        if meaning not in known.split("; "):
            meanings[first] = shortened("; ".join(filter(None, (known, meaning))), MAX_MEANING_LETTERS)
    return meanings


def _why_empty(remarks: Remarks) -> ListError:
    if remarks.totals["lists.dropped_too_long"]:
        return ListError("lists.all_too_long", limit=MAX_LETTERS)
    return ListError("lists.no_words" if remarks.dropped else "lists.empty")


def _dropped(row: Row, reason: str, layout: Layout) -> Dropped:
    cells = list(cells_of([row], layout)) or [(first_cell(row), row.get(-1, ""))]
    entries = (
        Entry(entry.word, shortened(beside or entry.meaning, MAX_MEANING_LETTERS))
        for cell, beside in cells
        if (entry := entry_in(cell.lstrip("#/> ").rstrip(":") or cell)).word and reason != DUPLICATE
    )
    return Dropped(shortened(row.get(0) or line_of(row)), reason, tuple(entries))
