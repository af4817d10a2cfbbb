"""Sheets as a PDF, with real text in embedded fonts. The same sheets always give the same bytes."""

import io
import re
from collections.abc import Iterable
from functools import partial
from itertools import groupby

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from wordmeadow.kits.faces import plain
from wordmeadow.kits.lettering import POINT
from wordmeadow.kits.sheet import Frame, Sheet, Stroke, Text
from wordmeadow.kits.typeface import Glyph
from wordmeadow.text import Catalogue, catalogue_for

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_PRIVATE_USE = range(0xE000, 0xF900)


def as_pdf(sheets: Iterable[Sheet], title: str, text: Catalogue | None = None) -> bytes:
    """`text` is the language of the rules and labels, which a screen reader needs to know."""
    text = text or catalogue_for()
    file = io.BytesIO()
    # Left to itself, ReportLab names a font that it does not embed, and stamps the file with the time.
    registerFont(plain()[0].embedded)
    font = plain()[0].name
    canvas = Canvas(file, invariant=True, initialFontName=font, lang=text.locale)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor(text.say("paper.author"))
    canvas.setCreator(text.say("paper.author"))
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
    glyphs = text.line.glyphs
    characters = [_character(glyph, text.line.text) for glyph in glyphs]
    steps = []
    for (font, y), run in groupby(
        map(partial(_encoded, canvas), glyphs, characters), key=lambda each: each[0]
    ):
        placed = [(glyph, code) for _, glyph, code in run]
        start = pen = placed[0][0].x
        codes = ""
        for glyph, code in placed:
            nudge = round((pen - glyph.x) * 1000)
            codes += f"> {nudge} <{code:02x}" if nudge else f"{code:02x}"
            pen = glyph.x + glyph.face.advance(glyph.number)
        steps.append(f"{font} 1 Tf 1 0 0 -1 {start:.3f} {-y:.3f} Tm [<{codes}>] TJ")
    writing = f"BT {' '.join(steps)} ET"
    # Where shaping has joined or reordered the letters, a reader is told what they spell.
    if "".join(characters) != text.line.text:
        writing = f"/Span <</ActualText <FEFF{text.line.text.encode('utf-16-be').hex()}>>> BDC {writing} EMC"
    canvas.addLiteral(writing)


def _encoded(canvas: Canvas, glyph: Glyph, character: str) -> tuple[tuple[str, float], Glyph, int]:
    """The subset of its font that holds a glyph, with the glyph's height; the glyph; and its code there."""
    font, document = glyph.face.embedded, canvas._doc  # type: ignore[attr-defined]
    [(subset, code)] = font.splitString(character, document)
    return (font.getSubsetInternalName(subset, document), glyph.y), glyph, code[0]


def _character(glyph: Glyph, text: str) -> str:
    """ReportLab asks for glyphs by characters of 16 bits, so a glyph that has none is lent one."""
    tables = glyph.face.embedded.face
    if not any(code <= 0xFFFF for code in tables.glyphToChar.get(glyph.number, ())):
        # By its number, so that the file does not depend on what was printed before it.
        codes = (_PRIVATE_USE[(glyph.number + n) % len(_PRIVATE_USE)] for n in range(len(_PRIVATE_USE)))
        lent = next(code for code in codes if code not in tables.charToGlyph)
        tables.charToGlyph[lent], tables.glyphToChar[glyph.number] = glyph.number, [lent]
        tables.charWidths[lent] = glyph.face.advance(glyph.number) * 1000
    characters = [chr(code) for code in tables.glyphToChar[glyph.number] if code <= 0xFFFF]
    return next((each for each in characters if each in text), characters[0])
