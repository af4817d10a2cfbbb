"""Numbers, in figures and in a language's words."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from wordmeadow.words.languages import Language

_FIGURES = re.compile(r"\W{0,2}\d+(?:[.,:/⁄x+]\d+)*(?P<unit>'?[^\W\d]*|°[cf])\W{0,2}")
_ROMAN = re.compile("(?=.)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_METRIC = frozenset({"", "g", "kg", "mg", "m", "km", "cm", "mm", "l", "ml", "cl", "k", "h", "°c", "°f"})
_LONGEST_IN_WORDS = 60


class Number(NamedTuple):
    value: int
    is_ordinal: bool = False


def is_number(text: str, language: Language) -> bool:
    """Whether folded `text` is a number: 42, 3.14, 1980s, XIV, forty-two, nineteen-eighty-four."""
    numbers = language.grammar.numbers
    if figures := _FIGURES.fullmatch(text):
        unit = figures["unit"].lstrip("'")
        return unit in _METRIC or unit in numbers.units or unit in numbers.ordinal_marks
    return bool(_ROMAN.fullmatch(text) or _number_words(text, language))


@lru_cache(maxsize=4096)
def number_named(text: str, language: Language) -> Number | None:
    """The whole number that folded `text` names: 100, C, one hundred, 2nd. 007 and 1.5 name none."""
    numbers, key = language.grammar.numbers, language.spelling.letters(text)
    if figures := re.fullmatch(
        r"[^\w.,]*(0?\d|[1-9]\d{0,11}|[1-9]\d{0,2}(?:[., ]\d{3}){1,3})([^\d%]*)", text
    ):
        mark = language.spelling.letters(figures[2])
        is_number = not mark or mark in numbers.ordinal_marks
        return Number(int(re.sub(r"\D", "", figures[1])), bool(mark)) if is_number else None
    if words := _number_words(key, language):
        values = [(numbers.cardinals | numbers.ordinals)[word] for word in words]
        return (
            None if (value := _total(values)) is None else Number(value, words[-1] not in numbers.cardinals)
        )
    return Number(_roman(key)) if is_roman(key) else None


def is_roman(key: str) -> bool:
    return bool(_ROMAN.fullmatch(key))


def spelt_from(key: str, words: Collection[str]) -> tuple[str, ...]:
    """`key` cut into `words`, the longest first, or nothing if it cannot be.

    >>> spelt_from("sixteenseven", {"six", "sixteen", "seven"})
    ('sixteen', 'seven')
    """
    reached: dict[int, tuple[str, ...]] = {0: ()}
    for start in range(len(key)):
        if start in reached:
            for end in range(start + 1, len(key) + 1):
                if key[start:end] in words:
                    reached.setdefault(end, (*reached[start], key[start:end]))
    return reached.get(len(key), ())


@lru_cache(maxsize=4096)
def _number_words(key: str, language: Language) -> tuple[str, ...]:
    numbers = language.grammar.numbers
    if len(key) > _LONGEST_IN_WORDS:
        return ()
    words = spelt_from(key, {*numbers.cardinals, *numbers.ordinals, *numbers.joiners})
    if not words or words[0] in numbers.joiners or words[-1] in numbers.joiners:
        return ()
    counted = tuple(word for word in words if word not in numbers.joiners)
    return counted if all(word in numbers.cardinals for word in counted[:-1]) else ()


def _total(values: list[int]) -> int | None:
    """The sum that number words make, or None if they are several numbers: *four seven*."""
    total = group = 0
    for value in values:
        if value >= 1000:
            total, group = total + (group or 1) * value, 0
        elif value == 100 and group < 20:
            group = (group or 1) * value
        elif _fills_other_places(group, value) and (value or len(values) == 1):
            group += value
        else:
            return None
    return total + group


def _fills_other_places(group: int, value: int) -> bool:
    """Twenty and one make a number in either order, but ten and one do not."""
    low, high = sorted((group, value))
    return low == 0 or (high > 10 and high % 10 ** len(str(low)) == 0)


def _roman(key: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in key]
    return sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )
