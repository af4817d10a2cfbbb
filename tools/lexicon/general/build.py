"""From a language's sources to its tables."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache

from tools.lexicon.general.compounds import compounds, fit_parts, without_compounds
from tools.lexicon.general.evidence import Evidence
from tools.lexicon.general.kin import lemmas_and_families
from tools.lexicon.general.morphology import Morphology
from tools.lexicon.general.sources import Sources
from tools.lexicon.general.translations import translations
from tools.lexicon.general.vocabulary import Vocabulary
from tools.lexicon.labels import Links
from tools.lexicon.tables import DATA, foreign_rows, marked, write_table
from tools.lexicon.variants import listed_variants
from wordmeadow.words.languages import LANGUAGES
from wordmeadow.words.lexicon import ANY_PART, Kind
from wordmeadow.words.spelling import letters
from wordmeadow.words.typos import skeleton

_FOREIGN_FLOOR = 3.6
# A word at least this common may be offered for a typo.
_USUAL = 2.9


def build(sources: Sources, morphology: Morphology) -> None:
    code, key = morphology.code, cache(LANGUAGES[morphology.code].spelling.letters)
    vocabulary = Vocabulary(sources, morphology)
    evidence = Evidence(code, sources, vocabulary)
    lemmas, families = lemmas_and_families(vocabulary, morphology, evidence)
    parts = compounds(vocabulary, morphology, evidence, lemmas, families)

    def write(name: str, rows: Mapping[str, str]) -> None:
        # Where two words have one key, the commoner comes last and wins.
        in_order = sorted(rows, key=lambda word: (vocabulary.is_known(word), vocabulary.zipf(word), word))
        write_table(code, name, {key(word): rows[word] for word in in_order if rows[word]})

    write("words", _words(vocabulary, lemmas, parts, key))
    write("families", {word: _keyed(kin, key) for word, kin in without_compounds(families, parts).items()})
    write("variants", {word: marked(kin) for word, kin in listed_variants(f"{code}/variants", key).items()})
    write("roles", _roles(vocabulary, morphology))
    usual = _usual(vocabulary, code)
    write("written", {word: _written(vocabulary.written.get(word, word), key(word)) for word in usual})
    write_table(code, "spellings", _grouped({letters(key(word)) for word in usual}, skeleton))
    write_table(code, "accents", _accents(vocabulary, key))
    write_table(code, "foreign", foreign_rows(sources.foreign, _FOREIGN_FLOOR))
    meanings = {
        foreign: marked({f"{language}:{key(word)}": sure for word, (language, sure) in found.items()})
        for foreign, found in translations(sources, vocabulary, morphology).items()
    }
    write_table(code, "translations", meanings)


def _words(
    vocabulary: Vocabulary, lemmas: Links, parts: dict[str, list[str]], key: Callable[[str], str]
) -> dict[str, str]:
    rows = {}
    for word, kind in vocabulary.kinds.items():
        zipf = max(vocabulary.zipf(word), 2.0 * (word in vocabulary.ours)) * vocabulary.is_known(word)
        fields = [kind.value, f"{zipf * 10:.0f}", _keyed(lemmas.get(word, {}), key)]
        rows[word] = "\t".join([*fields, " ".join(map(key, parts.get(word, ())))]).rstrip()
    return rows


def _keyed(links: dict[str, bool], key: Callable[[str], str]) -> str:
    return marked({key(word): sure for word, sure in links.items()})


def _roles(vocabulary: Vocabulary, morphology: Morphology) -> dict[str, str]:
    roles = defaultdict(list)
    for word in vocabulary.spaced:
        roles[word].append("spaced")
    for word, pos in vocabulary.pos.items():
        roles[word] += ["sound"] * ("sound" in pos)
        if "name" in pos and vocabulary.kinds[word] is Kind.WORD:
            roles[word].append("surname")
    for word in fit_parts(vocabulary, morphology) if morphology.joins_freely else ():
        roles[word] += ["part"] * (len(word) < ANY_PART)
    return {word: " ".join(found) for word, found in roles.items()}


def _usual(vocabulary: Vocabulary, code: str) -> set[str]:
    """The headwords that may be offered for a typo: common, and not among those never to say."""
    lines = (DATA / code / "sense/never.txt").read_text("utf-8").splitlines()
    never = {vocabulary.key(word) for line in lines if not line.startswith("#") for word in line.split()}
    return {
        word
        for word in vocabulary.pos.keys() - never
        if (
            word in vocabulary.ours
            or vocabulary.zipf(word) >= _USUAL + (word not in vocabulary.in_dictionary)
        )
        and never.isdisjoint(vocabulary.forms.get(word, ()))
        and len(word) > 2
        and word.isalpha()
    }


def _written(spelling: str, key: str) -> str:
    return "" if spelling == key else "^" if spelling == key.capitalize() else spelling


def _accents(vocabulary: Vocabulary, key: Callable[[str], str]) -> dict[str, str]:
    """The words with accents, commonest first, under their spelling without."""
    found = defaultdict(list)
    for word in sorted(vocabulary.kinds, key=lambda word: (-vocabulary.zipf(word), word)):
        is_usual = vocabulary.zipf(word) >= (2 if word in vocabulary.pos else 2.8) or word in vocabulary.ours
        if not word.isascii() and is_usual and vocabulary.kinds[word] is not Kind.RARE:
            found[letters(word)].append(key(word))
    return {bare: " ".join(words) for bare, words in found.items()}


def _grouped(words: set[str], by: Callable[[str], str]) -> dict[str, str]:
    groups = defaultdict(list)
    for word in sorted(words):
        groups[by(word)].append(word)
    return {name: " ".join(members) for name, members in groups.items()}
