"""A player's board: four slots that the cards fit exactly, and a leaf for each side's clue (C3, C4)."""

from wordmeadow.kits import art, prose
from wordmeadow.kits.clover.cards import card_side
from wordmeadow.kits.clover.ornaments import leaf
from wordmeadow.kits.faces import display
from wordmeadow.kits.shapes import circle, segment
from wordmeadow.kits.sheet import GREY, PALE, Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery, grid

_ACROSS = 184


def leaf_depth(stationery: Stationery) -> float:
    return min(40, _ACROSS / 2 - card_side(stationery))


def board_sheet(stationery: Stationery) -> Sheet:
    sheet, space = stationery.sheet("board")
    _board(sheet, stationery, space)
    return sheet


@deferred
def _board(sheet: Sheet, stationery: Stationery, space: Box) -> None:
    side, depth = card_side(stationery), leaf_depth(stationery)
    note, size = stationery.say("board_note"), stationery.medium - 2 * stationery.large
    foot = space.bottom - prose.depth(note, space.width, size) - 2
    prose.blank(sheet, stationery.say("maker"), space.x, space.y + 5, space.centre[0], stationery.medium)
    with sheet.at(space.centre[0], (space.y + 10 + foot) / 2):
        for slot in grid(sheet, Box(-side, -side, side, side), 2, 4, cut=False):
            art.tuft(sheet, slot.centre[0], slot.centre[1] + 2)
        for edge in art.quarter_turns(sheet):
            sheet.path(leaf(side, depth), 0.5)
            line, number = -side - depth * 0.3, -side - depth * 0.15
            sheet.path(segment(-side * 0.72, line, side * 0.72, line), 0.2, GREY)
            sheet.path(circle(0, number, 3.4), 0.2, PALE)
            sheet.text(str(edge + 1), 0, number, 12, display(), align="centre")
    prose.paragraph(sheet, note, space._replace(y=foot), size)
