"""The sheets of an Excel workbook."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wordmeadow.words.lists.formats.package import Package, RawSheet

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_LAST_COLUMN = 16_384
_MOST_SHEETS = 200


def xlsx_sheets(package: Package) -> Iterator[RawSheet]:
    parts: dict[str | None, str] = {}
    strings: list[str] = []
    bold: set[str] = set()
    for link in package.xml("xl/_rels/workbook.xml.rels"):
        target = link.attrib["Target"]
        parts[link.get("Id")] = part = target[1:] if target.startswith("/") else f"xl/{target}"
        if link.attrib["Type"].endswith("/sharedStrings") and part in package.names:
            strings = [_text(item) for item in package.xml(part)]
        elif link.attrib["Type"].endswith("/styles") and part in package.names:
            bold = _bold_styles(package.xml(part))
    for sheet in package.xml("xl/workbook.xml").findall("{*}sheets/{*}sheet")[:_MOST_SHEETS]:
        if sheet.get("state", "visible") == "visible":
            link_id = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            yield _sheet(sheet.get("name", ""), package.xml(parts[link_id]), package, strings, bold)


def _bold_styles(styles: Element) -> set[str]:
    fonts = {
        str(number)
        for number, font in enumerate(styles.iterfind("{*}fonts/{*}font"))
        if any(weight.get("val", "1") in ("1", "true") for weight in font.iterfind("{*}b"))
    }
    formats = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(number) for number, each in formats if each.get("fontId") in fonts}


def _sheet(name: str, content: Element, package: Package, strings: list[str], bold: set[str]) -> RawSheet:
    sheet = RawSheet(name)
    hidden = bytearray(_LAST_COLUMN + 1)
    for column in content.iterfind("{*}cols/{*}col"):
        if _is_hidden(column, "width"):
            first, last = (min(max(int(column.get(end, 0)), 0), _LAST_COLUMN) for end in ("min", "max"))
            hidden[first : last + 1] = b"\1" * (last + 1 - first)
    number = 0
    for element in content.iterfind("{*}sheetData/{*}row"):
        previous, number = number, int(element.get("r", number + 1))
        if number > previous + 1:
            sheet.rows.append({})
        row, index, is_bold = {}, 0, True
        for cell in element:
            index = _column_number(cell.get("r", "")) or index + 1
            if not len(cell) or not (text := _cell(cell, strings)):
                continue
            if index <= _LAST_COLUMN and hidden[index]:
                sheet.has_hidden_columns = True
            else:
                row[index] = text
                is_bold &= cell.get("s") in bold
        package.count_cells(len(row))
        sheet.add(row, is_hidden=_is_hidden(element, "ht"), is_bold=is_bold)
    return sheet


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in ("1", "true") or element.get(size) in ("0", "0.0")


def _column_number(reference: str) -> int:
    number = 0
    for letter in filter(str.isalpha, reference[:3].upper()):
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _cell(cell: Element, strings: list[str]) -> str:
    kind = cell.get("t")
    if kind == "inlineStr":
        return "".join(map(_text, cell.iterfind("{*}is")))
    value = cell.findtext("{*}v")
    if not value:
        # A formula that was saved without its result is reported, not passed over.
        return f"={formula}" if (formula := cell.findtext("{*}f")) and kind != "str" else ""
    if kind == "s":
        return strings[int(value)]
    if kind == "b":
        return "TRUE" if value == "1" else "FALSE"
    return value.strip()


def _text(item: Element) -> str:
    """Plain and formatted runs, but not the pronunciation guides beside them."""
    text = "".join(run.text or "" for run in (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")))
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text).strip()
