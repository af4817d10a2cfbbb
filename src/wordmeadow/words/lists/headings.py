"""Telling titles, header rows and totals from the words around them."""

import re

from wordmeadow.words.lists.cells import MARKER, bare, fault
from wordmeadow.words.lists.reading import Remarks, shortened
from wordmeadow.words.lists.table import HEADER_RULE, Row, Table
from wordmeadow.words.spelling import fold


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_WORDS = _names(
    """word words wordlist keyword keywords headword codename codenames term terms vocabulary vocab lemma
    spellings mot mots vocabulaire wort worter begriff begriffe vokabel vokabeln palabra palabras vocabulario
    parola parole palavra palavras woord woorden ord słowo slowo слово слова 单词 單字 單詞 词语
    詞語 単語 단어 كلمة الكلمة מילה"""
)
_LANGUAGES = _names(
    """english french spanish german italian portuguese dutch chinese japanese korean russian arabic polish
    francais anglais espanol ingles deutsch englisch italiano inglese portugues nederlands engels 中文 英文
    en fr es de it pt nl zh ja ru"""
)
_BESIDE_WORDS = _names(
    """id no nr number index rank count frequency freq score points level difficulty category topic theme
    group type class pos speech definition meaning translation example sentence note notes comment hint
    description pronunciation pinyin plural synonym date week unit lesson tag tags language source author
    back traduction traduccion ubersetzung bedeutung kategorie categorie categoria significado"""
)
_MAYBE_WORDS = _names(
    """name names item items text entry entries value noun nouns verb verbs adjective adjectives phrase
    phrases card cards list front title spelling answer column"""
)
_KNOWN = _WORDS | _LANGUAGES | _BESIDE_WORDS | _MAYBE_WORDS
_IN_TITLES = (_WORDS - {"word", "term", "mot", "ord"}) | _names(
    "list liste lista spelling exported generated"
)
_NUMBERED_PART = re.compile(
    r"(?:week|unit|lesson|chapter|year|grade|level|list|set|table|page|term) \d", re.I
)
_TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum|summe|gesamt)\b[\s:\d]*(?:words)?", re.IGNORECASE)
_CARD_EDGES = _names("top right bottom left")
_HEADER_WITHIN = 8
_GROUPING_ROWS = 2
_WIDEST_HEADER = 40
_SAMPLE_ROWS = 200


def _parts(heading: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(heading))


def names_words(heading: str) -> bool:
    """Whether `heading` is like *Word* or *English term*, and unlike *Word class*."""
    parts = _parts(heading)
    return len(parts) <= 3 and not _WORDS.isdisjoint(parts) and _BESIDE_WORDS.isdisjoint(parts)


def names_language(heading: str) -> bool:
    return any(part in _LANGUAGES for part in _parts(heading)[:1])


def names_something_else(heading: str) -> bool:
    """Whether `heading` is like *Definition* or *Level*. *Week 3* heads words."""
    return not _BESIDE_WORDS.isdisjoint(_parts(heading)) and not _NUMBERED_PART.match(heading)


def without_headings(table: Table, remarks: Remarks) -> Table:
    """`table` with only its entries as rows, and with its header row, if any, as its headings."""
    if table.headings is not None:
        return table
    rows = _without_titles(table.rows, remarks)
    header: Row = {}
    if (at := _header_position(rows, is_sheet=table.is_sheet)) is not None:
        for row in rows[: at + 1]:
            remarks.drop(_line(row), "lists.dropped_heading")
        header, rows = rows[at], rows[at + 1 :]
    elif len(rows) > 1 and _stands_out(rows[0], rows[1:_SAMPLE_ROWS]):
        remarks.notice("lists.first_kept", example=shortened(_line(rows[0])))
    rows = [row for row in rows if not _is_rule(row)]
    is_marked = len(rows) > 2 and sum(map(_has_marker, rows)) >= 0.7 * len(rows)
    entries = []
    for row in rows:
        is_repeat = row == header and len(header) > 1
        if is_repeat or _is_subheading(row) or (is_marked and not _has_marker(row)):
            remarks.drop(_line(row), "lists.dropped_heading")
        elif row is rows[-1] and _is_total(row):
            remarks.drop(_line(row), "lists.dropped_about")
        else:
            entries.append(row)
    return Table(entries, {index: bare(cell) for index, cell in header.items()}, table.is_sheet)


def _line(row: Row) -> str:
    return ", ".join(row.values())


def _is_rule(row: Row) -> bool:
    return set(row.values()) == {HEADER_RULE}


def _has_marker(row: Row) -> bool:
    return bool(MARKER.match(next(iter(row.values()))))


def _is_subheading(row: Row) -> bool:
    line = bare(_line(row)) if len(row) == 1 else ""
    is_bracketed = line.startswith("[") and line.endswith("]")
    return line.endswith((":", "：")) or is_bracketed or bool(_NUMBERED_PART.match(line))


def _is_total(row: Row) -> bool:
    first, *others = row.values()
    has_figure = bool(others) or any(map(str.isdigit, first))
    return bool(_TOTAL.fullmatch(first)) and has_figure and all(map(fault, others))


def _names_the_list(line: str) -> bool:
    """Like *Animal words*, and unlike *wish list*."""
    is_plain_phrase = line.islower() and line.count(" ") == 1 and not _is_known(line)
    return " " in line and not is_plain_phrase and not _IN_TITLES.isdisjoint(_parts(line))


def _without_titles(rows: list[Row], remarks: Remarks) -> list[Row]:
    """The rows that hold something, from the first that is not a title."""
    filled = [row for row in rows if row]
    sample = filled[:_SAMPLE_ROWS]
    phrases = sum(len(next(iter(row.values())).split()) > 2 for row in sample)
    is_wide = 2 * sum(len(row) > 1 for row in sample) >= len(sample)
    titles = 0
    for at, row in enumerate(rows[: 2 * _HEADER_WITHIN]):
        if not row:
            continue
        parts = _parts(_line(row))
        is_named = _names_the_list(_line(row))
        is_apart = not all(rows[at + 1 : at + 3]) and phrases <= max(2, len(sample) / 10)
        is_long = len(parts) > 2 and (is_apart or is_wide)
        is_title = is_named or is_long or _is_subheading(row) or fault(bare(_line(row)))
        if len(row) > 1 or titles + 1 == len(filled) or _has_marker(row) or not is_title:
            break
        reason = None if is_named or is_apart else fault(bare(_line(row)))
        remarks.drop(_line(row), reason or "lists.dropped_heading")
        titles += 1
    return filled[titles:]


def _header_position(rows: list[Row], *, is_sheet: bool) -> int | None:
    """The row that says it is the header, under any titles; or else a first full row unlike the rest."""
    top = rows[:_HEADER_WITHIN]
    for at, row in enumerate(top):
        is_under_titles = all(len(above) < len(row) or _is_title(above) for above in top[:at])
        if at + 1 < len(rows) and _is_rule(rows[at + 1]):
            return at
        is_under_titles |= at <= _GROUPING_ROWS and _is_plainly_header(row)
        if is_under_titles and not _has_marker(row) and _is_named(row, is_sheet=is_sheet):
            # With nothing under it, *word, cat, dog* is the list itself.
            return at if at + 1 < len(rows) or all(map(_is_known, row.values())) else None
    for at, row in enumerate(top):
        is_under_titles = all(len(above) == 1 < len(row) for above in top[:at])
        below = rows[at + 1 : _SAMPLE_ROWS]
        if is_under_titles and below and not _has_marker(row) and _is_unlike(row, below, is_sheet=is_sheet):
            return at
    return None


def _is_title(row: Row) -> bool:
    """Like *Spring term*, or *Teacher:* beside a name."""
    first = next(iter(row.values()))
    return first.endswith(":") or (len(row) == 1 and " " in first and not _has_marker(row))


def _is_named(row: Row, *, is_sheet: bool) -> bool:
    """Whether the row is made of the usual names for columns."""
    if len(row) == 1:
        parts = _parts(_line(row))
        is_known = 0 < len(parts) <= 2 and (_KNOWN if is_sheet else _WORDS).issuperset(parts)
        return is_known and not names_something_else(_line(row))
    if len(row) > _WIDEST_HEADER:
        return False
    known = sum(map(_is_known, row.values()))
    if any(map(names_words, row.values())) and 3 * known >= len(row):
        return True
    return known > max(1, len(row) / 2) or set(map(fold, row.values())) == _CARD_EDGES


def _is_plainly_header(row: Row) -> bool:
    """Like *Word, Level*: whatever stands just above it only groups the columns."""
    return len(row) > 1 and all(map(_is_known, row.values())) and any(map(names_words, row.values()))


def _is_known(heading: str) -> bool:
    parts = _parts(heading)
    return bool(parts) and _KNOWN.issuperset(parts)


def _is_unlike(row: Row, below: list[Row], *, is_sheet: bool) -> bool:
    if len(row) == 1:
        return is_sheet and _stands_out(row, below)
    return _heads_numbers(row, below) or _is_series(row, below) or _stands_out(row, below)


def _heads_numbers(row: Row, below: list[Row]) -> bool:
    """Whether text stands above a column of numbers."""
    for index, heading in row.items():
        cells = [other[index] for other in below if index in other]
        is_numbers = len(cells) > 1 and all(cell[-1].isdigit() and fault(cell) for cell in cells)
        if is_numbers and not any(map(str.isdigit, heading)):
            return not any(fault(cell) for cell in row.values() if cell != "#")
    return False


def _is_series(row: Row, below: list[Row]) -> bool:
    """*Round 1, Round 2, Round 3*, over rows that are not like that."""
    stems = {cell.rstrip("0123456789") for cell in row.values()}
    is_numbered = all(cell[-1].isdigit() for cell in row.values())
    return is_numbered and len(stems) == 1 and not _line(below[0]).startswith(tuple(stems - {""}))


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether the row is written in another case than everything under it: *Animals* over *cat*."""
    cases = {_case(cell) for other in below for index, cell in other.items() if index in row} - {None}
    own = set(map(_case, row.values()))
    return len(below) >= 4 and len(cases) == 1 and None not in own and own.isdisjoint(cases)


def _case(cell: str) -> str | None:
    if cell.lower() == cell.upper():
        return None
    return "upper" if cell.isupper() else "title" if bare(cell)[:1].isupper() else "lower"
