"""Which font sets which character. `fonts/fonts.toml` lists the built-in ones."""

import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import groupby

from wordmeadow.kits.typeface import LEADING, Typeface

Faces = tuple[Typeface, ...]
"""Each character is set in the first of these that has it."""

_FOLDER = files("wordmeadow.kits") / "fonts"


@cache
def _built_in() -> dict[Typeface, str]:
    """Each with its style."""
    listed = tomllib.loads((_FOLDER / "fonts.toml").read_text(encoding="utf-8"))
    return {
        Typeface(name, (_FOLDER / f"{name}.ttf").read_bytes, font.get("leading", LEADING)): font["style"]
        for name, font in listed.items()
    }


@cache
def _styled(*styles: str) -> Faces:
    return tuple(face for wanted in styles for face, style in _built_in().items() if style == wanted)


def plain() -> Faces:
    return _styled("plain", "bold")


def bold() -> Faces:
    return _styled("bold")


def display() -> Faces:
    return _styled("display", "bold")


def for_line(text: str, faces: Faces) -> Faces:
    """A heading in a script that the display font lacks has none of it, whose serifs would clash."""
    return bold() if faces == display() and not all(map(faces[0].has, "".join(text.split()))) else faces


def face_of(character: str, faces: Faces) -> Typeface | None:
    return next((face for face in faces if face.has(character)), None)


def undrawable(texts: Iterable[str], faces: Faces) -> tuple[str, ...]:
    """Those that would print with empty boxes."""
    texts = tuple(texts)
    lacking = {letter for letter in set("".join(texts)) if face_of(letter, faces) is None}
    return tuple(text for text in texts if not lacking.isdisjoint(text))


def suited(texts: Iterable[str], faces: Faces) -> Faces:
    """`faces` in the order that keeps a list in one style, where two fonts share a script.

    Japanese and Chinese draw the same characters differently. So of the fonts that the list's ideographs
    need, the one that has most of them takes the first one's place.
    """
    ideographs = [letter for letter in set("".join(texts)) if unicodedata.name(letter, "").startswith("CJK")]
    needed = {face_of(letter, faces) for letter in ideographs}
    rivals = [face for face in faces if face in needed]
    ranked = iter(sorted(rivals, key=lambda face: -sum(map(face.has, ideographs))))
    return tuple(next(ranked) if face in needed else face for face in faces)


def by_face(text: str, faces: Faces) -> Iterator[tuple[str, Typeface]]:
    """Stretches of one font. A word that would need two is kept in one of them, if that has all of it."""
    chosen: list[Typeface] = []
    for letter in text:
        clings = letter == " " or unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
        stays = clings and chosen and chosen[-1].has(letter)
        chosen.append(chosen[-1] if stays else face_of(letter, faces) or faces[0])
    needed = dict.fromkeys(chosen)
    if len(needed) > 1 and (whole := next((face for face in needed if all(map(face.has, text))), None)):
        yield text, whole
        return
    for face, letters in groupby(zip(text, chosen, strict=True), key=lambda each: each[1]):
        yield "".join(letter for letter, _ in letters), face
