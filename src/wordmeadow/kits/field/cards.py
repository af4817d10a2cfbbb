"""The word cards, and the reveal marks that cover them (F16)."""

from collections.abc import Iterator, Sequence

from wordmeadow.kits import art
from wordmeadow.kits.field.boards import Board
from wordmeadow.kits.lettering import bold, display
from wordmeadow.kits.shapes import rectangle
from wordmeadow.kits.sheet import GREY, PALE, Box, Sheet
from wordmeadow.kits.stationery import Stationery, grid
from wordmeadow.rules.field.key import Role, Size
from wordmeadow.text import say

# Both teams get nine marks on the large field: which of them needs all nine is part of the key.
MARKS: dict[Size, dict[Role, int]] = {
    3: {"A": 3, "B": 3, "neutral": 2, "stop": 1},
    5: {"A": 9, "B": 9, "neutral": 7, "stop": 1},
}

_CAPTION = 7


def card_size(stationery: Stationery, size: Size) -> tuple[float, float]:
    if stationery.large:
        return 84, 52
    return (60, 35) if size == 3 else (46, 32)


def word_sheets(stationery: Stationery, boards: Sequence[Board], size: Size) -> Iterator[Sheet]:
    """A board keeps its shape on the sheet wherever it fits, so that it can be played uncut."""
    if size == 3 and not stationery.large:
        for at in range(0, len(boards), 2):
            yield _two_boards(stationery, boards[at : at + 2])
        return
    for board in boards:
        cards = range(len(board.words))
        for sheet, places in stationery.pieces("words", cards, card_size(stationery, size), sideways=True):
            for card, place in places:
                _card(sheet, stationery, board, card, place)
            yield sheet


def mark_sheets(stationery: Stationery, size: Size) -> Iterator[Sheet]:
    roles = [role for role, count in MARKS[size].items() for _ in range(count)]
    like_cards = card_size(stationery, size)
    for sheet, places in stationery.pieces("marks", roles, like_cards, sideways=stationery.large):
        for role, place in places:
            _mark(sheet, stationery, role, place)
        yield sheet


def _two_boards(stationery: Stationery, boards: Sequence[Board]) -> Sheet:
    sheet, space = stationery.sheet("words")
    width, height = card_size(stationery, 3)
    x = space.centre[0] - 1.5 * width
    for board, y in zip(boards, (space.y, space.bottom - 3 * height - _CAPTION), strict=False):
        sheet.text(board.label, x, y + 3, 11, bold())
        if board.number is None:
            sheet.text(say("paper.practice_note"), x + 3 * width, y + 3.2, 8.5, align="right", shade=GREY)
        for card, place in enumerate(grid(sheet, Box(x, y + _CAPTION, width, height), 3, 9)):
            _card(sheet, stationery, board, card, place)
    return sheet


def _card(sheet: Sheet, stationery: Stationery, board: Board, card: int, place: Box) -> None:
    edge = place.height * 0.15
    sheet.text(str(card + 1), place.x + 3.5, place.y + edge + 0.3, stationery.medium, display())
    sheet.word(board.words[card], place.inset(4, edge * 1.75), place.width * 0.47, stationery.faces)
    label = " · ".join(filter(None, (stationery.table_name, board.label)))
    sheet.text(label, place.x + 3.5, place.bottom - edge * 0.8, stationery.small * 0.82, shade=GREY)
    art.tuft(sheet, place.right - 6, place.y + edge + 2.2)


def _mark(sheet: Sheet, stationery: Stationery, role: Role, place: Box) -> None:
    (x, _), tall = place.centre, place.height
    sheet.path(rectangle(place.inset(2.2, 2.2), 3), 0.2, PALE)
    art.emblem(sheet, role, x, place.y + tall * 0.39, tall * 0.46)
    sheet.text(say(f"field.role_{role}"), x, place.y + tall * 0.77, tall * 0.42, display(), align="centre")
    if stationery.table:
        size = stationery.small * 0.82
        sheet.text(stationery.table_name, place.x + 4.5, place.y + 3.4 + size / 4, size, shade=GREY)
