"""A font as HarfBuzz reads it, which can shape any script."""

from collections.abc import Iterator

import uharfbuzz  # type: ignore[import-untyped]

# A ligature would hide its letters from a search, and trips up young readers.
_FEATURES = {"liga": False}


class ShapingFont:
    """Lengths are in the font's own units."""

    def __init__(self, data: bytes) -> None:
        face = uharfbuzz.Face(uharfbuzz.Blob(data))
        self.units: int = face.upem
        self._font = uharfbuzz.Font(face)

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def shape(self, text: str, *, leftwards: bool) -> Iterator[tuple[int, int, int, int]]:
        """From left to right, each glyph's number, its offsets across and up, and its advance."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if leftwards else "ltr"
        buffer.language = "und"
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, _FEATURES)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            yield info.codepoint, place.x_offset, place.y_offset, place.x_advance

    def advance(self, number: int) -> int:
        return int(self._font.get_glyph_h_advance(number))

    def reach(self, number: int) -> tuple[int, int]:
        box = self._font.get_glyph_extents(number)
        return (box.y_bearing + box.height, box.y_bearing) if box else (0, 0)

    def outline(self, number: int) -> str:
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
