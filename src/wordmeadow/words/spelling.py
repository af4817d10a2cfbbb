"""The form in which two spellings of a word compare equal, by a language's own rules."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from string import ascii_lowercase

_PUNCTUATION = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'") | {"−": "-", "\u2800": " "})
_WITHOUT_DECOMPOSITION = {
    "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i", "ħ": "h",
}  # fmt: skip
# Unicode draws these as nothing, yet does not class them as format characters.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u3164\uffa0")
# In other scripts a mark makes another letter: か is not が, nor и й.
_SCRIPTS_WITH_ACCENTS = ("LATIN", "GREEK", "HEBREW", "ARABIC", "DIGIT")
_DOTLESS_I = str.maketrans("Iİ", "ıi")


class Spelling:
    """A language's rules for when two spellings are one word: the `[spelling]` table of its `language.toml`.

    Case, hyphens, width and invisible characters never count. Nor do accents, but on the language's
    `own_letters`; if those are not known (None), every marked letter is taken for one.

    >>> german = Spelling(own_letters="äöü", equivalents={"ä": "ae", "ö": "oe", "ü": "ue"})
    >>> [german.letters(word) for word in ("Bär", "Baer", "Bar", "Café")]
    ['baer', 'baer', 'bar', 'cafe']
    """

    def __init__(
        self,
        own_letters: str | None = None,
        equivalents: Mapping[str, str] | None = None,
        lookalikes: Mapping[str, str] | None = None,
        dotless_i: bool = False,
    ) -> None:
        self.own_letters, self._dotless_i = own_letters, dotless_i
        self._own = {unicodedata.normalize("NFD", letter) for letter in own_letters or ""}
        self._plain = frozenset(ascii_lowercase + (own_letters or ""))
        foreign = {} if own_letters is None else _WITHOUT_DECOMPOSITION
        self._plainer = str.maketrans({old: new for old, new in foreign.items() if old not in self._own})
        self._equivalents = _translation(equivalents or {})
        self._lookalikes = _translation(lookalikes or {})
        self._keeps_ascii = not dotless_i and not any(chr(point).isascii() for point in self._equivalents)

    def fold(self, text: str) -> str:
        """`text` with only what tells words apart. Words stay apart, by single spaces.

        >>> fold(" Crème  Brû-lée")
        'creme brulee'
        """
        if self._keeps_ascii and text.isascii() and text.isalnum():
            return text.lower()
        return " ".join(self.fold_keeping_hyphens(text).replace("-", "").split())

    def letters(self, text: str) -> str:
        """`fold(text)` without spaces or punctuation, so that *ice cream* meets *ice-cream*.

        >>> letters("Rock 'n' Roll!")
        'rocknroll'
        """
        return _without_punctuation(self.fold(text))

    def fold_keeping_hyphens(self, text: str) -> str:
        """As `fold`, but every kind of dash stays, as a plain hyphen."""
        return " ".join(self._in_own_letters(text).translate(self._equivalents).split())

    def bare(self, text: str) -> str:
        """`letters(text)` as a hasty typist has it, with no accents at all. Different words may meet here."""
        return letters(text).translate(self._lookalikes).translate(self._equivalents)

    def contains(self, text: str, word: str) -> bool:
        """Whether the letters of `word` stand in `text`. Half an ü is no e: Brücke holds no Ecke."""
        whole, part = self.letters(text), self.letters(word)
        if not part or part not in whole:
            return False
        written = _without_punctuation(self._in_own_letters(text))
        edges = {0, *accumulate(len(letter.translate(self._equivalents)) for letter in written)}
        return any(whole.startswith(part, start) and start + len(part) in edges for start in edges)

    def _in_own_letters(self, text: str) -> str:
        if self._dotless_i:
            text = unicodedata.normalize("NFKC", text).translate(_DOTLESS_I)
        if text.isascii() and text.isprintable():
            return text.lower().replace("`", "'")
        if self._plain.issuperset(lower := text.lower()):
            return lower
        lowered = unicodedata.normalize("NFKD", text.translate(_PUNCTUATION)).casefold()
        kept: list[str] = []
        base = " "
        for character in unicodedata.normalize("NFKD", lowered).translate(_PUNCTUATION):
            category = unicodedata.category(character)
            if category == "Mn" and not _is_invisible(character, category):
                if self._counts(character, base):
                    kept.append(character)
            elif character.isspace() or not _is_invisible(character, category):
                base = " " if character.isspace() else "-" if category == "Pd" else character
                kept.append(base.translate(self._plainer))
        return unicodedata.normalize("NFC", "".join(kept))

    def _counts(self, mark: str, base: str) -> bool:
        if base + mark in self._own or not _is_accent(mark, base):
            return True
        return self.own_letters is None and _may_make_a_letter(mark, base)


def _translation(pairs: Mapping[str, str]) -> dict[int, str]:
    """A table for `str.translate`. A pair of ranges, as in "a-c" = "x-z", stands for each of its letters."""
    table: dict[int, str] = {}
    for old, new in pairs.items():
        if len(old) == 1:
            table[ord(old)] = new
        else:
            shift = ord(new[0]) - ord(old[0])
            table |= {point: chr(point + shift) for point in range(ord(old[0]), ord(old[-1]) + 1)}
    return table


def _without_punctuation(text: str) -> str:
    return text if text.isalnum() else "".join(c for c in text if unicodedata.category(c)[0] in "LMN")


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


@lru_cache(maxsize=1024)
def _may_make_a_letter(mark: str, base: str) -> bool:
    """Hebrew and Arabic vowels and Cyrillic stress are optional. The dot on an i is what İ leaves."""
    is_alphabetic = base.isalpha() and unicodedata.name(base, "").startswith(("LATIN", "GREEK"))
    return is_alphabetic and base + mark != "i\u0307"


WITHOUT_ACCENTS = Spelling(own_letters="")
"""For text in no particular language: headings, players' names, foreign words."""
fold = WITHOUT_ACCENTS.fold
letters = WITHOUT_ACCENTS.letters
fold_keeping_hyphens = WITHOUT_ACCENTS.fold_keeping_hyphens
