"""A game's rules on one page (F18), as large as they fit."""

from collections.abc import Callable, Sequence
from functools import partial

from wordmeadow.kits import prose
from wordmeadow.kits.faces import display, plain
from wordmeadow.kits.shapes import segment
from wordmeadow.kits.sheet import PALE, Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery

_PICTURE = 50
_HEADINGS, _HEADING_SIZE = 36, 12.5
_GAP = 5.5


def rules_page(
    stationery: Stationery, topics: Sequence[str], picture: Callable[[Stationery, Sheet, Box], None]
) -> Sheet:
    """Each of the `topics` is a key of the catalogue, with its heading beside it."""
    sheet, space = stationery.sheet("rules")
    sections = [(stationery.say(f"{topic}_heading"), stationery.say(topic)) for topic in topics]
    if stationery.large:
        _run_in(sheet, space, [(stationery.say("run_in_heading", heading=h), text) for h, text in sections])
    else:
        sheet.later(partial(picture, stationery, sheet, space._replace(height=_PICTURE)))
        _side_headed(sheet, Box(space.x, space.y + _PICTURE, space.width, space.height - _PICTURE), sections)
    return sheet


@deferred
def _side_headed(sheet: Sheet, space: Box, sections: list[tuple[str, str]]) -> None:
    width = space.width - _HEADINGS

    def depth(size: float) -> float:
        return sum(
            max(prose.depth(text, width, size), _heading_depth(heading)) + _GAP for heading, text in sections
        )

    size, y = prose.largest(12, space.height, depth), space.y
    gap = _GAP + min(_GAP, (space.height - depth(size)) / (len(sections) + 1))
    for heading, text in sections:
        y += gap
        sheet.path(segment(space.x, y - gap / 2, space.right, y - gap / 2), 0.15, PALE)
        for at, line in enumerate(_heading_lines(heading)):
            middle = y + prose.line_height(text, size) / 2 + at * prose.line_height(heading, _HEADING_SIZE)
            sheet.text(line, space.x, middle, _HEADING_SIZE, display(), room=_HEADINGS - 3)
        below = prose.paragraph(sheet, text, Box(space.x + _HEADINGS, y, width, 0), size)
        y = max(below, y + _heading_depth(heading))


def _heading_lines(heading: str) -> list[str]:
    """A single long word shrinks, and is not broken."""
    return prose.broken(heading, display(), _HEADINGS - 3, _HEADING_SIZE) if " " in heading else [heading]


def _heading_depth(heading: str) -> float:
    return (len(_heading_lines(heading)) - 0.25) * prose.line_height(heading, _HEADING_SIZE)


@deferred
def _run_in(sheet: Sheet, space: Box, sections: list[tuple[str, str]]) -> None:
    """Large print gives the whole page to the words."""
    gap = 2.6

    def depth(size: float) -> float:
        return sum(prose.depth(text, space.width, size, lead=lead) + gap for lead, text in sections)

    size, y = prose.largest(18, space.height, depth), space.y
    for heading, text in sections:
        y = prose.paragraph(sheet, text, space._replace(y=y), size, lead=heading) + gap


def legend(sheet: Sheet, place: Box, name: str, meaning: str) -> None:
    """The words under one of the pictures at the head of the page."""
    x, room = place.centre[0], place.width - 3
    sheet.text(name, x, place.y + 33, 13, display(), align="centre", room=room)
    for at, line in enumerate(prose.broken(meaning, plain(), room, 9.5)):
        sheet.text(line, x, place.y + 39.5 + at * prose.line_height(meaning, 9.5), 9.5, align="centre")
