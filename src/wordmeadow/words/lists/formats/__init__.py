"""From a file of any form to its tables."""

import re

from wordmeadow.words.lists.formats import anki, markdown, programs, yaml_lists
from wordmeadow.words.lists.formats.decoding import decode
from wordmeadow.words.lists.formats.plain import check_lines, read_plain
from wordmeadow.words.lists.formats.trees import read_tree
from wordmeadow.words.lists.formats.workbooks import is_workbook, read_workbook
from wordmeadow.words.lists.reading import ListError
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.sheets import Sheet
from wordmeadow.words.lists.table import Table

_MARKUP = re.compile(r"\s*+<(?:[?!](?!--)|html|table|[uo]l\b|div|meta)", re.IGNORECASE)
_FENCED = re.compile(r"\s*+```(\w*+)[ \t]*+\n(.*?)\n```\s*+", re.DOTALL)


def read_sheets(data: bytes, name: str, *, split_all: bool) -> list[Sheet]:
    """A workbook's sheets, or the one table of any other file. `split_all` splits at rare separators too."""
    if is_workbook(data):
        return read_workbook(data)
    remarks = Remarks()
    text = re.sub(r"\r+\n|\r", "\n", decode(data, remarks))
    extension = name.lower().rpartition(".")[2] if "." in name else ""
    return [Sheet("", _read_text(text, extension, remarks, split_all=split_all), remarks)]


def _read_text(text: str, extension: str, remarks: Remarks, *, split_all: bool) -> Table:
    if (fenced := _FENCED.fullmatch(text)) and "\n```" not in fenced[2]:
        text, extension = fenced[2], fenced[1].lower() or extension
    if anki.is_export(text):
        return anki.read_export(text, remarks)
    is_sheet = extension in ("csv", "tsv")
    is_markdown = extension in ("md", "markdown")
    if "\n```" not in text and (document := programs.parse(text)) is not None:
        return read_tree(document, remarks)
    if not is_sheet and not is_markdown and "\n```" not in text:
        document = yaml_lists.parse(text, remarks, is_named=extension in ("yaml", "yml"))
        if document is not None:
            return read_tree(document, remarks)
    if is_markdown or (not is_sheet and markdown.looks_like(text)):
        check_lines(text)
        found = markdown.read_markdown(text, remarks)
        if isinstance(found, Table):
            return found
        return _read_text(found.text.replace("```", ""), found.language, remarks, split_all=split_all)
    if _MARKUP.match(text):
        raise ListError("lists.markup")
    return read_plain(text, remarks, is_sheet=is_sheet, split_all=split_all)
