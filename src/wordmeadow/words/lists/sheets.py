"""Which sheet of a workbook holds the words. Marks, a class list or notes often fill more cells."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lexicon import Kind
from wordmeadow.words.lists import column_names as names
from wordmeadow.words.lists.columns import candidates_in, likeliest_layout
from wordmeadow.words.lists.headings import without_headings
from wordmeadow.words.lists.layouts import cells_of
from wordmeadow.words.lists.notes import words_among
from wordmeadow.words.lists.reading import ListError
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.table import Table

_SAMPLE_ROWS = 60
_FEWEST_WORDS = 3
_NAMED_FOR_WORDS = 20
_CLASS = re.compile(r"(?:class|klasse|classe|clase|group|form)\b", re.IGNORECASE)
_ASIDES = frozenset(
    {"notes", "readme", "read", "instructions", "about", "info", "cover", "legend", "settings"}
)


@dataclass
class Sheet:
    """One table of a file, with what was left out of it on the way."""

    name: str
    table: Table
    remarks: Remarks = field(default_factory=Remarks)

    @cached_property
    def _top(self) -> Table:
        return without_headings(replace(self.table, rows=self.table.rows[:_SAMPLE_ROWS]), Remarks())

    @cached_property
    def first_words(self) -> list[str]:
        layout = likeliest_layout(self._top, candidates_in(self._top))
        cells = [cell for cell, _ in cells_of(self._top.rows, layout)]
        return list(dict.fromkeys(words_among(cells[: 10 * _SAMPLE_ROWS])))

    def likelihood(self) -> tuple[bool, bool, bool, float]:
        """Higher for a sheet that is likelier to be the list."""
        words = [word for word in self.first_words if word.count(" ") < 3 and not word[-1].isdigit()]
        titles = [self.name, *(self._top.headings or {}).values()]
        is_named = any(map(names.names_words, titles))
        are_names = not is_named and _are_people(words)
        is_roll = not is_named and any(map(names.names_people, titles))
        is_roll |= are_names and bool(_CLASS.match(self.name))
        is_aside = not _ASIDES.isdisjoint(names.parts_of(self.name))
        cells = [cell for row in self._top.rows for cell in row.values()]
        text_share = sum(any(map(str.isalpha, cell)) for cell in cells) / max(1, len(cells))
        count = len(words) * max(1, sum(map(bool, self.table.rows)) / _SAMPLE_ROWS)
        weight = _NAMED_FOR_WORDS if is_named else max(text_share, 0.01) ** 2
        return len(words) >= _FEWEST_WORDS and not is_aside, not is_roll, not are_names, count * weight


def chosen_sheet(sheets: list[Sheet], wanted: str | None) -> int:
    """The position of the sheet that `wanted` numbers or names; without it, of the likeliest."""
    if wanted is None:
        return max(range(len(sheets)), key=lambda at: sheets[at].likelihood()) if len(sheets) > 1 else 0
    numbers = [str(number) for number in range(1, len(sheets) + 1)]
    for keys in (numbers, [sheet.name.casefold() for sheet in sheets]):
        if wanted.casefold() in keys:
            return keys.index(wanted.casefold())
    raise ListError("lists.no_sheet", sheet=wanted[:40], count=len(sheets))


def _are_people(words: list[str]) -> bool:
    """Whether most entries begin as somebody's name does."""
    if (lexicon := DEFAULT.lexicon) is None:
        return False
    firsts = [word.split()[0] for word in words if word[0].isupper()]
    people = sum(lexicon.entry(first).kind is Kind.NAME or lexicon.is_a(first, "name") for first in firsts)
    return 2 * people > len(words)
