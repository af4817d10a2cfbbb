"""What the words on a table's cards mean. In alphabetical order, it tells nothing of any card or key."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from wordmeadow.kits.faces import Faces
from wordmeadow.kits.lettering import POINT, shaped_text
from wordmeadow.kits.line_breaks import wrapped
from wordmeadow.kits.order import Order
from wordmeadow.kits.prose import line_height
from wordmeadow.kits.shapes import segment
from wordmeadow.kits.sheet import PALE, Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery

_GUTTER, _PADDING = 8, 1.3
# Meanings that are shorter than this on average are translations, and two columns of them fit a page.
_SHORT = 22
_ROWS = 28


def glossary_sheets(order: Order, stationery: Stationery, words: Iterable[str]) -> list[Sheet]:
    """The sheets for the `words` that a table is dealt; none unless the order has a glossary."""
    fold = order.language.spelling.bare
    listed = sorted(order.printable_meanings.keys() & set(words), key=lambda word: (fold(word), word))
    if not listed:
        return []
    meanings = [order.glossary[word] for word in listed]
    faces = order.meaning_faces
    are_short = sum(map(len, meanings)) < _SHORT * len(meanings)
    columns = 2 if are_short and len(listed) > _ROWS and not order.large else 1
    size, sheets = stationery.medium, list[Sheet]()
    step = line_height("".join(listed + meanings), size)
    places = _columns(stationery, columns, sheets)
    place = next(places)
    left, y = place.width * (0.46 if columns > 1 else 0.3), place.y
    for word, meaning in zip(listed, meanings, strict=True):
        word_lines = _lines(word, stationery.faces, left - 3, size)
        meaning_lines = _lines(meaning, faces, place.width - left, size)
        height = max(len(word_lines), len(meaning_lines)) * step + 2 * _PADDING
        if y + height > place.bottom:
            place = next(places)
            y = place.y
        _set(sheets[-1], word_lines, Box(place.x, y + _PADDING, left - 3, step), size, stationery.faces)
        _set(
            sheets[-1],
            meaning_lines,
            Box(place.x + left, y + _PADDING, place.width - left, step),
            size,
            faces,
        )
        y += height
        sheets[-1].path(segment(place.x, y, place.right, y), 0.15, PALE)
    return sheets


def _lines(text: str, faces: Faces, width: float, size: float) -> list[str]:
    """Measured letter by letter, since every entry must be measured before any page can be shown.

    Shaping seldom makes a line wider, and such a line shrinks to fit as it is set.
    """
    of_letter, ems = _letter_widths(faces), width / (size * POINT)

    def width_of(piece: str) -> float:
        return sum(map(of_letter, piece))

    return [text] if width_of(text) <= ems else wrapped(text, width_of, ems)


@lru_cache(maxsize=8)
def _letter_widths(faces: Faces) -> Callable[[str], float]:
    return cache(lambda letter: shaped_text(letter, faces).width)


@deferred
def _set(sheet: Sheet, lines: list[str], first: Box, size: float, faces: Faces) -> None:
    for at, line in enumerate(lines):
        sheet.text(line, first.x, first.y + (at + 0.5) * first.height, size, faces, room=first.width)


def _columns(stationery: Stationery, count: int, sheets: list[Sheet]) -> Iterator[Box]:
    """One column after another, on sheets that are added as they are needed."""
    while True:
        sheet, space = stationery.sheet("glossary")
        sheets.append(sheet)
        width = (space.width - (count - 1) * _GUTTER) / count
        yield from (space._replace(x=space.x + at * (width + _GUTTER), width=width) for at in range(count))
