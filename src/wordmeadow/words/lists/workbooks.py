"""The sheets of an xlsx or ods workbook.

Spreadsheet libraries lay a sheet out as a full rectangle, so a tiny file with a cell in each far corner
takes all of a server's memory. Only text is wanted here, and it is read sparsely from the XML.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from wordmeadow.words.lists.cells import tidy
from wordmeadow.words.lists.limits import MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE, check_size
from wordmeadow.words.lists.reading import ListError, Remarks, shortened
from wordmeadow.words.lists.table import Row, Table

_Sheet = tuple[str, list[Row]]
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(ParseError, LookupError, ValueError, OverflowError),
)
_MAX_TAGS = 4 * MAX_CELLS
_MAX_SHEETS = 200
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_workbook(data: bytes, remarks: Remarks) -> Table:
    """The fullest visible sheet, since a cover or a page of notes often comes first."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            sheets = [sheet for sheet in _sheets(_Package(archive)) if any(sheet[1])]
    except _DAMAGE:
        raise ListError("lists.damaged_workbook") from None
    if not sheets:
        raise ListError("lists.empty")
    name, rows = max(sheets, key=lambda sheet: sum(map(len, sheet[1])))
    if len(sheets) > 1:
        remarks.notice("lists.sheet", sheet=shortened(tidy(name)), sheets=len(sheets))
    check_size(rows=sum(map(bool, rows)))
    return Table(rows, is_sheet=True)


class _Builder(TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise ValueError("No workbook declares entities, which could expand without bound.")


class _Package:
    """The parts of a workbook, with one allowance of bytes, tags and cells for them all."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self.names = set(archive.namelist())
        self._bytes = self._tags = self._cells = 0

    def xml(self, name: str) -> Element:
        part = self._archive.getinfo(name)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("Only these two can be unpacked a bounded amount at a time.")
        self._bytes += part.file_size
        if self._bytes > MAX_UNPACKED_BYTES:
            raise ListError("lists.too_big_unpacked", megabytes=MAX_UNPACKED_BYTES // MEGABYTE)
        with self._archive.open(part) as file:
            data = file.read(part.file_size)
        self._tags += data.count(b"<")
        check_size(cells=self._tags * MAX_CELLS // _MAX_TAGS)
        parser = XMLParser(target=_Builder())
        parser.feed(data)
        root: Element = parser.close()
        return root

    def count_cells(self, cells: int) -> None:
        self._cells += cells
        check_size(cells=self._cells)


def _sheets(package: _Package) -> Iterator[_Sheet]:
    if "xl/workbook.xml" in package.names:
        return _xlsx_sheets(package)
    if "content.xml" in package.names:
        return _ods_sheets(package)
    if "xl/workbook.bin" in package.names or "Index/Document.iwa" in package.names:
        raise ListError("lists.other_workbook")
    raise ListError("lists.document" if "word/document.xml" in package.names else "lists.archive")


def _xlsx_sheets(package: _Package) -> Iterator[_Sheet]:
    parts, strings = {}, []
    for link in package.xml("xl/_rels/workbook.xml.rels"):
        target = link.attrib["Target"]
        parts[link.get("Id")] = part = target[1:] if target.startswith("/") else f"xl/{target}"
        if link.attrib["Type"].endswith("/sharedStrings") and part in package.names:
            strings = [_xlsx_text(item) for item in package.xml(part)]
    for sheet in package.xml("xl/workbook.xml").findall("{*}sheets/{*}sheet")[:_MAX_SHEETS]:
        if sheet.get("state", "visible") == "visible":
            link_id = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            yield sheet.get("name", ""), list(_xlsx_rows(package, parts[link_id], strings))


def _xlsx_rows(package: _Package, part: str, strings: list[str]) -> Iterator[Row]:
    number = 0
    for element in package.xml(part).iterfind("{*}sheetData/{*}row"):
        previous, number = number, int(element.get("r", number + 1))
        if number > previous + 1:
            yield {}
        row, index = {}, 0
        for cell in element:
            index = _column_number(cell.get("r", "")) or index + 1
            if len(cell) and (text := _xlsx_cell(cell, strings)):
                row[index] = text
        package.count_cells(len(row))
        yield row


def _column_number(reference: str) -> int:
    number = 0
    for letter in filter(str.isalpha, reference[:3].upper()):
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _xlsx_cell(cell: Element, strings: list[str]) -> str:
    kind = cell.get("t")
    if kind == "inlineStr":
        return "".join(map(_xlsx_text, cell.iterfind("{*}is")))
    value = cell.findtext("{*}v")
    if not value:
        # A formula that was saved without its result is reported, not passed over.
        return tidy(f"={formula}") if (formula := cell.findtext("{*}f")) and kind != "str" else ""
    if kind == "s":
        return strings[int(value)]
    if kind == "b":
        return "TRUE" if value == "1" else "FALSE"
    return tidy(value)


def _xlsx_text(item: Element) -> str:
    """Plain and formatted runs, but not the pronunciation guides beside them."""
    text = "".join(run.text or "" for run in (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")))
    return tidy(_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))


def _ods_sheets(package: _Package) -> Iterator[_Sheet]:
    content = package.xml("content.xml")
    if content.find("{*}body/{*}spreadsheet") is None:
        raise ListError("lists.document")
    hidden = {
        value
        for style in content.iterfind("{*}automatic-styles/{*}style")
        if any(part.get(f"{_ODS_TABLE}display") == "false" for part in style)
        for key, value in style.items()
        if key.endswith("}name")
    }
    for sheet in content.iterfind("{*}body/{*}spreadsheet/{*}table"):
        if sheet.get(f"{_ODS_TABLE}style-name") not in hidden:
            yield sheet.get(f"{_ODS_TABLE}name", ""), list(_ods_rows(package, sheet))


def _ods_rows(package: _Package, sheet: Element) -> Iterator[Row]:
    for element in sheet.iter(f"{_ODS_TABLE}table-row"):
        row: Row = {}
        index = 1
        for cell in element:
            repeats = _repeats(cell, "columns")
            if text := tidy(" ".join(map(_ods_text, cell.iterfind("{*}p")))):
                package.count_cells(repeats)
                row |= dict.fromkeys(range(index, index + repeats), text)
            index += repeats
        copies = _repeats(element, "rows") if row else 1
        package.count_cells(len(row) * (copies - 1))
        yield from [row] * copies


def _repeats(element: Element, direction: str) -> int:
    return max(1, int(element.get(f"{_ODS_TABLE}number-{direction}-repeated", 1)))


def _ods_text(element: Element) -> str:
    if element.tag.endswith(("}s", "}tab", "}line-break")):
        return " "
    if element.tag.endswith("}table-row"):
        raise ValueError("A row inside a cell would be read once for each row around it.")
    return (element.text or "") + "".join(_ods_text(child) + (child.tail or "") for child in element)
