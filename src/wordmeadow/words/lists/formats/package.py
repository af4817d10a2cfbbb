"""The zip archive of XML parts that a workbook is, unpacked within bounds."""

import zipfile
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from wordmeadow.words.lists.limits import MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE, check_size
from wordmeadow.words.lists.reading import ListError
from wordmeadow.words.lists.table import Row

_MAX_TAGS = 4 * MAX_CELLS


@dataclass
class RawSheet:
    """A visible sheet, with its cells' texts as they were typed. An empty row stands for a gap."""

    name: str
    rows: list[Row] = field(default_factory=list)
    hidden_rows: list[Row] = field(default_factory=list)
    bold_rows: list[int] = field(default_factory=list)
    """The positions in `rows` of those that are bold throughout."""
    has_hidden_columns: bool = False

    def add(self, row: Row, *, is_hidden: bool, is_bold: bool) -> None:
        if is_hidden:
            self.hidden_rows.append(row)
            return
        if row and is_bold:
            self.bold_rows.append(len(self.rows))
        self.rows.append(row)


class _Builder(TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise ValueError("No workbook declares entities, which could expand without bound.")


class Package:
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
