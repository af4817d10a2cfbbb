"""Nested lists and dictionaries as a table: find each series of entries, and put them together."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from wordmeadow.words.lists import column_names as names
from wordmeadow.words.lists.asides import is_sentence
from wordmeadow.words.lists.cells import row_of, tidy
from wordmeadow.words.lists.formats.plain import is_spaced_out, read_plain
from wordmeadow.words.lists.limits import MAX_DEPTH, MAX_ROWS, check_size
from wordmeadow.words.lists.reading import ListError
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.stacking import stacked
from wordmeadow.words.lists.table import Row, Table, line_of

_Path = tuple[str, ...]
# An entry's texts by the names of its fields. A field without a name has its position.
_Record = dict[str | int, str]

_ABOUT_THE_LIST = names.name_set(
    """tags columns fields headers authors meta metadata schema settings config credits languages sources"""
)
_FACTS = names.name_set("""name title description author version language lang locale license id url""")
_FEW_KEYS = 7
_FEW_WORDS = 5
_MOST_SERIES = 5000


@dataclass
class _Series:
    path: _Path
    table: Table
    may_be_facts: bool = False
    """A few keys with a value each, which beside real lists only describe them."""

    @property
    def key(self) -> str:
        return self.path[-1] if self.path else ""


def read_tree(document: object, remarks: Remarks) -> Table:
    found: list[_Series] = []
    for series in _Search(remarks).series(document, (), 0):
        last = found[-1] if found else None
        if last and (last.path, last.table.headings) == (series.path, series.table.headings):
            last.table.rows += series.table.rows
        else:
            found.append(series)
        check_size(rows=len(found) * MAX_ROWS // _MOST_SERIES)
    check_size(cells=sum(len(row) for series in found for row in series.table.rows))
    if parallel := _side_by_side(found):
        return parallel
    wanted = _wanted(found)
    for series in found:
        if id(series) not in wanted:
            for row in series.table.rows:
                remarks.drop(line_of(row), "lists.dropped_about")
    return stacked([series.table for series in found if id(series) in wanted], remarks)


def _side_by_side(found: list[_Series]) -> Table | None:
    """Plain lists that are columns of one table: one for each language, or words and their meanings."""
    keys = [series.key for series in found]
    is_translated = len({names.language_named(key) for key in keys} - {None}) == len(keys)
    is_explained = any(map(names.names_meanings, keys))
    is_plain = all(row.keys() <= {1} for series in found for row in series.table.rows)
    if len(found) < 2 or not is_plain or not (is_translated or is_explained):
        return None
    columns = [[row.get(1, "") for row in series.table.rows] for series in found]
    table = Table([row_of(cells) for cells in zip_longest(*columns, fillvalue="")], row_of(keys))
    if len(set(map(len, columns))) > 1:
        # Lists of different lengths do not translate each other line by line.
        table.layout = {next((at for at, key in enumerate(keys, 1) if names.names_words(key)), 1): ()}
    return table


def _wanted(found: list[_Series]) -> set[int]:
    """The ids of the series that hold the words, rather than tags, settings or another language."""
    kept = [series for series in found if _ABOUT_THE_LIST.isdisjoint(map(str.lower, series.path))] or found
    if not all(series.table.is_glossed for series in kept):
        kept = [series for series in kept if not series.may_be_facts]
    first = next(filter(None, (_language_of(series.path) for series in kept)), None)
    kept = [series for series in kept if _language_of(series.path) in (first, None)]
    named = [series for series in kept if any(map(names.names_words, series.path))]
    is_plainly_named = any(names.names_only_words(key) for series in named for key in series.path)
    if is_plainly_named or 2 * _size(named) > _size(kept):
        kept = named
    return set(map(id, kept))


def _language_of(path: _Path) -> str | None:
    return next((code for key in path if len(names.parts_of(key)) < 3 and (code := _code(key))), None)


def _code(key: str) -> str | None:
    """The language of a key such as *fr*, *pt-BR* or *German*. *French food* is a category."""
    first, *rest = key.replace("_", " ").replace("-", " ").split() or [""]
    return (
        names.language_named(first) if all(len(part) == 2 or names.is_known(part) for part in rest) else None
    )


def _size(found: list[_Series]) -> int:
    return sum(len(series.table.rows) for series in found)


class _Search:
    def __init__(self, remarks: Remarks) -> None:
        self._remarks = remarks

    def series(self, node: object, path: _Path, depth: int) -> Iterator[_Series]:
        if depth > MAX_DEPTH:
            raise ListError("lists.too_deep", limit=MAX_DEPTH)
        key = path[-1] if path else ""
        if isinstance(node, list):
            yield from self._in_list(node, path, depth)
        elif isinstance(node, dict) and _keys_are_entries(node, key):
            records = [{0: tidy(word)} | _record(value, depth, first=1) for word, value in node.items()]
            may_be_facts = len(node) <= _FEW_KEYS and not names.names_words(key)
            yield _Series(path, _table(records, "", is_glossed=True), may_be_facts)
        elif isinstance(node, dict):
            for name, value in node.items():
                yield from self.series(value, (*path, tidy(name)), depth + 1)
        elif isinstance(node, str) and _holds_many(node, key):
            yield _Series(path, read_plain(node, self._remarks, is_all_words=True))
        else:
            self._remarks.drop(_text(node), "lists.dropped_about")

    def _in_list(self, items: list[object], path: _Path, depth: int) -> Iterator[_Series]:
        records: list[_Record] = []
        # In YAML, `- cat: chat` is a dictionary with one key.
        singles = [next(iter(item)) for item in items if isinstance(item, dict) and len(item) == 1]
        are_pairs = len(set(singles)) > len(singles) / 2 and not all(map(names.is_known, singles))
        for item in items:
            if _is_group(item):
                yield from self.series(item, path, depth + 1)
            elif isinstance(item, dict) and len(item) == 1 and are_pairs:
                [(word, value)] = item.items()
                records.append({0: tidy(word)} | _record(value, depth, first=1))
            else:
                records.append(_record(item, depth, first=0))
        if any(records):
            yield _Series(path, _table(records, path[-1] if path else "", is_glossed=are_pairs))


def _is_group(item: object) -> bool:
    """Whether an item of a list holds entries, as `{name, words: [...]}` does, rather than being one."""
    if isinstance(item, list):
        return any(isinstance(part, list | dict) for part in item[:1])
    if not isinstance(item, dict):
        return False
    texts = {key: value for key, value in item.items() if isinstance(value, str)}
    if any(names.names_words(key) for key in texts):
        return any(key.lower().endswith("s") and _holds_many(text, key) for key, text in texts.items())
    if any(names.names_meanings(key) or _code(key) for key in texts if key != "description"):
        return any(names.names_only_words(key) and isinstance(item[key], list) for key in item)
    return any(_holds_series(value) and not _is_detail(key) for key, value in item.items())


def _is_detail(key: str) -> bool:
    return bool(names.language_named(key)) or (names.is_known(key) and names.names_something_else(key))


def _holds_series(node: object, depth: int = 0) -> bool:
    if isinstance(node, dict) and depth < MAX_DEPTH:
        return any(_holds_series(value, depth + 1) for key, value in node.items() if not _is_detail(key))
    return isinstance(node, list) and bool(node)


def _keys_are_entries(node: dict[str, object], key: str) -> bool:
    """Whether the keys are themselves entries, as in `{"cat": "chat", "dog": "chien"}`."""
    values = list(node.values())
    if not node or key.lower() in _ABOUT_THE_LIST:
        return False
    if len(node) == 1:
        [(name, value)] = node.items()
        is_field = names.is_known(name) or name.lower() in _FACTS
        return bool(key) and not is_field and isinstance(value, str) and not _holds_many(value, name)
    if all(isinstance(value, dict) for value in values):
        forms = {frozenset(value) for value in values if isinstance(value, dict)}
        shared = frozenset.intersection(*forms)
        return (bool(shared) or len(forms) <= len(node) / 2) and not any(map(_is_group, values))
    lists = [value for value in values if isinstance(value, list)]
    if lists:
        # Many keys with a few texts each are words with translations; a few with many are categories.
        is_many = len(node) > max(_FEW_KEYS, 4 * sum(map(len, lists)) / len(lists))
        return is_many and not any(name[-1:].isdigit() or names.names_only_words(name) for name in node)
    if any(isinstance(value, dict) for value in values):
        return len(node) > _FEW_KEYS and not any(map(names.names_only_words, node))
    runs = [name for name, value in node.items() if isinstance(value, str) and _holds_many(value, name)]
    letters = sum(len(str(node[name])) for name in runs)
    is_few = len(node) <= 2 * _FEW_KEYS or letters > 100 * len(node)
    if is_few and (2 * len(runs) > len(node) or any(map(names.names_words, runs))):
        return False
    return 2 * len(_FACTS.intersection(map(str.lower, node))) < len(node)


def _holds_many(text: str, key: str) -> bool:
    """Whether one text is a run of entries, rather than a name or a description."""
    if key.lower() in _FACTS or (_is_detail(key) and not _code(key)):
        return False
    lines = text.strip().splitlines()
    if not key or names.names_words(key):
        return len(text.replace(",", " ").split()) > 2 or len(lines) > 1
    if (
        len(text.split()) >= _FEW_WORDS
        and not text.rstrip().endswith(".")
        and is_spaced_out(lines[:50], fewest=3)
    ):
        return True
    is_listed = len(lines) > 1 or max(map(text.count, ",;|、，")) > 2
    return is_listed and 2 * sum(map(is_sentence, lines[:50])) < len(lines[:50])


def _record(node: object, depth: int, *, first: int) -> _Record:
    """The texts of one entry. Those without a name are numbered from `first`."""
    if isinstance(node, dict):
        return dict(_fields(node, "", depth))
    if isinstance(node, list) and not first:
        return {at: _joined(cell, depth) for at, cell in enumerate(node)}
    return {first: _joined(node, depth)}


def _fields(node: dict[str, object], within: str, depth: int) -> Iterator[tuple[str, str]]:
    for key, value in node.items():
        name = tidy(f"{within} {key}")
        if isinstance(value, dict) and depth < MAX_DEPTH:
            yield from _fields(value, name, depth + 1)
        else:
            yield name, _joined(value, depth)


def _joined(node: object, depth: int) -> str:
    """Several translations, say, as one cell."""
    if depth > MAX_DEPTH:
        raise ListError("lists.too_deep", limit=MAX_DEPTH)
    if isinstance(node, dict):
        named = [value for key, value in node.items() if names.names_meanings(key) or key == "text"]
        node = (named or list(node.values()))[:1]
    if isinstance(node, list):
        return tidy("; ".join(filter(None, (_joined(item, depth + 1) for item in node))))
    return _text(node)


def _text(value: object) -> str:
    return "" if value is None or isinstance(value, bool) else tidy(str(value))


def _table(records: list[_Record], key: str, *, is_glossed: bool) -> Table:
    """A column for each field. A plain list is headed by its `key`."""
    columns: dict[str | int, int] = {}
    named = next(
        (name for r in records for name in r if isinstance(name, str) and names.names_words(name)), 0
    )
    rows: list[Row] = []
    for record in records:
        # A bare word among records belongs with their words.
        fields = {named: record[0]} if record.keys() == {0} else record
        cells = {columns.setdefault(name, len(columns) + 1): text for name, text in fields.items()}
        rows.append({index: text for index, text in sorted(cells.items()) if text})
    if list(columns) == [0]:
        return Table(rows, {1: key} if key else {})
    headings = {index: name for name, index in columns.items() if isinstance(name, str)}
    # Rows of a spreadsheet keep their header when they are saved as lists.
    may_have_header = not headings and not is_glossed
    return Table(rows, None if may_have_header else headings, is_glossed=is_glossed)
