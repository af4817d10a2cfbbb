"""The whole kit: the sheets for the table, and apart from them each side's keys."""

from collections.abc import Iterator

from wordmeadow.kits.field.boards import Board, deal_boards
from wordmeadow.kits.field.cards import word_sheets
from wordmeadow.kits.field.key_sheet import OUTLINES, KeyCell, draw_folding_key
from wordmeadow.kits.field.kit import USUAL_BOARDS, FieldKit
from wordmeadow.kits.field.layouts import LAYOUTS
from wordmeadow.kits.glossary import glossary_sheets
from wordmeadow.kits.order import Order
from wordmeadow.kits.rules_page import legend, rules_page
from wordmeadow.kits.sheet import BLACK, Box, Sheet
from wordmeadow.kits.stationery import Stationery
from wordmeadow.kits.together.emblems import EMBLEMS
from wordmeadow.kits.together.marks import mark_sheets
from wordmeadow.kits.together.record import record_sheet
from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import other
from wordmeadow.rules.together.keys import ROLES, SIZE, deal_keys

_TOPICS = ("aim", "setup", "clue", "guess", "turns", "last_chance", "overlap")


def together_kit(order: Order, *, boards: int = USUAL_BOARDS) -> FieldKit:
    require(boards, "print.no_boards")
    kit, layout = FieldKit([], []), LAYOUTS[SIZE]
    for stationery in order.stationeries("together"):
        dealt = list(deal_boards(order, stationery.table, boards, SIZE))
        kit.players.append(rules_page(stationery, _TOPICS, _legend))
        kit.players.extend(word_sheets(stationery, dealt, layout))
        kit.players.extend(glossary_sheets(order, stationery, (w for board in dealt for w in board.words)))
        kit.players.extend(mark_sheets(stationery, layout))
        kit.players.extend(record_sheet(stationery, board) for board in dealt)
        kit.keys.extend(sheet for board in dealt for sheet in _key_sheets(order, stationery, board))
    return kit


def _key_sheets(order: Order, stationery: Stationery, board: Board) -> Iterator[Sheet]:
    """A sheet for each side. Neither shows the seed, which would give away the other (F20)."""
    keys = deal_keys(order.chance("keys", stationery.table or 1, board.number, board.words))
    for side, key in keys.items():
        sheet, space = stationery.sheet("key", label=board.label, side=side)
        cells = [
            KeyCell(
                word,
                stationery.text.say(f"together.label_{role}"),
                OUTLINES.get(role, (0.4, BLACK)),
                EMBLEMS[role],
            )
            for word, role in zip(board.words, key, strict=True)
        ]
        notes = [
            (stationery.say(f"key_{note}_heading"), stationery.say(f"key_{note}", other=other(side)))
            for note in ("giving", "checking", "guessing")
        ]
        draw_folding_key(sheet, stationery, space, stationery.say("key_warning", side=side), cells, notes)
        yield sheet


def _legend(stationery: Stationery, sheet: Sheet, space: Box) -> None:
    width = space.width / len(ROLES)
    for at, role in enumerate(ROLES):
        place = space._replace(x=space.x + at * width, width=width)
        EMBLEMS[role](sheet, place.centre[0], space.y + 15, 22)
        legend(sheet, place, stationery.text.say(f"together.role_{role}"), stationery.say(f"legend_{role}"))
