"""The square cards (C2). Nothing on one tells which way is up, or a turned card would give itself away."""

from collections.abc import Iterator, Sequence

from wordmeadow.kits import art
from wordmeadow.kits.clover.ornaments import bloom
from wordmeadow.kits.faces import Faces, bold
from wordmeadow.kits.sheet import GREY, Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery
from wordmeadow.rules.clover.cards import Card


def card_side(stationery: Stationery) -> float:
    return 62 if stationery.large else 46


def card_sheets(stationery: Stationery, cards: Sequence[tuple[Card, str]]) -> Iterator[Sheet]:
    """Each card comes with the letter of its packet, if it has one."""
    side, table = card_side(stationery), stationery.table
    for sheet, places in stationery.pieces("cards", cards, (side, side)):
        for (card, packet), place in places:
            marks = (stationery.say("table_short", table=table) if table else "", packet)
            draw_card(sheet, card, place, stationery.faces, "·".join(filter(None, marks)))
            sheet.card_words.update(card)
        yield sheet


@deferred
def draw_card(sheet: Sheet, card: Card, place: Box, faces: Faces, mark: str = "") -> None:
    """Each keyword is upright when its edge is at the top."""
    side = place.width
    rim, band = side * 0.04, side * 0.14
    reach = side / 2 - rim - band - side * 0.005
    with sheet.at(*place.centre):
        bloom(sheet, side * 0.42)
        for edge in art.quarter_turns(sheet):
            sheet.word(card[edge], Box(-reach, rim - side / 2, 2 * reach, band), side * 0.35, faces)
            if mark:
                size = side * (0.22 if len(mark) == 1 else 0.15)
                sheet.text(mark, 0, -side * 0.18, size, bold(), align="centre", shade=GREY, room=side * 0.3)
