"""A board's record. It has a row for each turn, and so counts the turns too (F22)."""

from wordmeadow.kits import prose
from wordmeadow.kits.faces import bold, display
from wordmeadow.kits.field.boards import Board
from wordmeadow.kits.sheet import GREY, Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery
from wordmeadow.rules.together.search import TURNS

_SHARES = {"turn": 1.9, "side": 1, "clue": 2.8, "guesses": 4, "found": 1.3}
_HEAD, _GAP = 13, 3


def record_sheet(stationery: Stationery, board: Board) -> Sheet:
    sheet, space = stationery.sheet("record", label=board.label)
    _record(sheet, stationery, space)
    return sheet


@deferred
def _record(sheet: Sheet, stationery: Stationery, space: Box) -> None:
    size, middle = stationery.medium, space.centre[0]
    prose.blank(sheet, stationery.say("record_difficulty"), space.x, space.y + 5, middle - 5, size)
    prose.blank(sheet, stationery.say("record_outcome"), middle + 5, space.y + 5, space.right, size)

    note, small = stationery.say("record_note"), stationery.small + 1
    foot = space.bottom - prose.depth(note, space.width, small)
    columns = [(stationery.say(f"record_{column}"), share) for column, share in _SHARES.items()]
    table = Box(space.x, space.y + _HEAD, space.width, foot - space.y - _HEAD - _GAP)
    *turns, last_chance = (
        row[0] for row in prose.ruled(sheet, table, columns, max(TURNS.values()) + 1, size)
    )
    last_of = {count: difficulty for difficulty, count in TURNS.items()}
    for number, cell in enumerate(turns, 1):
        x, y = cell.centre
        if difficulty := last_of.get(number):
            below = Box(cell.x, y + 1.5, cell.width, cell.height * 0.3).inset(1.5, 0)
            sheet.word(
                stationery.say(f"record_last_{difficulty}"), below, stationery.small, bold(), shade=GREY
            )
            y -= 2.5
        sheet.text(str(number), x, y, size + 3, display(), align="centre")
    sheet.word(stationery.say("record_last_chance"), last_chance.inset(1.5, 1), size, display())
    prose.paragraph(sheet, note, space._replace(y=foot), small)
