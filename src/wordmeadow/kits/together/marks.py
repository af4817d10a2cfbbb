"""The marks: large ones that cover a found card, and small ones that leave a tried card's word showing."""

from collections.abc import Iterator

from wordmeadow.kits.faces import display
from wordmeadow.kits.field.cards import card_size
from wordmeadow.kits.field.layouts import Layout
from wordmeadow.kits.shapes import rectangle
from wordmeadow.kits.sheet import GREY, PALE, Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery, grid
from wordmeadow.kits.together.emblems import EMBLEMS
from wordmeadow.rules.teams import TEAMS, Team
from wordmeadow.rules.together.keys import TARGETS
from wordmeadow.rules.together.search import TURNS

MOST_MISSES = max(TURNS.values()) - 1
"""Of one side. It guesses in every turn but the first if the other side clears its key at once (F22)."""
_GAP = 10


def mark_sheets(stationery: Stationery, layout: Layout) -> Iterator[Sheet]:
    width, height = card_size(stationery, layout)
    # Side by side, the two sides' small marks are as wide as a card. They lie along its foot.
    small = width / 2, height * 0.36
    sides = [side for side in TEAMS for _ in range(MOST_MISSES)]
    for sheet, places in stationery.pieces("marks", range(TARGETS), (width, height), sideways=True):
        for _, place in places:
            _found(sheet, stationery, place)
        if not stationery.large:
            below = Box(places[0][1].x, places[-1][1].bottom + _GAP, *small)
            for side, place in zip(sides, grid(sheet, below, MOST_MISSES, len(sides)), strict=True):
                _tried(sheet, stationery, side, place)
        yield sheet
    for sheet, tried in stationery.pieces("marks", sides if stationery.large else (), small):
        for side, place in tried:
            _tried(sheet, stationery, side, place)
        yield sheet


@deferred
def _found(sheet: Sheet, stationery: Stationery, place: Box) -> None:
    (x, _), tall = place.centre, place.height
    sheet.path(rectangle(place.inset(2.2, 2.2), 3), 0.2, PALE)
    EMBLEMS["target"](sheet, x, place.y + tall * 0.39, tall * 0.48)
    sheet.text(
        stationery.say("found"),
        x,
        place.y + tall * 0.78,
        tall * 0.42,
        display(),
        align="centre",
        room=place.width - 8,
    )
    _table(sheet, stationery, place.inset(3, 2))


@deferred
def _tried(sheet: Sheet, stationery: Stationery, side: Team, place: Box) -> None:
    label = place._replace(height=place.height * (0.66 if stationery.table else 1))
    EMBLEMS["neutral"](sheet, place.x + place.width * 0.16, label.centre[1], place.width * 0.2)
    words = label._replace(x=place.x + place.width * 0.3, width=place.width * 0.64)
    sheet.word(stationery.say("tried", side=side), words, stationery.medium, display())
    _table(sheet, stationery, place._replace(y=label.bottom - 2))


def _table(sheet: Sheet, stationery: Stationery, corner: Box) -> None:
    if stationery.table:
        size = stationery.small * 0.82
        sheet.text(stationery.table_name, corner.x + 1.5, corner.y + 1.4 + size / 4, size, shade=GREY)
