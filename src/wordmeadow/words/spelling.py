"""The form in which two spellings of a word compare equal."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

_WITHOUT_DECOMPOSITION = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i", "ħ": "h"}
    | dict.fromkeys("’‘ʼ`´′", "'")
    | {"−": "-", "\u2800": " "}
)
# Unicode draws these as nothing, yet does not class them as format characters.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u3164\uffa0")
# In other scripts a mark makes another letter: か is not が, nor и й.
_SCRIPTS_WITH_ACCENTS = ("LATIN", "GREEK", "HEBREW", "ARABIC", "DIGIT")


@dataclass(frozen=True)
class Spelling:
    """A language's rules for when two spellings are one word. `fold` and `letters` below are examples."""

    fold: Callable[[str], str]
    letters: Callable[[str], str]


def fold(text: str) -> str:
    """`text` in the form in which case, accents, hyphens, width and invisible characters do not count.

    Words stay apart, by single spaces.

    >>> fold(" Crème  Brû-lée")
    'creme brulee'
    """
    return " ".join(fold_keeping_hyphens(text).replace("-", "").split())


def letters(text: str) -> str:
    """`fold(text)` without spaces or punctuation, so that *ice cream* meets *ice-cream*.

    >>> letters("Rock 'n' Roll!")
    'rocknroll'
    """
    folded = fold(text)
    if folded.isalnum():
        return folded
    return "".join(c for c in folded if unicodedata.category(c)[0] in "LMN")


def fold_keeping_hyphens(text: str) -> str:
    """As `fold`, but every kind of dash stays, as a plain hyphen."""
    if text.isascii() and text.isprintable():
        return " ".join(text.lower().replace("`", "'").split())
    decomposed = unicodedata.normalize("NFKD", text.translate(_WITHOUT_DECOMPOSITION)).casefold()
    kept: list[str] = []
    for character in unicodedata.normalize("NFKD", decomposed).translate(_WITHOUT_DECOMPOSITION):
        category = unicodedata.category(character)
        if character.isspace():
            kept.append(" ")
        elif category == "Pd":
            kept.append("-")
        elif not _is_invisible(character, category) and not (
            category == "Mn" and _is_accent(character, kept[-1] if kept else " ")
        ):
            kept.append(character)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


COMMON_SPELLING = Spelling(fold, letters)
"""The rules of every language that has none of its own."""


def _is_invisible(character: str, category: str) -> bool:
    return (
        category in ("Cf", "Cc", "Cs")
        or character in _BLANKS
        or "\ufe00" <= character <= "\ufe0f"
        or "\U000e0000" <= character <= "\U000e0fff"
    )


@lru_cache(maxsize=1024)
def _is_accent(mark: str, base: str) -> bool:
    script = unicodedata.name(base, "")
    if script.startswith("CYRILLIC"):
        return mark == "\u0301" or base + mark == "е\u0308"
    return base.isascii() or script.startswith(_SCRIPTS_WITH_ACCENTS)
