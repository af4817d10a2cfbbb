"""Fonts: HarfBuzz chooses and places their glyphs, and ReportLab embeds them."""

import io
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from wordmeadow.kits.truetype import PlainFont
from wordmeadow.rules.refusal import Refusal

if TYPE_CHECKING:
    from wordmeadow.kits.harfbuzz import ShapingFont

LEADING = 1.3
"""The usual distance between lines of prose, in ems."""

# Joiners and variation selectors steer their neighbours, and need no glyph of their own.
_UNSEEN = frozenset("\u200c\u200d\ufe0e\ufe0f")


class Glyph(NamedTuple):
    """A glyph and its place on a line. Lengths are in ems, and y runs upwards."""

    face: "Typeface"
    number: int
    x: float
    y: float


class Typeface:
    """A font, whose file is read when it is first needed."""

    def __init__(self, name: str, read: Callable[[], bytes], leading: float = LEADING) -> None:
        self.name, self.leading, self._read = name, leading, read

    @cached_property
    def embedded(self) -> Any:
        """ReportLab's font, whose type stubs lack the tables of glyphs."""
        return TTFont(self.name, io.BytesIO(self._read()), asciiReadable=False)

    @cached_property
    def _font(self) -> "ShapingFont | PlainFont":
        try:
            from wordmeadow.kits.harfbuzz import ShapingFont
        except ImportError:
            return PlainFont(self._read())
        return ShapingFont(self._read())

    @property
    def units(self) -> int:
        return self._font.units

    def has(self, character: str) -> bool:
        return character in _UNSEEN or self._font.has(character)

    def shape(self, text: str, start: float, *, leftwards: bool) -> tuple[list[Glyph], float]:
        """The glyphs of `text` from left to right, beginning at `start`, and where they end."""
        glyphs, pen, units = [], start, self.units
        for number, across, up, advance in self._font.shape(text, leftwards=leftwards):
            glyphs.append(Glyph(self, number, pen + across / units, up / units))
            pen += advance / units
        return glyphs, pen

    def advance(self, number: int) -> float:
        return self._font.advance(number) / self.units

    def reach(self, number: int) -> tuple[float, float]:
        """The lowest and the highest point of a glyph."""
        lowest, highest = self._font.reach(number)
        return lowest / self.units, highest / self.units

    def outline(self, number: int) -> str:
        """A glyph as SVG path data, in the font's units."""
        return self._font.outline(number)


def own_typeface(data: bytes) -> Typeface:
    """A user's TrueType font, or the first font of a collection."""
    face = Typeface(sha256(data).hexdigest()[:8], lambda: data)
    try:
        _ = face.embedded
    except Exception as error:
        # ReportLab's parser fails in whatever way a damaged table leads it to.
        cause = str(error).lower()
        kind = "outlines" if "postscript" in cause else "licence" if "embedding" in cause else "unreadable"
        raise Refusal(f"paper.font_{kind}") from error
    return face
