"""Paragraphs, and ruled tables to fill in."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from wordmeadow.kits.bidi import without_controls
from wordmeadow.kits.faces import Faces, bold, face_of, plain
from wordmeadow.kits.lettering import POINT, shaped_text
from wordmeadow.kits.line_breaks import wrapped
from wordmeadow.kits.shapes import rectangle, segment
from wordmeadow.kits.sheet import GREY, Box, Sheet
from wordmeadow.kits.typeface import LEADING

_AFTER_LEAD = 0.27
"""In ems."""


def paragraph(sheet: Sheet, text: str, box: Box, size: float, *, lead: str = "") -> float:
    """Set `text` from the top of `box`, after a `lead` in bold. Returns where it ends."""
    y, step = box.y, line_height(lead + text, size)
    for line in _lines(text, lead, box.width, size):
        x = box.x
        for part, faces in line:
            x += sheet.text(part, x, y + step / 2, size, faces) + _AFTER_LEAD * size * POINT
        y += step
    return y


def depth(text: str, width: float, size: float, *, lead: str = "") -> float:
    """How far down a paragraph would reach."""
    return len(_lines(text, lead, width, size)) * line_height(lead + text, size)


def line_height(text: str, size: float) -> float:
    """As the tallest script of `text` needs it."""
    fonts = () if text.isascii() else filter(None, (face_of(letter, plain()) for letter in set(text)))
    return size * POINT * max((face.leading for face in fonts), default=LEADING)


def broken(text: str, faces: Faces, width: float, size: float, indent: float = 0) -> list[str]:
    """The lines of `text`, of which the first begins at `indent`."""
    return wrapped(text, lambda piece: shaped_text(piece, faces).width * size * POINT, width, indent)


def largest(size: float, height: float, depth_at: Callable[[float], float]) -> float:
    """`size`, or the largest below it at which some text fits into `height`."""
    while depth_at(size) > height:
        size -= 0.25
    return size


def ruled(
    sheet: Sheet, box: Box, columns: Sequence[tuple[str, float]], rows: int, size: float
) -> list[list[Box]]:
    """A table that fills `box`, given each column's heading and share. Returns its empty cells, by rows."""
    head = size * POINT * 2.3
    height, unit = (box.height - head) / rows, box.width / sum(share for _, share in columns)
    edges = list(accumulate((share * unit for _, share in columns), initial=box.x))
    tops = [box.y + head + row * height for row in range(rows)]
    spans = [(x, share * unit) for x, (_, share) in zip(edges, columns, strict=False)]
    for (heading, _), (x, width) in zip(columns, spans, strict=True):
        sheet.word(heading, Box(x, box.y, width, head).inset(1.5, 0.5), size, bold())
    inner = [segment(box.x, y, box.right, y) for y in tops[1:]]
    sheet.path(" ".join(inner + [segment(x, box.y, x, box.bottom) for x in edges[1:-1]]), 0.18, GREY)
    sheet.path(f"{rectangle(box.inset(0.2, 0), 2.5)} {segment(box.x, tops[0], box.right, tops[0])}", 0.35)
    return [[Box(x, y, width, height) for x, width in spans] for y in tops]


def blank(sheet: Sheet, label: str, x: float, y: float, right: float, size: float) -> None:
    """A label, and a line to write on from there to `right`."""
    start = x + sheet.text(label, x, y, size, bold(), room=(right - x) * 0.6) + 2
    sheet.path(segment(start, y + size * POINT * 0.5, right, y + size * POINT * 0.5), 0.18, GREY)


def _lines(text: str, lead: str, width: float, size: float) -> list[list[tuple[str, Faces]]]:
    """A lead that ends in no punctuation, as a seed does, has its line to itself."""
    alone = without_controls(lead)[-1:].isalnum()
    *above, beside = broken(lead, bold(), width, size) + [""] * alone
    indent = (shaped_text(beside, bold()).width + _AFTER_LEAD) * size * POINT if beside else 0
    first, *below = broken(text, plain(), width, size, indent)
    shared = [(part, faces) for part, faces in ((beside, bold()), (first, plain())) if part]
    return [*([(line, bold())] for line in above), shared, *([(line, plain())] for line in below)]
