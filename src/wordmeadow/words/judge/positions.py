"""F7: a clue may not say where a card lies."""

import re

from wordmeadow.words.judge.clue import Clue
from wordmeadow.words.judge.numbers import CARDINALS, ORDINALS, UNITS, small_number
from wordmeadow.words.judge.ruling import Ruling, doubtful, illegal
from wordmeadow.words.judge.word import meanings
from wordmeadow.words.lexicon import Lexicon

_ROWS = "top|upper|bottom|lower|middle|mid|centre|center"
_COLUMNS = "left|right|middle|centre|center"
_LINE = "row|column|col"
_PLACE = re.compile(
    f"(({_ROWS})({_COLUMNS})|(left|right)({_ROWS}))(corner|card)?"
    f"|({_ROWS}|left|right|first|second|third|last)({_LINE}|card|corner)"
)
_LABELLED = re.compile(f"(?:card|number|no|nr|position|square|{_LINE})(.+)")
_ROMAN = ("ii", "iii", "iv", "vi", "vii", "viii", "ix")
_POSITION_WORDS = frozenset({
    "top", "bottom", "left", "right", "middle", "centre", "center", "central", "corner", "edge", "side",
    "row", "column", "diagonal", "upper", "lower", "last", "leftmost", "rightmost", "topmost", "uppermost",
    "bottommost", "above", "below", "north", "south", "east", "west", "northeast", "northwest", "southeast",
    "southwest",
})  # fmt: skip


def judge_position(clue: Clue, size: int) -> Ruling | None:
    """A ruling on a clue that names a place in a field of `size` by `size` cards, or that might."""
    cards = range(1, size * size + 1)
    in_figures, has_lexicon = not clue.key.isalpha(), clue.language.lexicon is not None
    lexicon = clue.language.lexicon or (clue.language.pivot.lexicon if clue.language.pivot else None)
    if (in_figures or has_lexicon) and small_number(clue.text) in cards:
        return illegal("card_number")
    if _is_grid_reference(clue.key, size, lexicon):
        return illegal("place")
    if not has_lexicon:
        return doubtful("maybe_place") if _translates_a_place(clue.key, cards, lexicon) else None
    labelled = _LABELLED.fullmatch(clue.key)
    is_labelled = labelled and clue.key != "noone" and small_number(labelled[1]) in cards
    if _PLACE.fullmatch(clue.key) or is_labelled:
        return illegal("place")
    ordinal = re.fullmatch(r"(\d{1,2})(?:st|nd|rd|th)", clue.key)
    if (
        _could_be_a_place(clue.key, cards)
        or clue.key.removesuffix("s") in ("corner", "row", "column", "edge", "diagonal")
        or (ordinal and int(ordinal[1]) in cards)
        or clue.key in _ROMAN
        or _translates_a_place(clue.key, cards, lexicon)
    ):
        return doubtful("maybe_place")
    return None


def _is_grid_reference(key: str, size: int, lexicon: Lexicon | None) -> bool:
    letter, figure = f"[a-{'abcde'[size - 1]}]", f"[1-{size}]"
    spelt = "|".join(UNITS[1 : size + 1])
    if re.fullmatch(
        f"{letter}{figure}|{figure}{letter}|r(ow)?{figure}col(umn)?{figure}|r{figure}c{figure}", key
    ):
        return True
    # Spelt out, B-one is a bone.
    return bool(re.fullmatch(f"{letter}({spelt})", key)) and lexicon is not None and not lexicon.knows(key)


def _could_be_a_place(key: str, cards: range) -> bool:
    return key in _POSITION_WORDS or ORDINALS.get(key) in cards or CARDINALS.get(key) in cards


def _translates_a_place(key: str, cards: range, lexicon: Lexicon | None) -> bool:
    if lexicon is None or lexicon.frequency(key) >= 3:
        return False
    return any(_could_be_a_place(meaning.word, cards) for meaning in meanings(key, lexicon))
