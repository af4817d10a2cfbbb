"""A font read from its TrueType tables alone, where HarfBuzz cannot be installed (Windows on ARM).

It sets one glyph for each character, with no kerning. A script that needs more than that is refused.
"""

import io
import struct
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any, cast

from reportlab.pdfbase.ttfonts import TTFontFile

from wordmeadow.rules.refusal import require

_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")
# The flags of a point, and those of a composite glyph's part, in the `glyf` table.
_ON_CURVE, _SHORT_X, _SHORT_Y, _REPEAT, _SAME_X, _SAME_Y = 1, 2, 4, 8, 16, 32
_WIDE_OFFSETS, _ONE_SCALE, _MORE_PARTS, _TWO_SCALES, _MATRIX = 1, 8, 32, 64, 128

_Point = tuple[float, float, bool]


class PlainFont:
    """It answers as `ShapingFont` does."""

    def __init__(self, data: bytes) -> None:
        # ReportLab's type stubs lack the tables of glyphs.
        self._tables = cast(Any, TTFontFile(io.BytesIO(data)))
        self._glyphs: bytes = self._tables.get_table("glyf")
        self._metrics: bytes = self._tables.get_table("hmtx")
        self._entries: int = struct.unpack(">H", self._tables.get_table("hhea")[34:36])[0]
        self.units: int = self._tables.unitsPerEm

    def has(self, character: str) -> bool:
        return bool(self._tables.charToGlyph.get(ord(character)))

    def shape(self, text: str, *, leftwards: bool) -> Iterator[tuple[int, int, int, int]]:
        letters = unicodedata.normalize("NFC", text).replace("\ufe0f", "").replace("\ufe0e", "")
        require(not any(map(_needs_shaping, letters)), "print.no_shaping", text=text.strip())
        for letter in letters[::-1].translate(_MIRRORED) if leftwards else letters:
            number = self._tables.charToGlyph.get(ord(letter), 0)
            yield number, 0, 0, self.advance(number)

    def advance(self, number: int) -> int:
        """The glyphs past the last entry of `hmtx` share its advance."""
        return int(struct.unpack_from(">H", self._metrics, 4 * min(number, self._entries - 1))[0])

    def reach(self, number: int) -> tuple[int, int]:
        glyph = self._glyph(number)
        return struct.unpack_from(">4xh2xh", glyph) if glyph else (0, 0)

    def outline(self, number: int) -> str:
        return "".join(map(_path, self._contours(number)))

    def _glyph(self, number: int) -> bytes:
        return self._glyphs[self._tables.glyphPos[number] : self._tables.glyphPos[number + 1]]

    def _contours(self, number: int) -> Iterator[list[_Point]]:
        if glyph := self._glyph(number):
            stream = io.BytesIO(glyph)
            [count] = _read(stream, "h8x")
            yield from _simple(stream, count) if count >= 0 else self._composite(stream)

    def _composite(self, stream: io.BytesIO) -> Iterator[list[_Point]]:
        flags = _MORE_PARTS
        while flags & _MORE_PARTS:
            flags, number = _read(stream, "HH")
            across, up = _read(stream, "hh" if flags & _WIDE_OFFSETS else "bb")
            count = {_ONE_SCALE: 1, _TWO_SCALES: 2, _MATRIX: 4}.get(
                flags & (_ONE_SCALE | _TWO_SCALES | _MATRIX)
            )
            scales = [each / 0x4000 for each in _read(stream, f"{count}h")] if count else [1]
            a, b, c, d = scales if count == 4 else (scales[0], 0, 0, scales[-1])
            for contour in self._contours(number):
                yield [(a * x + c * y + across, b * x + d * y + up, on) for x, y, on in contour]


def _needs_shaping(letter: str) -> bool:
    """A mark, a joiner, a letter that joins, or half of a flag or of a hand with a skin tone."""
    joins = unicodedata.bidirectional(letter) == "AL"
    combines = "\U0001f1e6" <= letter <= "\U0001f1ff" or "\U0001f3fb" <= letter <= "\U0001f3ff"
    return joins or combines or unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")


def _read(stream: io.BytesIO, layout: str) -> tuple[int, ...]:
    return struct.unpack(f">{layout}", stream.read(struct.calcsize(f">{layout}")))


def _simple(stream: io.BytesIO, contours: int) -> Iterator[list[_Point]]:
    *lasts, instructions = _read(stream, f"{contours + 1}H")
    stream.read(instructions)
    ends, flags = [0, *(last + 1 for last in lasts)], list[int]()
    while len(flags) < ends[-1]:
        [flag] = _read(stream, "B")
        flags += [flag] * (1 + (_read(stream, "B")[0] if flag & _REPEAT else 0))

    def step(flag: int, short: int, same: int) -> int:
        if flag & short:
            return _read(stream, "B")[0] * (1 if flag & same else -1)
        return 0 if flag & same else _read(stream, "h")[0]

    xs = [*accumulate(step(flag, _SHORT_X, _SAME_X) for flag in flags)]
    ys = [*accumulate(step(flag, _SHORT_Y, _SAME_Y) for flag in flags)]
    for start, end in pairwise(ends):
        yield [(xs[at], ys[at], bool(flags[at] & _ON_CURVE)) for at in range(start, end)]


def _path(contour: list[_Point]) -> str:
    """Midway between two control points lies a point of the curve."""
    points: list[_Point] = []
    for (x, y, on), (next_x, next_y, next_on) in pairwise([*contour, contour[0]]):
        points.append((x, y, on))
        if not on and not next_on:
            points.append(((x + next_x) / 2, (y + next_y) / 2, True))
    first = next(at for at, point in enumerate(points) if point[2])
    points = points[first:] + points[: first + 1]
    steps = (
        f"{('L' if on else 'Q') if after_on else ' '}{x:g} {y:g}"
        for (*_, after_on), (x, y, on) in pairwise(points)
    )
    return f"M{points[0][0]:g} {points[0][1]:g}{''.join(steps)}Z"
