"""Where a line of prose may end: at a space, or in Japanese and Chinese between most characters."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise

# Kinsoku shori: what may not begin a line, and what may not end one.
_NOT_FIRST = frozenset(
    "、。，．・：；？！）］｝」』】〉》〕”’…‥ー〜～々ゝゞヽヾ％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]%"
)
_NOT_LAST = frozenset("（［｛「『【〈《〔“‘([〜～")
_SHORTEST_LAST_LINE = 3


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in ("W", "F")


def may_break(before: str, after: str) -> bool:
    """A no-break space is not a place to break, and a number stays with its counter."""
    if after == " " or before == " ":
        return after != " "
    forbidden = after in _NOT_FIRST or before in _NOT_LAST or before.isdigit() or _clings(before, after)
    return (is_wide(before) or is_wide(after)) and not forbidden


def pieces(text: str) -> list[str]:
    """The stretches that stay on one line, each with the spaces that follow it.

    A word in katakana is kept whole, and one character is not left to end a paragraph alone.

    >>> pieces("No, 3人で「川」カードを見る。")
    ['No, ', '3人', 'で', '「川」', 'カード', 'を', '見る。']
    """
    found = _split(text, lambda *pair: may_break(*pair) and not all("ァ" <= each <= "ー" for each in pair))
    if len(found) > 1 and len(found[-1]) < _SHORTEST_LAST_LINE and is_wide(found[-1][0]):
        found[-2:] = ["".join(found[-2:])]
    return found


def wrapped(text: str, width_of: Callable[[str], float], width: float, indent: float = 0) -> list[str]:
    """Lines of at most `width`, of which the first begins at `indent` and may be empty."""
    lines, used = [""], indent
    for piece in _fitting(text, width_of, width):
        if used and used + width_of(piece.rstrip(" ")) > width:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += width_of(piece)
    return [line.rstrip(" ") for line in lines]


def _fitting(text: str, width_of: Callable[[str], float], width: float) -> Iterator[str]:
    """A piece that is longer than a line is broken where it may be, or failing that between any letters."""

    def fits(piece: str) -> bool:
        return width_of(piece.rstrip(" ")) <= width

    for piece in pieces(text):
        for part in [piece] if fits(piece) else _split(piece, may_break):
            yield from [part] if fits(part) else _split(part, lambda a, b: b != " " and not _clings(a, b))


def _split(text: str, is_break: Callable[[str, str], bool]) -> list[str]:
    cuts = [at for at, pair in enumerate(pairwise(text), 1) if is_break(*pair)]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _clings(before: str, after: str) -> bool:
    return (
        "\xa0" in (before, after)
        or before == "\u200d"
        or unicodedata.category(after) in ("Mn", "Mc", "Me", "Cf")
    )
