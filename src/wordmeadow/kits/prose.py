"""Paragraphs, and ruled tables to fill in."""

from collections.abc import Sequence
from itertools import accumulate, groupby

from wordmeadow.kits.lettering import POINT, Faces, bold, plain, shaped_text
from wordmeadow.kits.shapes import rectangle, segment
from wordmeadow.kits.sheet import GREY, Box, Sheet

LEADING = 1.3

_Word = tuple[str, Faces]


def paragraph(sheet: Sheet, text: str, box: Box, size: float, *, lead: str = "") -> float:
    """Set `text` from the top of `box`, after a `lead` in bold. Returns where it ends."""
    y, step = box.y, size * POINT * LEADING
    for line in _wrapped(text, lead, box.width, size):
        x = box.x
        for faces, words in groupby(line, key=lambda word: word[1]):
            x += sheet.text("".join(word for word, _ in words), x, y + step / 2, size, faces)
        y += step
    return y


def depth(text: str, width: float, size: float, *, lead: str = "") -> float:
    """How far down a paragraph would reach."""
    return len(_wrapped(text, lead, width, size)) * size * POINT * LEADING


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
    start = x + sheet.text(label, x, y, size, bold()) + 2
    sheet.path(segment(start, y + size * POINT * 0.5, right, y + size * POINT * 0.5), 0.18, GREY)


def _wrapped(text: str, lead: str, width: float, size: float) -> list[list[_Word]]:
    lines: list[list[_Word]] = [[]]
    used = 0.0
    for part, faces in ((lead, bold()), (text, plain())):
        for word in part.split():
            length = shaped_text(f"{word} ", faces).width * size * POINT
            if lines[-1] and used + length > width:
                lines.append([])
                used = 0
            lines[-1].append((f"{word} ", faces))
            used += length
    return lines
