"""Numbers, in figures and in words."""

import re

UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
    *("eleventh", "twelfth", *(f"{unit}th" for unit in UNITS[13:]), "twentieth"),
)
CARDINALS = {word: value for value, word in enumerate(UNITS)} | {
    tens + (UNITS[unit] if unit else ""): 20 + 10 * place + unit
    for place, tens in enumerate(_TENS)
    for unit in range(10)
}
ORDINALS = {word: value for value, word in enumerate(_ORDINALS, start=1)} | {
    f"twenty{word}": value for value, word in enumerate(_ORDINALS[:9], start=21)
}

_FIGURES = re.compile(
    r"\W{0,2}\d+([.,:/⁄x+]\d+)*(st|nd|rd|th|'?s|am|pm|[kcm]?[gml]|k|ad|bc|mph|°[cf])?\W{0,2}"
)
_ROMAN = re.compile("(?=.)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_WORD = "|".join((*UNITS, *_TENS, "hundred", "thousand", "million", "billion"))
_WORDS = re.compile(f"({_WORD})((and)?({_WORD})){{0,7}}({'|'.join(_ORDINALS)})?")


def is_number(text: str) -> bool:
    """Whether folded `text` is a number: 42, 3.14, 1980s, XIV, forty-two."""
    return bool(_FIGURES.fullmatch(text) or _ROMAN.fullmatch(text) or _WORDS.fullmatch(text))


def small_number(text: str) -> int | None:
    """The value of a whole number below 100, in figures or in English. Neither 007 nor 1.5 is one."""
    if figures := re.fullmatch(r"\W*(\d{1,2})\W*", text):
        return None if text[0] in ".," or "%" in text else int(figures[1])
    return CARDINALS.get(re.sub(r"\W", "", text))
