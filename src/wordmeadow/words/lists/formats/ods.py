"""The sheets of an OpenDocument spreadsheet."""

from bisect import bisect
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wordmeadow.words.lists.formats.package import Package, RawSheet
from wordmeadow.words.lists.limits import MAX_DEPTH
from wordmeadow.words.lists.reading import ListError
from wordmeadow.words.lists.table import Row

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_WEIGHT = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}font-weight"
# Pronunciation guides and comments stand inside a cell's text without being part of it.
_BESIDE_TEXT = ("}ruby-text", "}annotation", "}note")
_MOST_SHEETS = 200


def ods_sheets(package: Package) -> Iterator[RawSheet]:
    content = package.xml("content.xml")
    if content.find("{*}body/{*}spreadsheet") is None:
        raise ListError("lists.document")
    hidden, bold = _styles(content, f"{_TABLE}display", "false"), _styles(content, _WEIGHT, "bold")
    for table in content.findall("{*}body/{*}spreadsheet/{*}table")[:_MOST_SHEETS]:
        if table.get(f"{_TABLE}style-name") not in hidden:
            yield _sheet(table, package, bold)


def _styles(content: Element, attribute: str, value: str) -> set[str]:
    """The names of the styles that set `attribute` to `value`."""
    return {
        name
        for style in content.iterfind("{*}automatic-styles/{*}style")
        if any(part.get(attribute) == value for part in style)
        for key, name in style.items()
        if key.endswith("}name")
    }


def _sheet(table: Element, package: Package, bold: set[str]) -> RawSheet:
    sheet = RawSheet(table.get(f"{_TABLE}name", ""))
    # Each run of columns, by the first column after it, and whether it is hidden.
    ends, hidden = [1], [False]
    for column, is_hidden in _within(table, "column"):
        ends.append(ends[-1] + _repeats(column, "columns"))
        hidden.append(is_hidden)
    hidden.append(False)
    for element, is_hidden in _within(table, "row"):
        row: Row = {}
        index, is_bold = 1, True
        for cell in element:
            repeats = _repeats(cell, "columns")
            if text := _cell(cell):
                package.count_cells(repeats)
                shown = [at for at in range(index, index + repeats) if not hidden[bisect(ends, at)]]
                sheet.has_hidden_columns |= len(shown) < repeats
                row |= dict.fromkeys(shown, text)
                is_bold &= cell.get(f"{_TABLE}style-name") in bold
            index += repeats
        copies = _repeats(element, "rows") if row else 1
        package.count_cells(len(row) * (copies - 1))
        for _ in range(copies):
            sheet.add(row, is_hidden=is_hidden, is_bold=is_bold)
    return sheet


def _within(group: Element, kind: str, depth: int = 0) -> Iterator[tuple[Element, bool]]:
    """Each row or column, with whether it is hidden, filtered out or in a group that is folded away."""
    for element in group:
        if element.tag == f"{_TABLE}table-{kind}":
            yield element, element.get(f"{_TABLE}visibility", "visible") != "visible"
        elif element.tag.endswith((f"-{kind}s", f"-{kind}-group")) and depth < MAX_DEPTH:
            is_folded = element.get(f"{_TABLE}display") == "false"
            yield from (
                (each, is_folded or is_hidden) for each, is_hidden in _within(element, kind, depth + 1)
            )


def _repeats(element: Element, direction: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{direction}-repeated", 1)))


def _cell(cell: Element) -> str:
    """What the cell shows. Some programs write only its value, and one under a merged cell shows nothing."""
    if cell.tag != f"{_TABLE}table-cell":
        return ""
    shown = "\n".join(_text(part) for part in cell if part.tag.endswith(("}p", "}h"))).strip()
    return shown or cell.get(f"{_OFFICE}string-value", "").strip() or cell.get(f"{_OFFICE}value", "")


def _text(element: Element) -> str:
    if element.tag.endswith(("}s", "}tab", "}line-break")):
        return "\n" if element.tag.endswith("}line-break") else " "
    if element.tag.endswith(_BESIDE_TEXT):
        return ""
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
