"""The host key (F17). The foot of the sheet folds up over it, and leaves only its label showing."""

from wordmeadow.kits import prose
from wordmeadow.kits.field.boards import Board
from wordmeadow.kits.field.emblems import emblem
from wordmeadow.kits.lettering import bold, display
from wordmeadow.kits.shapes import rectangle, segment
from wordmeadow.kits.sheet import BLACK, GREY, PALE, Box, Sheet
from wordmeadow.kits.stationery import FOLD, Stationery
from wordmeadow.rules.field.key import Key
from wordmeadow.text import say

COVERED_FROM = 38
"""Where the bottom edge of the paper lies once the sheet is folded."""


def key_sheet(stationery: Stationery, board: Board, key: Key, seed: str) -> Sheet:
    sheet, space = stationery.sheet("key", label=board.label)
    fold = (sheet.height + COVERED_FROM) / 2
    sheet.text(say("paper.key_warning"), space.x, space.y + 3.5, stationery.medium)
    sheet.path(segment(space.x, COVERED_FROM, space.right, COVERED_FROM), 0.15, PALE)
    _key(sheet, stationery, board, key, Box(space.x, COVERED_FROM + 6, space.width, fold - COVERED_FROM - 12))
    sheet.path(segment(space.x, fold, space.right, fold), 0.45, GREY, dashes=FOLD)
    sheet.text(
        say("paper.key_fold"), space.centre[0], fold + 4.5, stationery.small, align="centre", shade=GREY
    )

    y = fold + 14
    for note in ("begins", "marks", "seed" if board.number else "example"):
        lead, text = say(f"paper.key_{note}_heading", team=key.begins, seed=seed), say(f"paper.key_{note}")
        y = prose.paragraph(sheet, text, space._replace(y=y), stationery.medium + 0.5, lead=lead) + 4
    return sheet


def _key(sheet: Sheet, stationery: Stationery, board: Board, key: Key, space: Box) -> None:
    width, height = space.width / key.size, space.height / key.size
    for card, (word, role) in enumerate(zip(board.words, key.roles, strict=True)):
        row, column = divmod(card, key.size)
        cell = Box(space.x + column * width, space.y + row * height, width, height).inset(1, 1)
        weight, shade = {"neutral": (0.2, PALE), "stop": (1.1, BLACK)}.get(role, (0.35, BLACK))
        sheet.path(rectangle(cell, 2.5), weight, shade)
        tall = cell.height
        size = tall * (0.62 if stationery.large else 0.55)
        top = Box(cell.x, cell.y + tall * 0.5, cell.width, tall * 0.44).inset(2, 0)
        sheet.word(word, top, size * 1.1, stationery.faces)
        middle = cell.y + tall * 0.29
        sheet.text(str(card + 1), cell.x + tall * 0.1, middle, size * 0.75, bold(), shade=GREY)
        right = cell.right - tall * 0.1
        emblem(sheet, role, right - tall * 0.17, middle, tall * 0.34)
        name = say(f"field.label_{role}")
        size *= 1.25 if len(name) == 1 else 0.8
        sheet.text(name, right - tall * 0.4, middle, size, display(), align="right")
