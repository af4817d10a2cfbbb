"""A game's rules on one page (F18), as large as they fit."""

from collections.abc import Callable, Sequence

from wordmeadow.kits import prose
from wordmeadow.kits.lettering import POINT, display
from wordmeadow.kits.shapes import segment
from wordmeadow.kits.sheet import PALE, Box, Sheet
from wordmeadow.kits.stationery import Stationery

_PICTURE = 50
_HEADINGS = 36
_GAP = 5.5


def rules_page(stationery: Stationery, topics: Sequence[str], picture: Callable[[Sheet, Box], None]) -> Sheet:
    """Each of the `topics` is a key of the catalogue, with its heading beside it."""
    sheet, space = stationery.sheet("rules")
    sections = [(stationery.say(f"{topic}_heading"), stationery.say(topic)) for topic in topics]
    if stationery.large:
        _run_in(sheet, space, sections)
    else:
        picture(sheet, space._replace(height=_PICTURE))
        _side_headed(sheet, Box(space.x, space.y + _PICTURE, space.width, space.height - _PICTURE), sections)
    return sheet


def _side_headed(sheet: Sheet, space: Box, sections: list[tuple[str, str]]) -> None:
    width = space.width - _HEADINGS

    def depth(size: float) -> float:
        return sum(prose.depth(text, width, size) + _GAP for _, text in sections)

    size, y = _largest(12, space, depth), space.y
    gap = _GAP + min(_GAP, (space.height - depth(size)) / (len(sections) + 1))
    for heading, text in sections:
        y += gap
        sheet.path(segment(space.x, y - gap / 2, space.right, y - gap / 2), 0.15, PALE)
        sheet.text(heading, space.x, y + size * POINT * prose.LEADING / 2, 12.5, display())
        y = prose.paragraph(sheet, text, Box(space.x + _HEADINGS, y, width, 0), size)


def _run_in(sheet: Sheet, space: Box, sections: list[tuple[str, str]]) -> None:
    """Large print gives the whole page to the words."""
    gap = 2.6

    def depth(size: float) -> float:
        return sum(prose.depth(text, space.width, size, lead=f"{lead}.") + gap for lead, text in sections)

    size, y = _largest(18, space, depth), space.y
    for heading, text in sections:
        y = prose.paragraph(sheet, text, space._replace(y=y), size, lead=f"{heading}.") + gap


def _largest(size: float, space: Box, depth: Callable[[float], float]) -> float:
    while depth(size) > space.height:
        size -= 0.25
    return size
