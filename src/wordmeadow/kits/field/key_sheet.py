"""The host key (F17). The foot of the sheet folds up over it, and leaves only its label showing."""

from collections.abc import Callable, Sequence
from math import isqrt
from typing import NamedTuple

from wordmeadow.kits import prose
from wordmeadow.kits.faces import bold, display
from wordmeadow.kits.field.boards import Board
from wordmeadow.kits.field.emblems import emblem
from wordmeadow.kits.order import Order
from wordmeadow.kits.shapes import rectangle, segment
from wordmeadow.kits.sheet import BLACK, GREY, PALE, Box, Sheet, deferred
from wordmeadow.kits.stationery import FOLD, Stationery
from wordmeadow.rules.field.key import Key, Role

COVERED_FROM = 38
"""Where the bottom edge of the paper lies once the sheet is folded."""
OUTLINES = {"neutral": (0.2, PALE), "stop": (1.1, BLACK)}
_EXAMPLE_CARD = 3


class KeyCell(NamedTuple):
    word: str
    label: str
    outline: tuple[float, float]
    """Its weight and shade."""
    draw_emblem: Callable[[Sheet, float, float, float], None]
    """Given where its middle lies, and its size."""


def key_sheet(stationery: Stationery, board: Board, key: Key, order: Order) -> Sheet:
    sheet, space = stationery.sheet("key", label=board.label)
    cells = [
        KeyCell(
            word,
            stationery.text.say(f"field.label_{role}"),
            OUTLINES.get(role, (0.35, BLACK)),
            emblem_of(role),
        )
        for word, role in zip(board.words, key.roles, strict=True)
    ]
    starter = order.starter
    example = {"clue": starter.clue, "word": starter.words[_EXAMPLE_CARD]}
    notes = [
        (
            stationery.say(f"key_{note}_heading", team=key.begins, seed=order.seed),
            stationery.say(f"key_{note}", **example),
        )
        for note in ("begins", "marks", "seed" if board.number else "example")
    ]
    draw_folding_key(sheet, stationery, space, stationery.say("key_warning"), cells, notes)
    return sheet


def emblem_of(role: Role) -> Callable[[Sheet, float, float, float], None]:
    return lambda sheet, x, y, size: emblem(sheet, role, x, y, size)


@deferred
def draw_folding_key(
    sheet: Sheet,
    stationery: Stationery,
    space: Box,
    warning: str,
    cells: Sequence[KeyCell],
    notes: Sequence[tuple[str, str]],
) -> None:
    """The `warning` still shows when the sheet is folded. Each of the `notes` has a lead and a text."""
    fold = (sheet.height + COVERED_FROM) / 2
    sheet.text(warning, space.x, space.y + 3.5, stationery.medium, room=space.width)
    sheet.path(segment(space.x, COVERED_FROM, space.right, COVERED_FROM), 0.15, PALE)
    with sheet.unmirrored(space):
        _key(sheet, stationery, cells, Box(space.x, COVERED_FROM + 6, space.width, fold - COVERED_FROM - 12))
    sheet.path(segment(space.x, fold, space.right, fold), 0.45, GREY, dashes=FOLD)
    sheet.text(
        stationery.say("key_fold"),
        space.centre[0],
        fold + 4.5,
        stationery.small,
        align="centre",
        shade=GREY,
        room=space.width,
    )

    def depth(size: float) -> float:
        return sum(prose.depth(text, space.width, size, lead=lead) + 4 for lead, text in notes)

    y = fold + 14
    size = prose.largest(stationery.medium + 0.5, space.bottom + 4 - y, depth)
    for lead, text in notes:
        y = prose.paragraph(sheet, text, space._replace(y=y), size, lead=lead) + 4


def _key(sheet: Sheet, stationery: Stationery, cells: Sequence[KeyCell], space: Box) -> None:
    side = isqrt(len(cells))
    width, height = space.width / side, space.height / side
    for card, (word, name, outline, draw_emblem) in enumerate(cells):
        row, column = divmod(card, side)
        cell = Box(space.x + column * width, space.y + row * height, width, height).inset(1, 1)
        sheet.path(rectangle(cell, 2.5), *outline)
        tall = cell.height
        size = tall * (0.62 if stationery.large else 0.55)
        top = Box(cell.x, cell.y + tall * 0.5, cell.width, tall * 0.44).inset(2, 0)
        sheet.word(word, top, size * 1.1, stationery.faces)
        middle = cell.y + tall * 0.29
        number = sheet.text(str(card + 1), cell.x + tall * 0.1, middle, size * 0.75, bold(), shade=GREY)
        right = cell.right - tall * 0.1
        draw_emblem(sheet, right - tall * 0.17, middle, tall * 0.34)
        size *= 1.25 if len(name) == 1 else 0.8
        room = cell.width - tall * 0.6 - number - 1.5
        sheet.text(name, right - tall * 0.4, middle, size, display(), align="right", room=room)
