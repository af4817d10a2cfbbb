"""Fonts: HarfBuzz chooses and places their glyphs, and ReportLab embeds them."""

import io
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, NamedTuple

import uharfbuzz  # type: ignore[import-untyped]
from reportlab.pdfbase.ttfonts import TTFont

from wordmeadow.rules.refusal import Refusal

# A ligature would hide its letters from a search, and trips up young readers.
_FEATURES = {"liga": False}
# Joiners and variation selectors steer their neighbours, and need no glyph of their own.
_UNSEEN = frozenset("\u200c\u200d\ufe0e\ufe0f")


class Glyph(NamedTuple):
    """A glyph and its place on a line. Lengths are in ems, and y runs upwards."""

    face: "Typeface"
    number: int
    x: float
    y: float


class Typeface:
    def __init__(self, data: bytes) -> None:
        self.name = sha256(data).hexdigest()[:8]
        # ReportLab's type stubs lack the tables of glyphs.
        self.embedded: Any = TTFont(self.name, io.BytesIO(data), asciiReadable=False)
        face = uharfbuzz.Face(uharfbuzz.Blob(data))
        self.units: int = face.upem
        self._font = uharfbuzz.Font(face)

    def has(self, character: str) -> bool:
        return character in _UNSEEN or bool(self._font.get_nominal_glyph(ord(character)))

    def shape(self, text: str, start: float, *, leftwards: bool) -> tuple[list[Glyph], float]:
        """The glyphs of `text` from left to right, beginning at `start`, and where they end."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if leftwards else "ltr"
        buffer.language = "und"
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, _FEATURES)
        glyphs, pen = [], start
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = pen + place.x_offset / self.units, place.y_offset / self.units
            glyphs.append(Glyph(self, info.codepoint, x, y))
            pen += place.x_advance / self.units
        return glyphs, pen

    def advance(self, number: int) -> float:
        return float(self._font.get_glyph_h_advance(number) / self.units)

    def reach(self, number: int) -> tuple[float, float]:
        """The lowest and the highest point of a glyph."""
        box = self._font.get_glyph_extents(number)
        return ((box.y_bearing + box.height) / self.units, box.y_bearing / self.units) if box else (0, 0)

    def outline(self, number: int) -> str:
        """A glyph as SVG path data, in the font's units."""
        steps: list[str] = []

        def noting(letter: str) -> object:
            return lambda *given: steps.append(letter + " ".join(f"{each:g}" for each in given[:-1]))

        pen = uharfbuzz.DrawFuncs()
        pen.set_move_to_func(noting("M"))
        pen.set_line_to_func(noting("L"))
        pen.set_quadratic_to_func(noting("Q"))
        pen.set_cubic_to_func(noting("C"))
        pen.set_close_path_func(noting("Z"))
        self._font.draw_glyph(number, pen, None)
        return "".join(steps)


@cache
def built_in(name: str) -> Typeface:
    return Typeface((files("wordmeadow.kits") / "fonts" / f"{name}.ttf").read_bytes())


def own_typeface(data: bytes) -> Typeface:
    """A user's TrueType font, or the first font of a collection."""
    try:
        return Typeface(data)
    except Exception as error:
        # ReportLab's parser fails in whatever way a damaged table leads it to.
        cause = str(error).lower()
        kind = "outlines" if "postscript" in cause else "licence" if "embedding" in cause else "unreadable"
        raise Refusal(f"paper.font_{kind}") from error
