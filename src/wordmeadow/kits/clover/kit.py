"""Putting the Clover kit together."""

from wordmeadow.kits import prose
from wordmeadow.kits.clover.board import board_sheet
from wordmeadow.kits.clover.cards import card_sheets, draw_card
from wordmeadow.kits.clover.ornaments import leaf
from wordmeadow.kits.clover.records import records_sheet
from wordmeadow.kits.clover.slips import slip_sheets, strip_sheet
from wordmeadow.kits.lettering import bold, display
from wordmeadow.kits.order import Order
from wordmeadow.kits.rules_page import rules_page
from wordmeadow.kits.shapes import rectangle
from wordmeadow.kits.sheet import GREY, Box, Sheet
from wordmeadow.rules.clover.deal import keywords_needed
from wordmeadow.text import say

USUAL_PLAYERS = 4
WHOLE_DECK = 220
GAMES = 2

_TOPICS = ("aim", "setup", "write", "solve", "score", "remake", "variants", "advice")


def clover_kit(
    order: Order, *, players: int = USUAL_PLAYERS, decoys: int = 1, whole_deck: bool = False
) -> list[Sheet]:
    needed = 4 * WHOLE_DECK if whole_deck else keywords_needed(GAMES * players, decoys)
    # Large print has no room for the picture, so it gives the example in words.
    topics = (*_TOPICS, "example") if order.large else _TOPICS
    sheets = []
    for stationery in order.stationeries("clover"):
        words = order.pool(needed, stationery.table)
        sheets += [
            rules_page(stationery, [f"clover_{topic}" for topic in topics], _example),
            *card_sheets(stationery, [tuple(words[at : at + 4]) for at in range(0, needed, 4)]),
            *[board_sheet(stationery)] * players,
            strip_sheet(stationery),
            *slip_sheets(stationery, GAMES * players),
            records_sheet(stationery),
        ]
    return sheets


def _example(sheet: Sheet, space: Box) -> None:
    """One side of a board: two cards, and the leaf that links their outer keywords."""
    side, depth = 30, 16
    words = say("paper.example_keywords").split()
    with sheet.at(space.x + side + 3, space.y + 2 + depth + side):
        sheet.path(leaf(side, depth), 0.4)
        sheet.text(say("paper.example_clue"), 0, -side - depth * 0.42, 14, display(), align="centre")
        for card, x in ((words[:4], -side), (words[4:], 0)):
            sheet.path(rectangle(Box(x, -side, side, side)), 0.25, GREY)
            draw_card(sheet, tuple(card), Box(x, -side, side, side), bold())
    beside = Box(space.x + 2 * side + 16, space.y + 17, space.width - 2 * side - 20, 0)
    prose.paragraph(sheet, say("paper.example"), beside, 12, lead=say("paper.example_heading"))
