"""The word cards, and the reveal marks that cover them (F16)."""

from collections.abc import Iterator, Sequence

from wordmeadow.kits import art
from wordmeadow.kits.faces import bold, display
from wordmeadow.kits.field.boards import Board
from wordmeadow.kits.field.emblems import emblem
from wordmeadow.kits.field.layouts import Layout
from wordmeadow.kits.shapes import rectangle
from wordmeadow.kits.sheet import GREY, PALE, Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery, grid
from wordmeadow.rules.field.key import Role

_CAPTION = 7


def card_size(stationery: Stationery, layout: Layout) -> tuple[float, float]:
    return (84, 52) if stationery.large else layout.card


def word_sheets(stationery: Stationery, boards: Sequence[Board], layout: Layout) -> Iterator[Sheet]:
    """A board keeps its shape on the sheet wherever it fits, so that it can be played uncut."""
    if layout.two_to_a_sheet and not stationery.large:
        for at in range(0, len(boards), 2):
            yield _two_boards(stationery, boards[at : at + 2], layout)
        return
    for board in boards:
        cards = range(len(board.words))
        size = card_size(stationery, layout)
        for sheet, places in stationery.pieces("words", cards, size, sideways=True, numbered=True):
            with sheet.unmirrored(Box(0, 0, sheet.width, sheet.height)):
                for card, place in places:
                    _card(sheet, stationery, board, card, place)
            yield sheet


def mark_sheets(stationery: Stationery, layout: Layout) -> Iterator[Sheet]:
    roles = [role for role, count in layout.marks.items() for _ in range(count)]
    like_cards = card_size(stationery, layout)
    for sheet, places in stationery.pieces("marks", roles, like_cards, sideways=stationery.large):
        for role, place in places:
            _mark(sheet, stationery, role, place)
        yield sheet


def _two_boards(stationery: Stationery, boards: Sequence[Board], layout: Layout) -> Sheet:
    sheet, space = stationery.sheet("words")
    width, height = card_size(stationery, layout)
    side = layout.variant.size
    x = space.centre[0] - side * width / 2
    for board, y in zip(boards, (space.y, space.bottom - side * height - _CAPTION), strict=False):
        room = side * width - sheet.text(board.label, x, y + 3, 11, bold()) - 4
        if board.number is None:
            sheet.text(
                stationery.say("practice_note"),
                x + side * width,
                y + 3.2,
                8.5,
                align="right",
                shade=GREY,
                room=room,
            )
        first = Box(x, y + _CAPTION, width, height)
        with sheet.unmirrored(space):
            for card, place in enumerate(grid(sheet, first, side, len(board.words))):
                _card(sheet, stationery, board, card, place)
    return sheet


def _card(sheet: Sheet, stationery: Stationery, board: Board, card: int, place: Box) -> None:
    sheet.card_words.add(board.words[card])
    sheet.belongs_to(board.label)
    _draw_card(sheet, stationery, board, card, place)


@deferred
def _draw_card(sheet: Sheet, stationery: Stationery, board: Board, card: int, place: Box) -> None:
    edge = place.height * 0.15
    sheet.text(str(card + 1), place.x + 3.5, place.y + edge + 0.3, stationery.medium, display())
    sheet.word(board.words[card], place.inset(4, edge * 1.75), place.width * 0.47, stationery.faces)
    label = " · ".join(filter(None, (stationery.table_name, board.label)))
    (x, align), y = sheet.line_start(place.inset(3.5, 0)), place.bottom - edge * 0.8
    sheet.text(label, x, y, stationery.small * 0.82, align=align, shade=GREY, room=place.width - 7)
    art.tuft(sheet, place.right - 6, place.y + edge + 2.2)


@deferred
def _mark(sheet: Sheet, stationery: Stationery, role: Role, place: Box) -> None:
    (x, _), tall = place.centre, place.height
    sheet.path(rectangle(place.inset(2.2, 2.2), 3), 0.2, PALE)
    emblem(sheet, role, x, place.y + tall * 0.39, tall * 0.46)
    sheet.text(
        stationery.text.say(f"field.role_{role}"),
        x,
        place.y + tall * 0.77,
        tall * 0.42,
        display(),
        align="centre",
        room=place.width - 8,
    )
    if stationery.table:
        size = stationery.small * 0.82
        sheet.text(stationery.table_name, place.x + 4.5, place.y + 3.4 + size / 4, size, shade=GREY)
