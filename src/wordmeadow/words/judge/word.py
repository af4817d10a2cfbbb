"""All that the lexicon knows about a clue or a keyword, gathered once."""

import re
from dataclasses import dataclass
from functools import lru_cache

from wordmeadow.words.judge.numbers import small_number
from wordmeadow.words.lexicon import Lexicon, Meaning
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
class WordFacts:
    key: str
    # Itself, and all of which it is surely a form: colours, colour and color.
    forms: frozenset[str]
    # The family of those forms, each member with whether that is sure.
    relatives: dict[str, bool]
    is_homograph: bool
    value: int | None


@lru_cache(maxsize=4096)
def look_up(text: str, lexicon: Lexicon) -> WordFacts:
    """Cached, because a board's words come back at every keystroke."""
    forms = _forms(text, lexicon)
    relatives: dict[str, bool] = {}
    for form in forms:
        for other, sure in (
            dict.fromkeys(lexicon.entry(form).lemmas, False) | lexicon.relatives(form)
        ).items():
            relatives[other] = sure or relatives.get(other, False)
    return WordFacts(
        letters(text), forms, relatives, lexicon.is_a(text, "homograph"), small_number(fold(text))
    )


def forms_of_parts(text: str, lexicon: Lexicon) -> frozenset[str]:
    """The forms of the words inside a compound or a phrase."""
    written = re.split("[ -]", fold_keeping_hyphens(text))
    # In a word that the lexicon knows, a hyphen counts for nothing.
    as_written = written if len(written) > 1 and (" " in fold(text) or not lexicon.knows(text)) else ()
    return frozenset(
        form for part in (*lexicon.parts(text), *as_written) for form in look_up(part, lexicon).forms if form
    )


@lru_cache(maxsize=1024)
def meanings(key: str, lexicon: Lexicon) -> tuple[Meaning, ...]:
    """What `key` means abroad, also as a plural or a feminine: *chiens*, *gatas*."""
    found = lexicon.meanings(key)
    if lexicon.frequency(key) > 2.5:
        return tuple(found)
    singulars = {
        singular: None
        for language in lexicon.languages(key)
        for ending, plain in _FOREIGN_ENDINGS[language]
        # Puerta is no feminine of puerto: a word with meanings of its own can only be a plural.
        if not (found and plain)
        and key.endswith(ending)
        and len(singular := key.removesuffix(ending) + plain) > 2
        and language in lexicon.languages(singular)
    }
    for singular in singulars:
        found += [m._replace(sure=m.sure and not lexicon.knows(key)) for m in lexicon.meanings(singular)]
    return tuple(found)


def _forms(text: str, lexicon: Lexicon) -> frozenset[str]:
    *first, last = fold(text).split() or [""]
    lemmas = {*lexicon.lemmas(text), *(letters("".join(first)) + lemma for lemma in lexicon.lemmas(last))}
    # Saws are no form of see.
    deeper = {
        root for lemma in lemmas for root in lexicon.lemmas(lemma) if not lexicon.is_a(lemma, "homograph")
    }
    return frozenset({letters(text), *lemmas, *deeper})
