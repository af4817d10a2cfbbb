"""Turning text into lines of glyphs, and fitting a word into its place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from wordmeadow.kits import bidi
from wordmeadow.kits.faces import Faces, by_face, for_line
from wordmeadow.kits.line_breaks import is_wide, may_break
from wordmeadow.kits.typeface import Glyph

POINT = 25.4 / 72
"""In millimetres."""
MIDDLE = 0.33
"""How far above its baseline a line looks centred, in ems."""

# A word is broken only when it would otherwise be under this many points, or this share of its neighbours.
_LEGIBLE, _SHARE = 8, 0.4
_LEAST_HEIGHT = 1.12


@dataclass(frozen=True, slots=True)
class ShapedText:
    """One line of text, as the glyphs that its fonts give it."""

    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    """In ems, as are the rest."""
    height: float
    middle: float
    """How far above the baseline the middle of `height` lies: `MIDDLE`, unless the ink would stick out."""


@lru_cache(maxsize=8192)
def shaped_text(text: str, faces: Faces, leftwards: bool = False) -> ShapedText:
    """`leftwards` says that the line belongs to a page which reads from the right."""
    glyphs: list[Glyph] = []
    width, faces = 0.0, for_line(bidi.without_controls(text), faces)
    for stretch, turned in bidi.runs(text, leftwards=leftwards):
        runs = list(by_face(stretch, faces))
        for run, face in runs[::-1] if turned else runs:
            shaped, width = face.shape(run, width, leftwards=turned)
            glyphs += shaped
    edges = [glyph.y + edge for glyph in glyphs for edge in glyph.face.reach(glyph.number)] or [MIDDLE]
    height = max(_LEAST_HEIGHT, max(edges) - min(edges))
    middle = min(max(MIDDLE, max(edges) - height / 2), min(edges) + height / 2)
    return ShapedText(bidi.without_controls(text), tuple(glyphs), width, height, middle)


def fitted(
    text: str, faces: Faces, width: float, height: float, largest: float, leftwards: bool = False
) -> tuple[list[ShapedText], float]:
    """`text` on one line or several, and the size in points at which they fit a box in millimetres."""

    def sized(parts: Sequence[str]) -> tuple[list[ShapedText], float]:
        lines = [shaped_text(part, faces, leftwards) for part in parts]
        across = width / max(0.1, *(line.width for line in lines))
        return lines, min(largest, across / POINT, height / sum(line.height for line in lines) / POINT)

    best = sized([text])
    # One line reads best, so more must earn their place.
    for parts in _at_spaces(text) if best[1] < largest else ():
        if (choice := sized(parts))[1] > best[1] * (1.15 if len(parts) > len(best[0]) else 1):
            best = choice
    tiny = best[1] < max(_LEGIBLE, largest * _SHARE)
    if tiny and (halves := _halved(text)) and (choice := sized(halves))[1] > best[1] * 1.15:
        return choice
    return best


def _at_spaces(text: str) -> Iterator[list[str]]:
    words = text.split(" ")
    for count in (1, 2):
        for cuts in combinations(range(1, len(words)), count):
            yield [" ".join(words[a:b]) for a, b in zip((0, *cuts), (*cuts, None), strict=True)]


def _halved(text: str) -> list[str] | None:
    """Two halves of a long word, if its script allows a break between any two letters."""
    middle = len(text) // 2
    for at in sorted(range(1, len(text)), key=lambda at: abs(at - middle)):
        if text[at - 1] == "-" and abs(at - middle) <= len(text) // 6:
            return [text[:at], text[at:]]
    pair = text[middle - 1 : middle + 1]
    if all(map(is_wide, pair)):
        cuts = (at for at in range(1, len(text)) if may_break(text[at - 1], text[at]))
        cut = min(cuts, key=lambda at: abs(at - middle), default=middle)
        return [text[:cut], text[cut:]]
    if all(letter.islower() or letter.isupper() for letter in pair):
        return [f"{text[:middle]}-", text[middle:]]
    return None
