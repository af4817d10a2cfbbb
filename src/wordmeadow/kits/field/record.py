"""The record of guesses (F15, F16): one for each board."""

from collections.abc import Iterator, Sequence

from wordmeadow.kits import prose
from wordmeadow.kits.faces import bold
from wordmeadow.kits.field.boards import Board
from wordmeadow.kits.field.layouts import Layout
from wordmeadow.kits.sheet import Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery

_SHARES = {"team": 1.1, "clue": 3, "guess": 2.6, "result": 2.3}
_HEAD, _GAP = 11, 3


def record_sheets(stationery: Stationery, boards: Sequence[Board], layout: Layout) -> Iterator[Sheet]:
    each = 2 if layout.two_to_a_sheet and not stationery.large else 1
    rows = layout.large_print_rows if stationery.large else layout.rows
    note, small = stationery.say("record_note"), stationery.small + 1
    for at in range(0, len(boards), each):
        sheet, space = stationery.sheet("record")
        foot = space.bottom - prose.depth(note, space.width, small)
        height = (foot - space.y) / each
        for place, board in enumerate(boards[at : at + each]):
            _record(sheet, stationery, board, space._replace(y=space.y + place * height, height=height), rows)
        prose.paragraph(sheet, note, space._replace(y=foot), small)
        yield sheet


@deferred
def _record(sheet: Sheet, stationery: Stationery, board: Board, space: Box, rows: int) -> None:
    size = stationery.medium
    sheet.text(board.label, space.x, space.y + 5, size, bold(), room=space.width / 2)
    prose.blank(sheet, stationery.say("record_winner"), space.centre[0] + 5, space.y + 5, space.right, size)
    columns = [(stationery.say(f"record_{column}"), share) for column, share in _SHARES.items()]
    table = Box(space.x, space.y + _HEAD, space.width, space.height - _HEAD - _GAP)
    prose.ruled(sheet, table, columns, rows, size)
