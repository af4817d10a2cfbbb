"""Whether two words share a stem, as far as spelling alone can tell. This is ground for doubt and no more."""

import unicodedata
from functools import lru_cache

from wordmeadow.words.languages import Language


def share_a_stem(first: str, second: str, language: Language) -> bool:
    """Both are in the form of `spelling.letters`.

    >>> from wordmeadow.words.languages import language_for
    >>> share_a_stem("psa", "pies", language_for("pl")), share_a_stem("кошки", "кошка", language_for("ru"))
    (True, True)
    """
    if not (first.isalpha() or _has_marks(first)) or not second:
        return False
    ours, theirs = _stems(first, language), _stems(second, language)
    if ours & theirs:
        return True
    if any(
        _is_dense(stem) and stem in word
        for stems, word in ((ours, second), (theirs, first))
        for stem in stems
    ):
        return True
    shorter, longer = sorted(map(language.spelling.bare, (first, second)), key=len)
    return _begin_alike(shorter, longer) or _is_inside(shorter, longer)


@lru_cache(maxsize=4096)
def _stems(word: str, language: Language) -> frozenset[str]:
    forms = language.grammar.forms
    found = {word, forms.irregular.get(word, word)}
    for prefix in ("", *filter(word.startswith, forms.prefixes)):
        for ending in ("", *filter(word.endswith, forms.endings)):
            stem = word[len(prefix) : len(word) - len(ending)]
            if len(stem) >= forms.shortest_stem or stem == word or _is_dense(stem):
                found.add(forms.irregular.get(stem, stem))
                for pattern, new in forms.alternations:
                    stem = pattern.sub(new, stem)
                found.add(stem)
    return frozenset(stem for stem in found if len(stem) > 1 or _is_dense(stem))


def _begin_alike(shorter: str, longer: str) -> bool:
    """As kitap and kitabı do. Two letters are a stem only in a word that adds little to them."""
    shared = max(end for end in range(len(shorter) + 1) if longer.startswith(shorter[:end]))
    if shared == len(shorter) == 2:
        return len(longer) <= 6 and not _is_kana(shorter)
    return shared >= 5 or shared >= max(3, len(shorter) - (2 if shared > 3 else 1))


def _is_inside(shorter: str, longer: str) -> bool:
    if all(unicodedata.east_asian_width(letter) == "W" for letter in shorter):
        return len(shorter) > (2 if _is_kana(shorter) else 0) and shorter in longer
    return (len(shorter) > 3 and shorter in longer) or (len(shorter) == 3 and longer.endswith(shorter))


def _is_dense(text: str) -> bool:
    """Whether `text` has an ideograph, which is a word by itself."""
    return any(unicodedata.name(letter, "").startswith("CJK") for letter in text)


def _is_kana(text: str) -> bool:
    return all("ぁ" <= letter <= "ー" for letter in text)


def _has_marks(text: str) -> bool:
    """In Indic scripts and Thai, vowels are marks and not letters."""
    return any(unicodedata.category(letter).startswith("M") for letter in text)
