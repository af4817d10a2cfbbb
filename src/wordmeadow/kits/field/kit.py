"""Putting the Field kit together: the players' sheets, and apart from them the keys."""

from dataclasses import dataclass

from wordmeadow.kits.field.boards import deal_boards, key_for, practice_board
from wordmeadow.kits.field.cards import mark_sheets, word_sheets
from wordmeadow.kits.field.emblems import emblem
from wordmeadow.kits.field.key_sheet import key_sheet
from wordmeadow.kits.field.layouts import LAYOUTS
from wordmeadow.kits.field.record import record_sheets
from wordmeadow.kits.glossary import glossary_sheets
from wordmeadow.kits.order import Order
from wordmeadow.kits.rules_page import legend, rules_page
from wordmeadow.kits.sheet import Box, Sheet
from wordmeadow.kits.stationery import Stationery
from wordmeadow.rules.field.key import Size
from wordmeadow.rules.field.variants import SMALL, STARTER
from wordmeadow.rules.refusal import require

USUAL_BOARDS = 3


@dataclass(frozen=True, slots=True)
class FieldKit:
    players: list[Sheet]
    keys: list[Sheet]


def field_kit(
    order: Order, *, boards: int = USUAL_BOARDS, size: Size = SMALL.size, practice: bool = True
) -> FieldKit:
    require(boards or practice, "print.no_boards")
    require(size == STARTER.size or not practice, "print.practice_is_small")
    kit, layout = FieldKit([], []), LAYOUTS[size]
    for stationery in order.stationeries("field"):
        table = stationery.table
        dealt = [practice_board(order)] * practice + list(deal_boards(order, table, boards, size))
        topics = [f"field_{topic}_{size}" for topic in ("setup", "clue", "guess")]
        topics = ["field_aim", *topics, "field_challenge", "field_end", "field_advice"]
        kit.players.append(rules_page(stationery, topics, _legend))
        kit.players.extend(word_sheets(stationery, dealt, layout))
        kit.players.extend(glossary_sheets(order, stationery, (w for board in dealt for w in board.words)))
        kit.players.extend(mark_sheets(stationery, layout))
        kit.players.extend(record_sheets(stationery, dealt, layout))
        kit.keys.extend(
            key_sheet(stationery, board, key_for(order, table, board, size), order) for board in dealt
        )
    return kit


def _legend(stationery: Stationery, sheet: Sheet, space: Box) -> None:
    width = space.width / 4
    for at, role in enumerate(LAYOUTS[SMALL.size].marks):
        place = space._replace(x=space.x + at * width, width=width)
        emblem(sheet, role, place.centre[0], space.y + 15, 22)
        legend(sheet, place, stationery.text.say(f"field.role_{role}"), stationery.say(f"legend_{role}"))
