"""Plain text as a table: find what separates the entries, and split the lines by it."""

import csv
import re
from collections.abc import Callable, Iterable
from functools import partial

from wordmeadow.words.lists.cells import row_of, tidy, unmarked
from wordmeadow.words.lists.limits import MAX_LETTERS, check_size
from wordmeadow.words.lists.reading import ListError, Remarks, shortened
from wordmeadow.words.lists.table import HEADER_RULE, Table

_Splitter = Callable[[list[str]], list[list[str]]]

_NOTHING = ' ,;\t"\xa0'
_SAMPLE_LINES = 300
_SAMPLE_LETTERS = 2000
_MARKUP = re.compile(r"\s*+<(?:[?!]|html|table|[uo]l\b|div|meta)", re.IGNORECASE)
_COMMENT = re.compile(r"""\s*+(?:"?#(?![,;\t"]|\d++[.):]?\s|N/A|[A-Z/0]++[!?])|//)""")
_RULE = re.compile(r"[-=_*~+|: ]{3,}|```\w*")
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*', re.IGNORECASE)
_LABEL = re.compile(r"([^,;:\t\"]{1,40}): (?=(?:[^,]{1,20},){2})")
_OTHER_PUNCTUATION = str.maketrans("，、،；؛", ",,,;;")
_NUMBERED_IN_CHINESE = re.compile(r"^(\d{1,5})、")
_SMALL_WORDS = frozenset(
    {"the", "a", "an", "of", "to", "in", "and", "is", "de", "la", "le", "el", "der", "die"}
)


def read_text(text: str, remarks: Remarks, *, is_sheet: bool, split_all: bool) -> Table:
    """The table of a typed list or a CSV file. `split_all` splits even at a separator that is rare."""
    if _MARKUP.match(text):
        raise ListError("lists.markup")
    check_size(cells=sum(map(text.count, ",;\t|，、")) // 4)
    lines = _entry_lines(text, remarks)
    if lines and (declared := _DECLARED.fullmatch(lines[0].strip(" "))) and declared[1] not in '" ':
        split: _Splitter = partial(_delimited, declared[1])
        del lines[0]
    else:
        lines = _without_labels(_without_prose(lines), remarks)
        split = _splitter(lines, remarks, eager=is_sheet or split_all)
    rows = split(lines)
    check_size(cells=sum(len(row) - row.count("") for row in rows))
    return Table([row_of(row) for row in rows], is_sheet=is_sheet)


def _entry_lines(text: str, remarks: Remarks) -> list[str]:
    """The lines without comments and rules, and with each gap as one empty line."""
    every_line = text.splitlines()
    check_size(rows=sum(1 for line in every_line if line.strip(_NOTHING)))
    lines: list[str] = []
    for line in every_line:
        if not line.strip(_NOTHING):
            if lines and lines[-1]:
                lines.append("")
        elif _COMMENT.match(line):
            remarks.drop(tidy(line), "lists.dropped_comment")
        elif not _RULE.fullmatch(line.strip()):
            lines.append(_NUMBERED_IN_CHINESE.sub(r"\1. ", line))
        elif _underlines(line, lines):
            remarks.drop(tidy(lines.pop()), "lists.dropped_heading")
        elif "|" in line and lines and "|" in lines[-1]:
            # Markdown says outright that the row above is the header.
            lines.append("|" + "|".join(HEADER_RULE for _ in line.strip(" |").split("|")))
    return lines


def _underlines(rule: str, lines: list[str]) -> bool:
    stands_alone = bool(lines and lines[-1]) and (len(lines) == 1 or not lines[-2])
    return stands_alone and set(rule.strip()) in ({"="}, {"-"}) and not re.search(r"[,;\t|]|  ", lines[-1])


def _without_prose(lines: list[str]) -> list[str]:
    """Turn a lone *[apple, pear, and plum]* into its three entries."""
    if sum(map(bool, lines)) != 1 or "," not in (line := lines[0].strip()):
        return lines
    if line[0] + line[-1] in ("[]", "{}", "()") and line.count(line[0]) == 1:
        line = line[1:-1]
    return [re.sub(r", and (?=[^,]*+$)", ", ", line)]


def _without_labels(lines: list[str], remarks: Remarks) -> list[str]:
    """Take *Fruit:* off *Fruit: apple, pear, plum*, if most lines are like that."""
    labels = [_LABEL.match(line) for line in lines]
    if 2 * sum(map(bool, labels)) <= sum(map(bool, lines)):
        return lines
    for label in filter(None, labels):
        remarks.drop(tidy(label[1]), "lists.dropped_heading")
    return [line[label.end() :] if label else line for line, label in zip(lines, labels, strict=True)]


def _delimited(delimiter: str, lines: list[str]) -> list[list[str]]:
    if delimiter in ",;":
        lines = [line.translate(_OTHER_PUNCTUATION) if delimiter not in line else line for line in lines]
    if delimiter == "|":
        lines = [line.strip().removeprefix("|") for line in lines]
    if not any('"' in line for line in lines):
        return [line.split(delimiter) for line in lines]
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    try:
        return list(read((line + "\n" for line in lines), strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the entries after it.
        return [line.split(delimiter) if _is_unbalanced(line) else next(read([line]), []) for line in lines]


def _is_unbalanced(line: str) -> bool:
    return line.count('"') % 2 == 1 or len(line) >= csv.field_size_limit()


def _split_at(pattern: str, lines: list[str], *, most: int = 0) -> list[list[str]]:
    separator = re.compile(pattern)
    return [separator.split(unmarked(line.strip()), most) for line in lines]


def _whole(lines: list[str]) -> list[list[str]]:
    return [[line] for line in lines]


def _by_spaces(lines: list[str]) -> list[list[str]]:
    return [re.findall(r'"[^"]{1,80}"|\S+', line) for line in lines]


# In order of trust: *cat - a small, furry pet* is split at the dash.
_DELIMITERS: tuple[_Splitter, ...] = (
    partial(_delimited, "\t"),
    partial(_delimited, "|"),
    partial(_delimited, ";"),
    partial(_split_at, r" [-–—=→] | [-=]> |: |=|：", most=1),
    partial(_delimited, ","),
)
# Spaces separate only where nearly every line agrees, as they also stand inside phrases.
_SPACINGS: tuple[_Splitter, ...] = (
    partial(_split_at, r"\s(?:\d{1,5}[.)]|[•·/])\s|(?<=[^\W\d])/(?=\w)"),
    partial(_split_at, r"(?<=\S)\s{2,}+|\u3000"),
    partial(_split_at, r"(?<=^\d)\s|(?<=^\d\d)\s|(?<=^\d{3})\s|(?<=^\d{4})\s|(?<=^\d{5})\s"),
    partial(_split_at, r"\s(?=\d[\d.,]*+%?$)"),
    partial(_split_at, r"(?<=[A-Za-zÀ-ž.])\s(?=[\u0370-\u1cff\u2e80-\ud7ff])", most=1),
)


def _splitter(lines: list[str], remarks: Remarks, *, eager: bool) -> _Splitter:
    filled = [line for line in lines if line]
    sample = [line[:_SAMPLE_LETTERS] for line in filled[:: len(filled) // _SAMPLE_LINES + 1]]
    if not sample:
        return _whole
    delimiter = max(_DELIMITERS, key=lambda split: _share_split(split(sample)))
    share = _share_split(delimiter(sample))
    if share >= 0.5:
        return delimiter
    for spacing in _SPACINGS:
        if _share_split(spacing(sample)) >= 0.8:
            return spacing
    if _is_spaced_out(sample):
        remarks.notice("lists.spaces")
        return _by_spaces
    return _rare_delimiter(filled, remarks, eager=eager)


def _rare_delimiter(lines: list[str], remarks: Remarks, *, eager: bool) -> _Splitter:
    """Among single entries, *Paris, Texas* is one more; a tab or a run of commas still separates."""
    for delimiter in "\t;,":
        found = [line for line in lines if delimiter in line.strip(delimiter + " ")]
        if not found:
            continue
        if eager or delimiter == "\t" or any(line.strip(", ").count(delimiter) > 1 for line in found):
            return partial(_delimited, delimiter)
        if len(found[0]) <= MAX_LETTERS and not found[0].startswith('"'):
            remarks.notice("lists.kept_whole", example=shortened(tidy(found[0])))
    return partial(_delimited, "\t")


def _share_split(rows: Iterable[list[str]]) -> float:
    """The share of rows that came apart. A separator at the very end of a line counts for less."""
    scores = [0 if len(row) < 2 else 1 if any(map(str.strip, row[1:])) else 0.6 for row in rows]
    return sum(scores) / len(scores) if scores else 0


def _is_spaced_out(lines: list[str]) -> bool:
    """Whether the lines are runs of single words, rather than phrases or sentences."""
    rows = [unmarked(line.strip()).split() for line in lines]
    words = [word.lower() for row in rows for word in row]
    if sum(word in _SMALL_WORDS for word in words) > max(1, len(words) / 10):
        return False
    if len(rows) == 1:
        return len(words) > 2
    is_grid = len(rows[0]) > 2 and len({len(row) for row in rows[:-1]}) == 1 and len(words) >= 12
    is_wrapped = 2 * sum(len(line) > MAX_LETTERS for line in lines) >= len(lines)
    return is_grid or is_wrapped or len(words) >= 5 * len(rows)
