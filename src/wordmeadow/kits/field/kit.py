"""Putting the Field kit together: the players' sheets, and apart from them the keys."""

from dataclasses import dataclass

from wordmeadow.kits.field.boards import PRACTICE, deal_boards, key_for
from wordmeadow.kits.field.cards import mark_sheets, word_sheets
from wordmeadow.kits.field.emblems import emblem
from wordmeadow.kits.field.key_sheet import key_sheet
from wordmeadow.kits.field.layouts import LAYOUTS
from wordmeadow.kits.field.record import record_sheets
from wordmeadow.kits.glossary import glossary_sheets
from wordmeadow.kits.lettering import display
from wordmeadow.kits.order import Order
from wordmeadow.kits.rules_page import rules_page
from wordmeadow.kits.sheet import Box, Sheet
from wordmeadow.rules.field.key import Size
from wordmeadow.rules.field.variants import SMALL, STARTER
from wordmeadow.rules.refusal import require
from wordmeadow.text import say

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
        dealt = [PRACTICE] * practice + list(deal_boards(order, table, boards, size))
        topics = [f"field_{topic}_{size}" for topic in ("setup", "clue", "guess")]
        topics = ["field_aim", *topics, "field_challenge", "field_end", "field_advice"]
        kit.players.append(rules_page(stationery, topics, _legend))
        kit.players.extend(word_sheets(stationery, dealt, layout))
        kit.players.extend(glossary_sheets(order, stationery, (w for board in dealt for w in board.words)))
        kit.players.extend(mark_sheets(stationery, layout))
        kit.players.extend(record_sheets(stationery, dealt, layout))
        kit.keys.extend(
            key_sheet(stationery, board, key_for(order, table, board, size), order.seed) for board in dealt
        )
    return kit


def _legend(sheet: Sheet, space: Box) -> None:
    width = space.width / 4
    for at, role in enumerate(LAYOUTS[SMALL.size].marks):
        x = space.x + (at + 0.5) * width
        emblem(sheet, role, x, space.y + 15, 22)
        sheet.text(say(f"field.role_{role}"), x, space.y + 33, 13, display(), align="centre")
        sheet.text(say(f"paper.legend_{role}"), x, space.y + 39.5, 9.5, align="centre")
