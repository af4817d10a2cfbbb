"""Settling on a table's layout, by the host's choices or the reader's guess, and taking out its entries."""

from collections.abc import Iterator, Sequence

from wordmeadow.words.lists.cells import bare, fault
from wordmeadow.words.lists.columns import Candidate, likeliest_layout, meanings_beside
from wordmeadow.words.lists.reading import ALL_CELLS, Choices, ListError
from wordmeadow.words.lists.table import Layout, Row, Table

_BETWEEN_MEANINGS = " · "


def chosen_layout(table: Table, candidates: list[Candidate], choices: Choices) -> Layout:
    columns = table.columns()
    words, meanings = choices.words, choices.meanings
    for index in (*(words or ()), *(meanings or ())):
        if index and index not in columns:
            raise ListError("lists.no_column", column=index)
    taken = sorted(set(meanings or ()) - {0})
    if words and ALL_CELLS in words:
        layout: Layout = dict.fromkeys(columns, ())
    elif words:
        if both := set(words) & set(taken):
            raise ListError("lists.column_twice", column=min(both))
        layout = meanings_beside(tuple(sorted(set(words))), table, candidates)
    else:
        layout = likeliest_layout(table, candidates)
    if meanings is None:
        return layout
    others = [index for index in layout if index not in taken]
    others = others or [candidate.index for candidate in candidates if candidate.index not in taken][:1]
    if not others:
        raise ListError("lists.column_twice", column=taken[0] if taken else 1)
    return _paired(others, taken)


def _paired(words: Sequence[int], meanings: Sequence[int]) -> Layout:
    """Pair columns off in order if they are as many; or else give meanings to the words on their left."""
    if len(words) == len(meanings):
        return {word: (meaning,) for word, meaning in zip(words, meanings, strict=True)}
    layout: Layout = dict.fromkeys(words, ())
    for meaning in meanings:
        layout[max((word for word in words if word < meaning), default=words[0])] += (meaning,)
    return layout


def cells_of(rows: list[Row], layout: Layout) -> Iterator[tuple[str, str]]:
    """Each cell of words with its meaning. A grid is read by rows, and blocks one after the other."""
    cells = [(index, row) for row in rows for index in row if index in layout]
    if any(layout.values()):
        cells.sort(key=lambda cell: cell[0])
    for index, row in cells:
        meanings = (bare(row[beside]) for beside in layout[index] if beside in row)
        yield row[index], _BETWEEN_MEANINGS.join(filter(_explains, meanings))


def _explains(text: str) -> bool:
    """A number can be a meaning, as it is for *siete*; a dash or a spreadsheet's error cannot."""
    return text.isdigit() or fault(text) in (None, "lists.dropped_too_long")
