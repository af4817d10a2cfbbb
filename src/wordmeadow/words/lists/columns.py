"""Which part of a table holds the words: one column, or every cell of a grid."""

from dataclasses import dataclass
from itertools import islice

from wordmeadow.words.lists.cells import words_among
from wordmeadow.words.lists.headings import names_language, names_something_else, names_words
from wordmeadow.words.lists.language import guess_language, main_script
from wordmeadow.words.lists.reading import ALL_CELLS, Column, ListError, Remarks, shortened
from wordmeadow.words.lists.table import Table

_MOST_COLUMNS = 30
_SAMPLE_CELLS = 100
_SHOWN_WORDS = 3
# Fewer words than this say too little about their language.
_TELLING = 5


@dataclass(frozen=True)
class _Candidate:
    """A column with words in it, judged by its first cells."""

    index: int
    heading: str
    words: list[str]
    cells: int

    @property
    def holds_keywords(self) -> bool:
        """Unlike definitions, categories or codes, keywords are short, and differ from each other."""
        count = len(self.words)
        return (
            count > self.cells / 2
            and sum(word.count(" ") for word in self.words) < 1.5 * count
            and (count < 3 or len(set(self.words)) > 0.7 * count)
            and sum(word[-1].isdigit() for word in self.words) <= count / 2
            and not names_something_else(self.heading)
        )


@dataclass(frozen=True)
class Choice:
    """The cells to read, and the columns that the host could pick instead."""

    cells: list[str]
    columns: tuple[Column, ...] = ()
    column: int | None = None


def choose(table: Table, wanted: int | None, remarks: Remarks) -> Choice:
    """The cells of the column `wanted`; without one, of the likeliest reading, with a notice."""
    columns, headings = table.columns(), table.headings or {}
    if wanted and wanted not in columns:
        raise ListError("lists.no_column", column=wanted)
    # One long line of words is not a table with many columns.
    if len(columns) < 2 or (len(table.rows) == 1 and not headings and not wanted):
        return Choice([cell for row in table.rows for cell in row.values()])
    candidates = [
        _Candidate(index, headings.get(index, ""), words, min(len(cells), _SAMPLE_CELLS))
        for index, cells in islice(columns.items(), _MOST_COLUMNS)
        if (words := words_among(cells[:_SAMPLE_CELLS]))
    ]
    if wanted is None:
        wanted = _likeliest(candidates) if candidates else ALL_CELLS
        if wanted == ALL_CELLS:
            remarks.notice("lists.all_cells")
        elif heading := headings.get(wanted):
            remarks.notice("lists.named_column", column=wanted, heading=shortened(heading))
        else:
            remarks.notice("lists.column", column=wanted)
    cells = columns[wanted] if wanted else [cell for row in table.rows for cell in row.values()]
    offered = (Column(c.index, shortened(c.heading), tuple(c.words[:_SHOWN_WORDS])) for c in candidates)
    return Choice(cells, tuple(offered), wanted)


def _likeliest(candidates: list[_Candidate]) -> int:
    if named := [candidate for candidate in candidates if names_words(candidate.heading)]:
        return ALL_CELLS if len(named) > 1 and _is_grid(named) else named[0].index
    fullest = max(len(candidate.words) for candidate in candidates)
    full = [candidate for candidate in candidates if len(candidate.words) > fullest / 2]
    keywords = [candidate for candidate in full if candidate.holds_keywords]
    others = [c for c in candidates if not c.holds_keywords and (c.heading or c in full)]
    if len(candidates) > 1 and len(others) <= (len(keywords) - 1) / 3 and _is_grid(candidates):
        return ALL_CELLS
    return (keywords or [c for c in full if not names_something_else(c.heading)] or full)[0].index


def _is_grid(candidates: list[_Candidate]) -> bool:
    """Whether the columns are more of the same, rather than translations of each other."""
    if sum(names_language(candidate.heading) for candidate in candidates) > 1:
        return False
    telling = [candidate.words for candidate in candidates if len(candidate.words) >= _TELLING]
    if len({main_script(words) for words in telling or [c.words for c in candidates]}) > 1:
        return False
    if len(candidates) == 2:
        first, second = (guess_language(candidate.words) for candidate in candidates)
        return first == second != "und"
    languages = [guess_language(words) for words in telling]
    # A few words may pass for another language by chance, so one odd column in four does not count.
    if any(languages.count(language) >= 0.75 * len(languages) for language in set(languages) - {"und"}):
        return True
    known = set(languages) - {"und"}
    return len(known) < 2 and not (known == {"en"} and 2 * languages.count("und") > len(languages))
