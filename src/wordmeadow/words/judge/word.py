"""All that the lexicon knows about a clue or a keyword, gathered once."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from wordmeadow.words.lexicon import Kind, Lexicon, Meaning
from wordmeadow.words.spelling import letters

# For each of `BIG_LANGUAGES`, plural and feminine endings, with what the headword has in their place.
_FOREIGN_ENDINGS = {
    "en": (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ing", ""), ("ing", "e"), ("ed", "")),
    "fr": (("s", ""), ("x", ""), ("e", ""), ("es", ""), ("aux", "al")),
    "es": (("s", ""), ("es", ""), ("a", "o"), ("as", "o"), ("ces", "z")),
    "de": (("e", ""), ("n", ""), ("en", ""), ("er", ""), ("s", "")),
    "it": (("i", "o"), ("i", "e"), ("e", "a"), ("a", "o"), ("hi", "o"), ("he", "a")),
    "pt": (("s", ""), ("es", ""), ("a", "o"), ("oes", "ao"), ("aes", "ao")),
    "nl": (("s", ""), ("en", ""), ("e", ""), ("je", "")),
}
# On the Zipf scale. A commoner word is the language's own, whatever its ending means abroad.
_OWN_WORD = 2.5
_SHORTEST_HALF = 3


@dataclass(frozen=True)
class WordFacts:
    key: str
    # Itself, and all of which it is surely a form: colours, colour and color.
    forms: frozenset[str]
    # The family of those forms, each member with whether that is sure.
    relatives: dict[str, bool]
    # Their other spellings (True), and their short or long forms (False).
    variants: dict[str, bool]
    is_homograph: bool
    # Written without accents, it could be several words: pate.
    is_ambiguous: bool


@lru_cache(maxsize=4096)
def look_up(text: str, lexicon: Lexicon) -> WordFacts:
    """Cached, because a board's words come back at every keystroke."""
    forms = _forms(text, lexicon)
    relatives: dict[str, bool] = {}
    variants: dict[str, bool] = {}
    for form in forms:
        variants |= lexicon.variants(form)
        for other, sure in (
            dict.fromkeys(lexicon.entry(form).lemmas, False) | lexicon.relatives(form)
        ).items():
            relatives[other] = sure or relatives.get(other, False)
    is_ambiguous = len(lexicon.with_accents(text)) > 1
    return WordFacts(
        lexicon.key(text), forms, relatives, variants, lexicon.is_a(text, "homograph"), is_ambiguous
    )


@lru_cache(maxsize=4096)
def parts_of(text: str, lexicon: Lexicon) -> tuple[WordFacts, ...]:
    """The words inside a compound or a phrase, and those inside them."""
    written = re.split("[ '-]", lexicon.spelling.fold_keeping_hyphens(text))
    # In a word that the lexicon knows, a hyphen counts for nothing.
    is_cut = len(written) > 1 and (" " in lexicon.spelling.fold(text) or not lexicon.knows(text))
    waiting = [*lexicon.parts(text), *(written if is_cut else ())]
    found: dict[str, WordFacts] = {}
    while waiting:
        if (part := waiting.pop()) and part not in found:
            found[part] = look_up(part, lexicon)
            waiting += lexicon.parts(part)
    return tuple(found.values())


@lru_cache(maxsize=4096)
def halves(key: str, lexicon: Lexicon) -> frozenset[str]:
    """The words into which a compound that the lexicon lacks falls, as a host's own word may."""
    if lexicon.knows(key) or len(key) > 30:
        return frozenset()
    cuts = ((key[:at], key[at:]) for at in range(_SHORTEST_HALF, len(key) - _SHORTEST_HALF + 1))
    return frozenset(half for cut in cuts if min(map(lexicon.frequency, cut)) >= 3 for half in cut)


@lru_cache(maxsize=1024)
def meanings(key: str, lexicon: Lexicon) -> tuple[Meaning, ...]:
    """What `key` means abroad, also as a plural or a feminine: *chiens*, *gatas*."""
    found = lexicon.meanings(key)
    entry = lexicon.entry(key)
    abroad = max(lexicon.languages(key).values(), default=0)
    is_foreign = not lexicon.knows(key) or (entry.kind is not Kind.WORD and abroad > entry.frequency + 1)
    if entry.frequency > _OWN_WORD and not is_foreign:
        return tuple(found)
    key = letters(key)
    singulars = {
        singular: language
        for language in lexicon.languages(key)
        for ending, plain in _FOREIGN_ENDINGS[language]
        # Puerta is no feminine of puerto: a word with meanings of its own can only be a plural.
        if not (found and plain)
        and key.endswith(ending)
        and len(singular := key.removesuffix(ending) + plain) > 2
        and language in lexicon.languages(singular)
    }
    for singular in singulars:
        found += [m._replace(sure=m.sure and is_foreign) for m in lexicon.meanings(singular)]
    return tuple(found)


def _forms(text: str, lexicon: Lexicon) -> frozenset[str]:
    words = [lexicon.spelling.letters(word) for word in re.split("[ -]", text.strip())]
    lemmas = set(lexicon.lemmas(text))
    if len(words) > 1:
        # Ice creams, pommes de terre, osos polares.
        first, *middle, last = words
        firsts, lasts = lexicon.lemmas(first), lexicon.lemmas(last)
        ends = [*product((first, *firsts), lasts), *product(firsts if middle else (), (last,))]
        lemmas.update("".join((start, *middle, end)) for start, end in ends)
    # Saws are no form of see.
    deeper = {
        root for lemma in lemmas for root in lexicon.lemmas(lemma) if not lexicon.is_a(lemma, "homograph")
    }
    return frozenset({lexicon.key(text), *lexicon.with_accents(text), *lemmas, *deeper})
