"""The sheets of an xlsx or ods workbook, as somebody who opens it sees them.

Spreadsheet libraries lay a sheet out as a full rectangle, so a tiny file with a cell in each far corner
takes all of a server's memory. Only text is wanted here, and it is read sparsely from the XML.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from xml.etree.ElementTree import ParseError

from wordmeadow.words.lists.cells import tidy
from wordmeadow.words.lists.formats.ods import ods_sheets
from wordmeadow.words.lists.formats.package import Package, RawSheet
from wordmeadow.words.lists.formats.plain import read_plain
from wordmeadow.words.lists.formats.xlsx import xlsx_sheets
from wordmeadow.words.lists.limits import MAX_BYTES, check_size
from wordmeadow.words.lists.reading import ListError
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.sheets import Sheet
from wordmeadow.words.lists.table import HEADER_RULE, Row, Table

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(ParseError, LookupError, ValueError, OverflowError),
)
_SEPARATOR = re.compile(r"[,;\n，、]| [-–—=] ")
_HEADER_WITHIN = 8
_FEW_CELLS = 3


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets that hold anything."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            found = [sheet for sheet in _raw_sheets(Package(archive)) if any(sheet.rows)]
    except _DAMAGE:
        raise ListError("lists.damaged_workbook") from None
    if not found:
        raise ListError("lists.empty")
    # A text is stored once, however many cells show it.
    tidied = cache(tidy)
    return [_sheet(raw, tidied) for raw in found]


def _raw_sheets(package: Package) -> Iterator[RawSheet]:
    if "xl/workbook.xml" in package.names:
        return xlsx_sheets(package)
    if "content.xml" in package.names:
        return ods_sheets(package)
    if "xl/workbook.bin" in package.names or "Index/Document.iwa" in package.names:
        raise ListError("lists.other_workbook")
    if any(name.startswith("collection.anki2") for name in package.names):
        raise ListError("lists.anki_package")
    raise ListError("lists.document" if "word/document.xml" in package.names else "lists.archive")


def _sheet(raw: RawSheet, tidied: Callable[[str], str]) -> Sheet:
    def tidy_row(row: Row) -> Row:
        return {index: text for index, cell in row.items() if (text := tidied(cell))}

    remarks = Remarks()
    check_size(rows=sum(map(bool, raw.rows)))
    for row in raw.hidden_rows:
        remarks.drop(tidy_row(row), "lists.dropped_hidden")
    if raw.has_hidden_columns:
        remarks.notice("lists.hidden_columns")
    if (text := _as_typed_list(raw)) is not None:
        return Sheet(tidy(raw.name), read_plain(text, remarks, is_sheet=True), remarks)
    rows = list(map(tidy_row, raw.rows))
    if (at := _bold_header(raw)) is not None:
        rows.insert(at + 1, dict.fromkeys(rows[at], HEADER_RULE))
    return Sheet(tidy(raw.name), Table(rows, is_sheet=True), remarks)


def _as_typed_list(raw: RawSheet) -> str | None:
    """The text of a sheet into whose cells a list was pasted whole, or line by line."""
    cells = [cell for row in raw.rows for cell in row.values()]
    is_one_column = len({index for row in raw.rows for index in row}) == 1
    if sum(map(len, cells)) > MAX_BYTES or not (is_one_column or len(cells) <= _FEW_CELLS):
        return None
    separators = [len(_SEPARATOR.findall(cell)) for cell in cells]
    is_run = max(separators) >= (2 if len(cells) <= _FEW_CELLS else 5) or len(cells) == 1
    if not is_run and (not is_one_column or 2 * sum(map(bool, separators)) <= len(cells)):
        return None
    return "\n".join("\n".join(row.values()) for row in raw.rows)


def _bold_header(raw: RawSheet) -> int | None:
    """The last bold row at the top, if it is as wide as the next and bold is the exception."""
    filled = [at for at, row in enumerate(raw.rows) if row]
    bold = set(raw.bold_rows)
    count = next((count for count, at in enumerate(filled) if at not in bold), 0)
    if not 0 < count <= _HEADER_WITHIN or len(bold) - count > len(filled) / 5:
        return None
    header, below = filled[count - 1 : count + 1]
    return header if len(raw.rows[header]) >= len(raw.rows[below]) else None
