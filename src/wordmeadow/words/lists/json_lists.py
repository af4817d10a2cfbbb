"""JSON as a table: each place in the structure that holds values becomes a column."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from wordmeadow.words.lists.cells import tidy
from wordmeadow.words.lists.headings import names_words
from wordmeadow.words.lists.limits import check_size
from wordmeadow.words.lists.reading import ListError, Remarks
from wordmeadow.words.lists.table import Row, Table

# The keys, and positions in a row, that lead to a value.
_Place = tuple[str | int, ...]

# Lists are also published as a line of a program: `export const words = [...]`.
_PREAMBLE = re.compile(
    r"(?:\s*+(?:(?://|\#|```)[^\r\n]*+|/\*.*?\*/))*+\s*+(?:export default |[\w .:\[\]]{1,80}=\s*+)?",
    re.DOTALL,
)
_OPENING = re.compile(r"""\{\s*+(?:["'}/]|\w++\s*+:|$)|\[\s*+(?:["'\[{/]|\]\s*+$|$|(?:[-\d.]++|null)\s*+,)""")
_LOOSE_TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\\n]|\\.)*+"?)
      | '(?P<single>(?:[^'\\\n]|\\.)*+)'?
      | (?P<key>\b\w++)(?=\s*+:)
      | (?://|\#|```)[^\n]*+ | /\*.*?(?:\*/|\Z) | ,(?=\s*+[\]}]) | ;(?=\s*+\Z)""",
    re.VERBOSE | re.DOTALL,
)
_DEEPEST = 20
_FEW_KEYS = 7
_ABOUT_THE_LIST = frozenset({"tags", "columns", "fields", "authors", "meta", "metadata", "schema"})


def is_json(text: str) -> bool:
    """Whether `text` sets out to be JSON. A line such as `[Animals]` does not."""
    return bool(_OPENING.match(text, _start(text)))


def read_json(text: str, remarks: Remarks) -> Table:
    """The table of a JSON document, or of one document a line."""
    check_size(cells=text.count(",") // 2)
    document = _parse(re.sub(r"\r\n?", "\n", text))
    columns: dict[_Place, list[str]] = defaultdict(list)
    for place, value, is_listed in _values(document, (), is_listed=False, depth=0):
        if is_listed and _ABOUT_THE_LIST.isdisjoint(place):
            columns[place].append(value)
        elif value:
            remarks.drop(value, "lists.dropped_about")
    check_size(cells=sum(map(len, columns.values())))
    rows: list[Row] = [{} for _ in range(max(map(len, columns.values()), default=0))]
    for index, values in enumerate(columns.values(), start=1):
        for row, value in zip(rows, values, strict=False):
            if value:
                row[index] = value
    if all(place and isinstance(place[-1], int) for place in columns):
        return Table(rows)
    return Table(rows, headings={index: _heading(place) for index, place in enumerate(columns, start=1)})


def _start(text: str) -> int:
    preamble = _PREAMBLE.match(text)
    return preamble.end() if preamble else 0


def _parse(text: str) -> object:
    start = _start(text)
    text = "\n" * text.count("\n", 0, start) + text[start:]
    try:
        with suppress(json.JSONDecodeError):
            return json.loads(text, strict=False)
        # Twice, as a comment may stand between a last comma and its bracket.
        text = _LOOSE_TOKEN.sub(_strict_token, _LOOSE_TOKEN.sub(_strict_token, text))
        with suppress(json.JSONDecodeError):
            lines = [json.loads(line) for line in text.split("\n") if line.strip()]
            return lines[0] if len(lines) == 1 else lines
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise ListError("lists.bad_json", line=error.lineno) from None
    except (RecursionError, ValueError):
        raise ListError("lists.strange_json") from None


def _strict_token(token: re.Match[str]) -> str:
    """Mend what people write by hand: comments, single quotes, bare keys and a last comma."""
    if token["single"] is not None:
        return json.dumps(token["single"].replace("\\'", "'"))
    if token["key"]:
        return json.dumps(token["key"])
    return token["string"] or "\n" * token[0].count("\n")


def _values(
    node: object, place: _Place, *, is_listed: bool, depth: int
) -> Iterator[tuple[_Place, str, bool]]:
    """Each value with its place, and whether it is one of a series rather than a fact about the list."""
    if depth > _DEEPEST:
        raise ListError("lists.strange_json")
    if isinstance(node, list):
        for item in node:
            if isinstance(item, list) and not any(isinstance(cell, list | dict) for cell in item):
                yield from (((*place, at), _text(cell), True) for at, cell in enumerate(item))
            else:
                yield from _values(item, place, is_listed=True, depth=depth + 1)
    elif isinstance(node, dict) and not is_listed and _is_dictionary(node, place):
        for key, value in node.items():
            yield (*place, "", ""), tidy(key), True
            yield from _values(value, (*place, ""), is_listed=True, depth=depth + 1)
    elif isinstance(node, dict):
        for key, value in node.items():
            yield from _values(value, (*place, key), is_listed=is_listed, depth=depth + 1)
    elif isinstance(node, str) and not is_listed and names_words(_heading(place)):
        yield from ((place, tidy(word), True) for word in re.split("[,;\n]", node))
    else:
        yield place, _text(node), is_listed


def _is_dictionary(node: dict[str, object], place: _Place) -> bool:
    """Whether the keys are themselves entries, as in `{"cat": "chat", "dog": "chien"}`."""
    values = node.values()
    if len(node) > 1 and all(isinstance(value, dict) for value in values):
        return len({frozenset(value) for value in values if isinstance(value, dict)}) <= len(node) / 2
    if any(names_words(key) and "," in str(node[key]) for key in islice(node, _FEW_KEYS)):
        return False
    is_flat = not any(isinstance(value, list | dict) for value in values)
    return is_flat and len(node) > (1 if not place or names_words(str(place[-1])) else _FEW_KEYS)


def _text(value: object) -> str:
    return "" if value is None or isinstance(value, bool) else tidy(str(value))


def _heading(place: _Place) -> str:
    return tidy(place[-1]) if place and isinstance(place[-1], str) else ""
