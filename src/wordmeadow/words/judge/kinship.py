"""How a clue is related to one word on the board."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from wordmeadow.text import say
from wordmeadow.words.judge.clue import Clue
from wordmeadow.words.judge.numbers import small_number
from wordmeadow.words.lexicon import Meaning, lexicon
from wordmeadow.words.spelling import fold, fold_keeping_hyphens, letters

# Plural and feminine endings, with what the dictionary's form has in their place.
_FOREIGN_ENDINGS = {
    "fr": (("s", ""), ("x", ""), ("e", ""), ("es", ""), ("aux", "al")),
    "es": (("s", ""), ("es", ""), ("a", "o"), ("as", "o"), ("ces", "z")),
    "de": (("e", ""), ("n", ""), ("en", ""), ("er", ""), ("s", "")),
    "it": (("i", "o"), ("i", "e"), ("e", "a"), ("a", "o"), ("hi", "o"), ("he", "a")),
    "pt": (("s", ""), ("es", ""), ("a", "o"), ("oes", "ao"), ("aes", "ao")),
    "nl": (("s", ""), ("en", ""), ("e", ""), ("je", "")),
}


@dataclass(frozen=True)
class Kinship:
    kind: Literal["form", "family", "translation"]
    sure: bool
    details: dict[str, str]


def kinship(clue: Clue, word: str) -> Kinship | None:
    """Whether the clue is another form of `word`, of its family, or a translation of it."""
    if not clue.is_english:
        return _english_for(clue, word)
    found = [*_family(clue, word), *_translations(clue, word)]
    return max(found, key=lambda tie: tie.sure, default=None)


def is_compound_of(clue: Clue, word: str) -> bool:
    """Snowman for SNOW."""
    parts = clue.words if len(clue.words) > 1 else lexicon().parts(clue.key)
    return any(forms(part) & forms(word) for part in parts)


def is_part_of(clue: Clue, word: str) -> bool:
    """Rain for RAINBOW."""
    written = re.split("[ -]", fold_keeping_hyphens(word))
    if not clue.is_english:
        return len(clue.key) > 2 and clue.key in map(letters, fold(word).split())
    parts = (*lexicon().parts(word), *(written if " " in fold(word) or not lexicon().knows(word) else ()))
    return any(forms(part) & forms(clue.key) for part in parts)


def forms(word: str) -> set[str]:
    """`word` with all of which it is surely a form: *colours*, *colour* and *color*."""
    english = lexicon()
    *first, last = fold(word).split() or [""]
    lemmas = {*english.lemmas(word), *(letters("".join(first)) + lemma for lemma in english.lemmas(last))}
    return {letters(word), *lemmas, *(root for lemma in lemmas for root in english.lemmas(lemma))}


def _family(clue: Clue, word: str) -> Iterator[Kinship]:
    english = lexicon()
    ours, theirs = forms(" ".join(clue.words)), forms(word)
    if ours & theirs:
        yield Kinship("form", True, {"word": word})
    for these, those in ((ours, theirs), (theirs, ours)):
        for form in these:
            kin = english.entry(form).lemmas | english.relatives(form)
            yield from (Kinship("family", kin[other], {"word": word}) for other in those & kin.keys())
    if (value := small_number(clue.text)) is not None and value == small_number(fold(word)):
        yield Kinship("form", False, {"word": word})


def _translations(clue: Clue, word: str) -> Iterator[Kinship]:
    theirs = forms(word)
    for meaning in meanings(clue.key):
        if meaning.english in theirs:
            yield Kinship("translation", meaning.sure, _in_language(word, meaning.language))


def meanings(key: str) -> list[Meaning]:
    """What `key` means abroad, also as a plural or a feminine: *chiens*, *gatas*."""
    english = lexicon()
    # Casa is no feminine of caso: a word with meanings of its own is not taken for a form.
    if (own := english.meanings(key)) or english.frequency(key) > 2.5:
        return own
    singulars = [
        singular
        for language in english.languages(key)
        for ending, plain in _FOREIGN_ENDINGS[language]
        if key.endswith(ending)
        and len(singular := key.removesuffix(ending) + plain) > 2
        and language in english.languages(singular)
    ]
    return [
        meaning._replace(sure=meaning.sure and not english.knows(key))
        for singular in singulars
        for meaning in english.meanings(singular)
    ]


def _english_for(clue: Clue, word: str) -> Kinship | None:
    """Dog for CHIEN, unless the clue is just as much a word of the list's own language."""
    english = lexicon()
    if english.languages(clue.key).get(clue.language, 0) > english.frequency(clue.key) - 0.7:
        return None
    if any(meaning.english in forms(clue.key) for meaning in english.meanings(word)):
        return Kinship("translation", False, _in_language(word, "en"))
    return None


def _in_language(word: str, language: str) -> dict[str, str]:
    return {"word": word, "language": say(f"judge.language_{language}")}
