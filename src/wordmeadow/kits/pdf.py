"""Sheets as a PDF, with real text in embedded fonts. The same sheets always give the same bytes."""

import io
import re
from collections.abc import Iterable
from itertools import count

from reportlab.pdfbase.pdfmetrics import getFont, registerFont
from reportlab.pdfgen.canvas import Canvas

from wordmeadow.kits.lettering import POINT, plain
from wordmeadow.kits.sheet import Frame, Sheet, Stroke, Text
from wordmeadow.kits.typeface import Glyph, Typeface
from wordmeadow.text import say

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_PRIVATE_USE = 0xE000
# Text is set at this size and scaled down, so that its places keep their precision when they are rounded.
_EM = 10


def as_pdf(sheets: Iterable[Sheet], title: str) -> bytes:
    file = io.BytesIO()
    # Left to itself, ReportLab names a font that it does not embed, and stamps the file with the time.
    font = _registered(plain()[0])
    canvas = Canvas(file, invariant=True, initialFontName=font, lang="en-GB")  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor(say("paper.author"))
    canvas.setCreator(say("paper.author"))
    canvas.setSubject(title)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "Simplex")
    for sheet in sheets:
        canvas.setPageSize((sheet.width / POINT, sheet.height / POINT))
        canvas.transform(1 / POINT, 0, 0, -1 / POINT, 0, sheet.height / POINT)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        for mark in sheet.marks:
            canvas.saveState()
            _enter(canvas, mark.frame)
            canvas.setFillGray(mark.shade)
            if isinstance(mark, Stroke):
                _stroke(canvas, mark)
            else:
                _write(canvas, mark)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _enter(canvas: Canvas, frame: Frame) -> None:
    canvas.translate(frame.x, frame.y)
    canvas.rotate(frame.turn)
    canvas.scale(frame.scale, frame.scale)


def _stroke(canvas: Canvas, stroke: Stroke) -> None:
    canvas.setStrokeGray(stroke.shade)
    canvas.setLineWidth(stroke.weight)
    canvas.setDash(list(stroke.dashes))
    steps = (f"{points} {_OPERATORS[step]}" for step, points in re.findall("([MLCZ])([^MLCZ]*)", stroke.path))
    canvas.addLiteral(f"{' '.join(steps)} {'B' if stroke.filled else 'S'}")


def _write(canvas: Canvas, text: Text) -> None:
    # Glyphs that follow one another at their natural distance are written together.
    runs: list[tuple[Glyph, list[str]]] = []
    expected = None
    for glyph in text.line.glyphs:
        if (glyph.face, round(glyph.x, 4), glyph.y) != expected:
            runs.append((glyph, []))
        runs[-1][1].append(_character(glyph, text.line.text))
        expected = glyph.face, round(glyph.x + glyph.face.advance(glyph.number), 4), glyph.y

    canvas.scale(1 / _EM, -1 / _EM)
    writing, face = canvas.beginText(), None
    for first, characters in runs:
        if first.face is not face:
            writing.setFont(_registered(face := first.face), _EM)
        writing.setTextOrigin(first.x * _EM, first.y * _EM)
        writing.textOut("".join(characters))
    # Where shaping has joined or reordered the letters, a reader is told what they spell.
    reshaped = "".join(c for _, characters in runs for c in characters) != text.line.text
    if reshaped:
        canvas.addLiteral(f"/Span <</ActualText <FEFF{text.line.text.encode('utf-16-be').hex()}>>> BDC")
    canvas.drawText(writing)
    if reshaped:
        canvas.addLiteral("EMC")


def _character(glyph: Glyph, text: str) -> str:
    """ReportLab asks for glyphs by character, so a glyph that has none is lent one."""
    tables = glyph.face.embedded.face
    if glyph.number not in tables.glyphToChar:
        lent = next(code for code in count(_PRIVATE_USE) if code not in tables.charToGlyph)
        tables.charToGlyph[lent], tables.glyphToChar[glyph.number] = glyph.number, [lent]
        tables.charWidths[lent] = glyph.face.advance(glyph.number) * 1000
    characters = [chr(code) for code in tables.glyphToChar[glyph.number]]
    return next((each for each in characters if each in text), characters[0])


def _registered(face: Typeface) -> str:
    registerFont(face.embedded)
    # ReportLab takes two fonts with one PostScript name for the same, though their glyphs may differ.
    if getFont(face.name) is not face.embedded:
        face.embedded.unregister()
        registerFont(face.embedded)
    return face.name
