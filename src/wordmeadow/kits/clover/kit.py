"""Putting the Clover kit together."""

from functools import partial
from string import ascii_uppercase

from wordmeadow.kits import prose
from wordmeadow.kits.clover.board import board_sheet
from wordmeadow.kits.clover.cards import card_sheets, draw_card
from wordmeadow.kits.clover.ornaments import leaf
from wordmeadow.kits.clover.records import records_sheet
from wordmeadow.kits.clover.slips import slip_sheets, strip_sheet
from wordmeadow.kits.faces import bold, display
from wordmeadow.kits.glossary import glossary_sheets
from wordmeadow.kits.order import Order
from wordmeadow.kits.rules_page import rules_page
from wordmeadow.kits.shapes import rectangle
from wordmeadow.kits.sheet import GREY, Box, Sheet
from wordmeadow.kits.stationery import Stationery
from wordmeadow.rules.clover.cards import Card
from wordmeadow.rules.clover.deal import keywords_needed
from wordmeadow.rules.clover.variants import big_table, short_list

USUAL_PLAYERS = 4
WHOLE_DECK = 220
GAMES = 2

_TOPICS = ("write", "solve", "score", "remake", "variants")


def clover_kit(
    order: Order,
    *,
    players: int = USUAL_PLAYERS,
    makers: int = big_table.USUAL_MAKERS,
    decoys: int = 1,
    whole_deck: bool = False,
    repeat_words: bool = False,
) -> list[Sheet]:
    """With `repeat_words`, a list that is too short is printed as a packet of cards for each puzzle (C27)."""
    makers, big = big_table.count_makers(players, makers), players in big_table.PLAYERS
    needed = 4 * WHOLE_DECK if whole_deck else keywords_needed(GAMES * makers, decoys)
    in_packets = (
        repeat_words
        and not whole_deck
        and not (order.top_up and order.deck)
        and len(order.printable) < needed
    )
    topics = _topics(big=big, in_packets=in_packets, large=order.large)
    sheets = []
    for stationery in order.stationeries("clover"):
        if in_packets:
            cards = _packets(order, stationery.table, GAMES * makers, decoys)
        else:
            words = order.pool(needed, stationery.table)
            cards = [(tuple(words[at : at + 4]), "") for at in range(0, needed, 4)]
        sheets += [
            rules_page(stationery, topics, _example),
            *card_sheets(stationery, cards),
            *glossary_sheets(order, stationery, (word for card, _ in cards for word in card)),
            *[board_sheet(stationery)] * makers,
            strip_sheet(stationery),
            *slip_sheets(stationery, GAMES * makers),
            records_sheet(stationery, makers if big else None, short_list=in_packets),
        ]
    return sheets


def _topics(*, big: bool, in_packets: bool, large: bool) -> list[str]:
    """To keep to one page, the ways to play that the kit is for take the place of the general advice."""
    opening = ("aim_big" if big else "aim", "setup_packets" if in_packets else "setup")
    closing = ("big_table",) if big else () if in_packets else ("advice",)
    # Large print has no room for the picture, so it gives the example in words.
    return [f"clover_{topic}" for topic in (*opening, *_TOPICS, *closing, *("example",) * large)]


def _packets(order: Order, table: int | None, puzzles: int, decoys: int) -> list[tuple[Card, str]]:
    """Each card with its packet's letter. A shuffled deck could bring a word twice into one puzzle."""
    each, chance = keywords_needed(1, decoys), order.chance("packets", table or 1)
    shares = short_list.share_out(order.pool(each, table), puzzles, each, chance)
    cards: list[tuple[Card, str]] = []
    for letter, share in zip(ascii_uppercase, shares, strict=False):
        cards += [(card, letter) for card in short_list.fresh_cards(share, dict(cards), chance)]
    return cards


def _example(stationery: Stationery, sheet: Sheet, space: Box) -> None:
    """One side of a board: two cards, and the leaf that links their outer keywords."""
    side, depth = 30, 16
    words = stationery.say("example_keywords").split()
    with sheet.at(space.x + side + 3, space.y + 2 + depth + side):
        sheet.path(leaf(side, depth), 0.4)
        sheet.text(
            stationery.say("example_clue"),
            0,
            -side - depth * 0.42,
            14,
            display(),
            align="centre",
            room=side * 1.5,
        )
        for card, x in ((words[:4], -side), (words[4:], 0)):
            sheet.path(rectangle(Box(x, -side, side, side)), 0.25, GREY)
            draw_card(sheet, tuple(card), Box(x, -side, side, side), bold())
    beside = Box(space.x + 2 * side + 16, space.y + 2, space.width - 2 * side - 20, space.height - 6)
    text, lead = stationery.say("example"), stationery.say("example_heading")
    depth_at = partial(prose.depth, text, beside.width, lead=lead)
    size = prose.largest(12, beside.height, depth_at)
    prose.paragraph(sheet, text, beside._replace(y=beside.centre[1] - depth_at(size) / 2), size, lead=lead)
