"""Turning text into lines of glyphs, and fitting a word into its place."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, groupby

from wordmeadow.kits.typeface import Glyph, Typeface, built_in
from wordmeadow.rules.refusal import Refusal

Faces = tuple[Typeface, ...]
"""Each character is set in the first of these that has it."""

POINT = 25.4 / 72
"""In millimetres."""
MIDDLE = 0.33
"""How far above its baseline a line looks centred, in ems."""

# A word is broken only when it would otherwise be under this many points, or this share of its neighbours.
_LEGIBLE, _SHARE = 8, 0.4


@dataclass(frozen=True, slots=True)
class ShapedText:
    """One line of text, as the glyphs that its fonts give it."""

    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    """In ems, as is `height`: what the line needs when it is centred on `MIDDLE`."""
    height: float


def plain() -> Faces:
    return (built_in("nunito-medium"),)


def bold() -> Faces:
    return built_in("nunito-bold"), built_in("noto-sans-greek")


def display() -> Faces:
    return (built_in("fraunces"),)


def require_letters(words: Sequence[str], faces: Faces, reason: str) -> None:
    """Refuse a list that would print with empty boxes."""
    lacking = {letter for letter in set("".join(words)) if not any(face.has(letter) for face in faces)}
    if unprintable := [word for word in words if not lacking.isdisjoint(word)]:
        letter = next(letter for letter in unprintable[0] if letter in lacking)
        raise Refusal(reason, count=len(unprintable), word=unprintable[0], letter=letter)


@lru_cache(maxsize=4096)
def shaped_text(text: str, faces: Faces) -> ShapedText:
    glyphs: list[Glyph] = []
    width = 0.0
    for run, face, leftwards in _runs(text, faces):
        shaped, width = face.shape(run, width, leftwards=leftwards)
        glyphs += shaped
    reaches = (abs(glyph.y + edge - MIDDLE) for glyph in glyphs for edge in glyph.face.reach(glyph.number))
    return ShapedText(text, tuple(glyphs), width, max(1.12, 2 * max(reaches, default=0)))


def fitted(
    text: str, faces: Faces, width: float, height: float, largest: float
) -> tuple[list[ShapedText], float]:
    """`text` on one line or several, and the size in points at which they fit a box in millimetres."""

    def sized(parts: Sequence[str]) -> tuple[list[ShapedText], float]:
        lines = [shaped_text(part, faces) for part in parts]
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
    if all(unicodedata.east_asian_width(letter) == "W" for letter in pair):
        return [text[:middle], text[middle:]]
    if all(letter.islower() or letter.isupper() for letter in pair):
        return [f"{text[:middle]}-", text[middle:]]
    return None


def _runs(text: str, faces: Faces) -> list[tuple[str, Typeface, bool]]:
    """Stretches of one face and one direction, from left to right."""
    directions, base = _directions(text)
    stretches = []
    for leftwards, group in groupby(zip(text, directions, strict=True), key=lambda each: each[1]):
        runs = list(_by_face("".join(letter for letter, _ in group), faces))
        stretches.append([(run, face, leftwards) for run, face in (runs[::-1] if leftwards else runs)])
    return [run for stretch in (stretches[::-1] if base else stretches) for run in stretch]


def _by_face(text: str, faces: Faces) -> Iterator[tuple[str, Typeface]]:
    if whole := next((face for face in faces if all(map(face.has, text))), None):
        yield text, whole
        return
    for face, letters in groupby(text, key=lambda letter: next(face for face in faces if face.has(letter))):
        yield "".join(letters), face


def _directions(text: str) -> tuple[list[bool], bool]:
    """Whether each character runs leftwards, and whether the whole does.

    This is as much of Unicode's algorithm as a card needs: digits run rightwards, a mark goes with its
    letter, and anything else goes with its two neighbours if they agree.
    """
    strong = {"L": False, "EN": False, "AN": False, "R": True, "AL": True}
    kinds = [unicodedata.bidirectional(letter) for letter in text]
    base = next((strong[kind] for kind in kinds if kind in ("L", "R", "AL")), False)
    if "R" not in kinds and "AL" not in kinds:
        return [False] * len(text), False
    directions: list[bool] = []
    for at, kind in enumerate(kinds):
        before = directions[-1] if directions else base
        after = next((strong[later] for later in kinds[at:] if later in strong), base)
        directions.append(strong.get(kind, before if kind == "NSM" or before == after else base))
    return directions, base
