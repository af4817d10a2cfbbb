"""Telling titles, subheadings, remarks and totals from the entries around them."""

import re
from collections import Counter

from wordmeadow.words.lists.cells import MARKER, bare, fault, letter_case
from wordmeadow.words.lists.column_names import NUMBERED_PART, names_the_list, parts_of
from wordmeadow.words.lists.notes import word_in
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.table import Row, first_cell, is_rule, line_of

_TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum|summe|gesamt)\b[\s:\d]*(?:words)?", re.IGNORECASE)
_FIRST_NUMBER = re.compile(r"[(#\[]?0*1\D")
_BEFORE_EXPLANATION = re.compile(r"[^\t|;=(]*?(?=[\t|;=(]|: | [-–—] |,\S|$)")
_TITLES_WITHIN = 16
_SAMPLE_ROWS = 200


def has_marker(row: Row) -> bool:
    return bool(row and MARKER.match(first_cell(row)))


def is_sentence(line: str) -> bool:
    """Whether `line` is prose, rather than words or a word with its explanation."""
    line = line.strip().strip('*_"')
    opening = (_BEFORE_EXPLANATION.match(line) or [line])[0]
    clause = max(len(part.split()) for part in opening.split(","))
    if line.endswith(("。", "！", "？")):
        return opening == line and len(line) > 8 and "、" not in line
    return clause >= (2 if line.endswith("!") else 3 if line.endswith((".", "?", "…", ":")) else 8)


def without_titles(rows: list[Row], remarks: Remarks) -> list[Row]:
    """The rows from the first that is not a title."""
    filled = [row for row in rows if row]
    sample = filled[:_SAMPLE_ROWS]
    phrases = sum(len(first_cell(row).split()) > 2 for row in sample)
    is_wide = 2 * sum(len(row) > 1 for row in sample) >= len(sample)
    for at, row in enumerate(rows[:_TITLES_WITHIN]):
        if not row or is_rule(row):
            continue
        line, word = line_of(row), word_in(line_of(row))
        is_named = names_the_list(word)
        is_apart = not all(rows[at + 1 : at + 3]) and phrases <= max(2, len(sample) / 10)
        is_long = len(parts_of(word)) > 2 and (is_apart or is_wide)
        is_title = is_named or is_long or _is_subheading(row) or fault(word)
        if len(row) > 1 or row is filled[-1] or has_marker(row) or not is_title:
            return rows[at:]
        remarks.drop(line, (None if is_named or is_apart else fault(word)) or "lists.dropped_heading")
    return rows[_TITLES_WITHIN:]


def without_asides(rows: list[Row], header: Row, remarks: Remarks) -> list[Row]:
    """The rows that are entries."""
    filled = [row for row in rows if row]
    unmarked, categories = _Unmarked(rows), _categories(rows)
    entries = []
    for at, row in enumerate(rows):
        if not row:
            continue
        is_repeat = row == header and len(header) > 1
        if is_repeat or at in categories or _is_subheading(row) or unmarked.is_heading(at):
            remarks.drop(row, "lists.dropped_heading")
        elif row is filled[-1] and _is_total(row):
            remarks.drop(row, "lists.dropped_about")
        elif unmarked.is_remark(at):
            remarks.drop(row, "lists.dropped_prose")
        else:
            entries.append(row)
    return entries


def _is_subheading(row: Row) -> bool:
    line = bare(line_of(row)) if len(row) == 1 else ""
    is_bracketed = line.startswith("[") and line.endswith("]")
    return line.endswith((":", "：")) or is_bracketed or bool(NUMBERED_PART.match(line))


def _categories(rows: list[Row]) -> set[int]:
    """Where capitalised lines open the groups of a list that is otherwise in lower case."""
    cases = {at: letter_case(first_cell(row)) for at, row in enumerate(rows) if row}
    capitalised = {at for at, case in cases.items() if case != "lower"}
    openers = {at for at in capitalised if at - 1 not in cases and len(rows[at]) == 1}
    is_grouped = 3 * len(capitalised) <= len(cases) and 2 * (len(rows) - len(cases)) <= len(cases)
    return openers if is_grouped and len(openers) > 1 and min(cases) in openers else set()


def _is_total(row: Row) -> bool:
    first, *others = row.values()
    has_figure = bool(others) or any(map(str.isdigit, first))
    return bool(_TOTAL.fullmatch(first)) and has_figure and all(map(fault, others))


class _Unmarked:
    """The lines that lack the others' bullet or columns. Most are entries still; their place tells."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        filled = [row for row in rows if row]
        marked = [row for row in filled if has_marker(row)]
        wide = [row for row in filled if len(row) > 1]
        self._by_marker = len(marked) > 1 and 2 * len(marked) >= len(filled)
        usual = marked if self._by_marker else wide if len(wide) >= max(3, 0.7 * len(filled)) else []
        self._applies = bool(usual)
        cells = [first_cell(row) for row in usual[:_SAMPLE_ROWS]]
        self._case = next((case for case, _ in Counter(map(letter_case, cells)).most_common(1)), None)
        self._has_phrases = 5 * sum(word_in(cell).count(" ") > 1 for cell in cells) > len(cells)
        # Where every other line is empty, a gap sets nothing apart.
        self._gaps_tell = 2 * (len(rows) - len(filled)) <= len(filled)
        self._opens_with_heading = bool(filled) and self._is_odd(filled[0]) and self._differs(filled[0])

    def is_heading(self, at: int) -> bool:
        row = self._rows[at]
        if not self._is_odd(row) or is_sentence(line_of(row)):
            return False
        following = next(filter(None, self._rows[at + 1 : at + 4]), None)
        if not following or self._is_odd(following):
            return self._by_marker and at == 0 and self._differs(row)
        if not self._by_marker:
            return at > 0 and self._is_after_gap(at) and self._differs(row)
        if _FIRST_NUMBER.match(first_cell(following)):
            return True
        if first_cell(following)[0].isdigit():
            return False
        if self._is_after_gap(at):
            return self._differs(row) or (
                self._case not in ("lower", None) and (at > 0 or not self._has_odd_entries())
            )
        return self._opens_with_heading and self._differs(row)

    def is_remark(self, at: int) -> bool:
        """Like *Good luck on Friday!* under a list."""
        row = self._rows[at]
        if not self._is_odd(row):
            return False
        line = line_of(row)
        is_apart = at == 0 or not self._rows[at - 1]
        if is_sentence(line):
            return is_apart or not self._has_phrases
        is_last = not any(self._rows[at + 1 : at + 3])
        is_set_off = (is_apart and self._gaps_tell and " " in line) or (
            line.count(" ") > 1 and line[1:].islower()
        )
        return is_last and is_set_off and self._differs(row)

    def _is_odd(self, row: Row) -> bool:
        return self._applies and not has_marker(row) and (self._by_marker or len(row) == 1)

    def _differs(self, row: Row) -> bool:
        return letter_case(first_cell(row)) not in (self._case, "lower")

    def _is_after_gap(self, at: int) -> bool:
        return at == 0 or (self._gaps_tell and not self._rows[at - 1])

    def _has_odd_entries(self) -> bool:
        return any(
            row and self._is_odd(row) and not self._is_after_gap(at) for at, row in enumerate(self._rows)
        )
