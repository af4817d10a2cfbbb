"""Where a line of prose may end: at a space, or in Japanese and Chinese between most characters."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise

# Kinsoku shori: what may not begin a line, and what may not end one.
_NOT_FIRST = frozenset(
    "、。，．・：；？！）］｝」』】〉》〕”’…‥ー〜～々ゝゞヽヾ％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]%"
)
_NOT_LAST = frozenset("（［｛「『【〈《〔“‘([")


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

    >>> pieces("No, 3人で「川」を。")
    ['No, ', '3人', 'で', '「川」', 'を。']
    """
    return _split(text, may_break)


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
    """A piece that is longer than a line is broken between any two letters."""
    for piece in pieces(text):
        fits = width_of(piece.rstrip(" ")) <= width
        yield from [piece] if fits else _split(piece, lambda a, b: b != " " and not _clings(a, b))


def _split(text: str, is_break: Callable[[str, str], bool]) -> list[str]:
    cuts = [at for at, pair in enumerate(pairwise(text), 1) if is_break(*pair)]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _clings(before: str, after: str) -> bool:
    return (
        "\xa0" in (before, after)
        or before == "\u200d"
        or unicodedata.category(after) in ("Mn", "Mc", "Me", "Cf")
    )
