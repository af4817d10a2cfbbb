"""Reading a PDF back with PDFium. Lengths are in millimetres, from the top left corner."""

import ctypes
import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

MM = 25.4 / 72


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return round(self.right - self.left, 1), round(self.bottom - self.top, 1)

    def holds(self, other, margin=0):
        return min(other[0] - self[0], other[1] - self[1], self[2] - other[2], self[3] - other[3]) >= margin

    def meets(self, other):
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]


class Words(NamedTuple):
    """One line of text."""

    text: str
    area: Area
    size: float
    """In points."""
    turn: int
    """Clockwise quarter turns."""


class Drawing(NamedTuple):
    area: Area
    segments: list
    dashed: bool


@dataclass
class Page:
    area: Area
    lines: list[Words]
    drawings: list[Drawing]
    embedded: bool

    @property
    def title(self):
        return self.lines[1].text

    @property
    def text(self):
        return " ".join(line.text for line in self.lines)

    def cells(self, *, dashed=True):
        """The rectangles of every grid of cut lines, or of plain ones, by rows."""
        for drawing in self.drawings:
            across = [s for s in drawing.segments if s.top == s.bottom]
            down = sorted(s for s in drawing.segments if s.left == s.right)
            if drawing.dashed == dashed and len(across) > 1 and len(down) > 1:
                for upper, lower in pairwise(across):
                    for left, right in pairwise(s.left for s in down if s.bottom >= lower.top):
                        yield Area(left, upper.top, right, lower.top)

    def within(self, area):
        return [line for line in self.lines if area.meets(line.area)]


def pages_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [_read(page) for page in document]


def _read(page):
    width, height = page.get_size()
    letters = page.get_textpage()
    read = Page(Area(0, 0, width * MM, height * MM), [], [], True)

    def area(left, bottom, right, top):
        return Area(*(round(each * MM, 2) for each in (left, height - top, right, height - bottom)))

    marks = list(page.get_objects(textpage=letters))
    texts = _texts(letters)
    for mark in marks:
        matrix = mark.get_matrix()
        if mark.type == raw.FPDF_PAGEOBJ_PATH:
            dashed = raw.FPDFPageObj_GetDashCount(mark) > 0
            segments = [area(*ends) for ends in _segments(mark, matrix)]
            read.drawings.append(Drawing(area(*mark.get_bounds()), segments, dashed))
        else:
            read.embedded &= raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(mark)) == 1
            size = round(mark.get_font_size() * math.hypot(matrix.a, matrix.b), 1)
            turn = round(math.atan2(-matrix.b, matrix.a) / (math.pi / 2)) % 4
            text = texts.get(ctypes.addressof(mark.raw.contents), "")
            read.lines.append(Words(text.strip(), area(*mark.get_bounds()), size, turn))
    return read


def _texts(letters):
    """Each text object's characters, by its address."""
    texts = {}
    for at in range(letters.count_chars()):
        # A space that PDFium adds to a line that runs leftwards belongs to no object.
        if not raw.FPDFText_IsGenerated(letters, at) and (mark := raw.FPDFText_GetTextObject(letters, at)):
            owner = ctypes.addressof(mark.contents)
            hyphen = raw.FPDFText_IsHyphen(letters, at)
            texts[owner] = texts.get(owner, "") + (
                "-" if hyphen else chr(raw.FPDFText_GetUnicode(letters, at))
            )
    return texts


def _segments(path, matrix):
    """The straight lines of a path that has no curves, each as left, bottom, right and top."""
    found, last, x, y = [], None, ctypes.c_float(), ctypes.c_float()
    for at in range(raw.FPDFPath_CountSegments(path)):
        step = raw.FPDFPath_GetPathSegment(path, at)
        kind = raw.FPDFPathSegment_GetType(step)
        if kind == raw.FPDF_SEGMENT_BEZIERTO:
            return []
        raw.FPDFPathSegment_GetPoint(step, x, y)
        point = matrix.on_point(x.value, y.value)
        if kind == raw.FPDF_SEGMENT_LINETO:
            found.append((*map(min, last, point), *map(max, last, point)))
        last = point
    return found
