"""Anki's "Notes in Plain Text", whose first lines say what its columns hold."""

import csv
import re

from wordmeadow.words.lists.cells import row_of, tidy
from wordmeadow.words.lists.formats.plain import check_lines, delimited
from wordmeadow.words.lists.limits import check_size
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.table import Row, Table

_DIRECTIVE = re.compile(
    r'"?#(separator|html|columns|notetype|deck|tags|if matches|(?:notetype|deck|tags|guid) column) ?:(.*)',
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}
_CLOZE = re.compile(r"\{\{c\d++::(.*?)(?:::[^{}]*+)?\}\}")
_DIRECTIVES_WITHIN = 30


def is_export(text: str) -> bool:
    return any(map(_DIRECTIVE.match, _opening(text.split("\n", _DIRECTIVES_WITHIN))))


def read_export(text: str, remarks: Remarks) -> Table:
    """The notes' fields, without the columns that Anki keeps for itself."""
    check_lines(text)
    lines = text.split("\n")
    opening = _opening(lines)
    directives = {}
    for line in opening:
        if found := _DIRECTIVE.match(line):
            directives[found[1].lower()] = found[2]
        else:
            remarks.drop(tidy(line), "lists.dropped_comment")
    notes = [line for line in lines[len(opening) :] if line.strip()]
    separator = _separator(directives.get("separator", ""), notes)
    check_size(cells=text.count(separator) // 4)
    own = {
        int(number[0])
        for key, value in directives.items()
        if key.endswith(" column") and (number := re.search(r"\d{1,4}", value))
    }
    rows = []
    for fields in delimited(separator, notes):
        if len(fields) == 1 and fields[0].startswith("#"):
            remarks.drop(tidy(fields[0]), "lists.dropped_comment")
        elif row := {index: cell for index, cell in row_of(fields).items() if index not in own}:
            rows.append(_without_cloze(row))
    if "columns" not in directives:
        # Anki knows no header row, but people who write such a file for it often add one.
        return Table(rows, headings={}, is_glossed=True) if own else Table(rows, is_glossed=True)
    named = next(csv.reader([directives["columns"][:2000]], delimiter=separator), [])
    return Table(rows, headings=row_of(named), is_glossed=True)


def _opening(lines: list[str]) -> list[str]:
    """The directives and comments at the top. A note's id can begin with # too, but has fields after it."""
    for at, line in enumerate(lines[:_DIRECTIVES_WITHIN]):
        is_comment = line.startswith("#") and "\t" not in line.strip()
        if line.strip() and not is_comment and not _DIRECTIVE.match(line):
            return lines[:at]
    return lines[:_DIRECTIVES_WITHIN]


def _separator(named: str, notes: list[str]) -> str:
    """The one that is named, unless a spreadsheet has since saved the notes with another."""
    written = _SEPARATORS.get(named.strip(' \t,;"').lower()) or named.strip(' "')[:1] or "\t"
    sample = notes[:_DIRECTIVES_WITHIN]
    if any(written in note for note in sample):
        return written
    return next((each for each in "\t|;," if all(each in note for note in sample)), written)


def _without_cloze(row: Row) -> Row:
    """A sentence with a gap stands for the word in the gap, and explains it if nothing else does."""
    index, front = next(iter(row.items()))
    gap = _CLOZE.search(front)
    if not gap or not gap[1].strip():
        return row
    sentence = {} if index + 1 in row else {index + 1: _CLOZE.sub(r"\1", front)}
    return dict(sorted((row | sentence | {index: gap[1].strip()}).items()))
