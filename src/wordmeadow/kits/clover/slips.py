"""The small pieces: spare clue strips, and the slips on which makers note their layouts (C6)."""

from collections.abc import Iterator
from functools import partial

from wordmeadow.kits import prose
from wordmeadow.kits.shapes import segment
from wordmeadow.kits.sheet import GREY, PALE, Box, Sheet, deferred
from wordmeadow.kits.stationery import FOLD, Stationery, grid

_NAME = 13


def strip_sheet(stationery: Stationery) -> Sheet:
    """A sheetful, each of a size to lie on a leaf."""
    size, count = ((92, 17.5), 26) if stationery.large else ((62, 17.5), 39)
    sheet, places = next(stationery.pieces("strips", range(count), size))
    for _, place in places:
        line = place.bottom - (5 if stationery.large else 4.5)
        sheet.path(segment(place.x + 4, line, place.right - 4, line), 0.18, PALE)
        if stationery.table:
            sheet.text(stationery.table_name, place.x + 4, line + 2.3, stationery.small * 0.78, shade=GREY)
    return sheet


def slip_sheets(stationery: Stationery, count: int) -> Iterator[Sheet]:
    """At least `count`. The rest of the last sheet is spare, for remakes."""
    size, each = ((92, 115), 4) if stationery.large else ((92, 77), 6)
    for sheet, places in stationery.pieces("slips", range(count + -count % each), size):
        for _, place in places:
            _slip(sheet, stationery, place)
        yield sheet


@deferred
def _slip(sheet: Sheet, stationery: Stationery, place: Box) -> None:
    """Its lower part folds up over the layout, and leaves the name showing."""
    inner, small = place.inset(5, 0), stationery.small
    fold = (place.y + _NAME + place.bottom) / 2
    prose.blank(sheet, stationery.say("maker"), inner.x, place.y + 7, inner.right, small + 1)
    first = Box(inner.x, place.y + _NAME + 1.5, inner.width / 2, (fold - place.y - _NAME - 4.5) / 2)
    with sheet.unmirrored(place):
        for slot, cell in enumerate(grid(sheet, first, 2, 4, cut=False)):
            x, align = sheet.line_start(cell.inset(1.5, 0))
            name, y = stationery.say(f"slot_{slot}"), cell.y + small * 0.3
            sheet.text(name, x, y, small * 0.8, align=align, shade=GREY, room=cell.width - 3)
    sheet.path(segment(place.x, fold, place.right, fold), 0.45, GREY, dashes=FOLD)
    note, room = stationery.say("slip_note"), place.bottom - fold - (11 if stationery.table else 6)
    size = prose.largest(small + 1, room, partial(prose.depth, note, inner.width))
    prose.paragraph(sheet, note, inner._replace(y=fold + 4), size)
    if stationery.table:
        sheet.text(stationery.table_name, inner.right, place.bottom - 4.5, small, align="right", shade=GREY)
