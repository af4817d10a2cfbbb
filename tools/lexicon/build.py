"""Compiles the lexicon: `PYTHONPATH=src python -m tools.lexicon.build SOURCES`, after `fetch.sh SOURCES`."""

import argparse
from collections import defaultdict
from functools import partial
from pathlib import Path

from tools.lexicon.compounds import compounds
from tools.lexicon.derivations import derivations
from tools.lexicon.families import families
from tools.lexicon.inflections import inflections
from tools.lexicon.labels import Links
from tools.lexicon.sources import Frequencies, Sources, frequencies, supplement_words
from tools.lexicon.tables import foreign_rows, marked, write_table
from tools.lexicon.translations import translations
from tools.lexicon.variants import english_variants
from tools.lexicon.vocabulary import Vocabulary
from wordmeadow.words.lexicon import BIG_LANGUAGES, Kind
from wordmeadow.words.typos import skeleton

write = partial(write_table, "en")
# A foreign word rarer than this does not help to tell a list's language.
_FOREIGN_FLOOR = 2.8


def build(sources: Sources, vocabulary: Vocabulary, foreign: Frequencies) -> None:
    lemmas = inflections(sources, vocabulary)
    roots = derivations(sources, vocabulary, lemmas)
    parts = compounds(sources, vocabulary, lemmas, roots)
    write("words", _english(vocabulary, lemmas, parts))
    relatives = families(sources, vocabulary, lemmas, roots)
    write("families", {word: marked(kin) for word, kin in relatives.items()})
    variants = english_variants(sources.wordnet, sources.zipf)
    write("variants", {word: marked(others) for word, others in variants.items()})
    write("spellings", _spellings(vocabulary))
    write("foreign", foreign_rows(foreign, _FOREIGN_FLOOR))
    write("roles", _roles(sources, vocabulary))
    meanings = {
        word: marked({f"{language}:{english}": sure for english, (language, sure) in found.items()})
        for word, found in translations(sources, vocabulary, foreign).items()
    }
    write("translations", meanings)


def _english(vocabulary: Vocabulary, lemmas: Links, parts: dict[str, list[str]]) -> dict[str, str]:
    rows = {}
    for key, kind in vocabulary.kinds.items():
        frequency = f"{vocabulary.zipf(key) * 10:.0f}" if vocabulary.is_known(key) else "0"
        fields = [kind.value, frequency, marked(lemmas.get(key, {})), " ".join(parts.get(key, ()))]
        rows[key] = "\t".join(fields).rstrip()
    return rows


def _roles(sources: Sources, vocabulary: Vocabulary) -> dict[str, str]:
    roles = defaultdict(list)
    for key in vocabulary.spaced:
        roles[key].append("spaced")
    for key in sorted(vocabulary.names):
        if vocabulary.kinds.get(key) is Kind.WORD:
            roles[key].append("name" if sources.vectors.is_mostly_capitalised(key) else "surname")
    for role in ("sound", "homograph"):
        for key in supplement_words(f"{role}s"):
            roles[key].append(role)
    for key in vocabulary.sizes:
        senses = sources.wordnet.senses.get(key, ())
        if vocabulary.is_everyday(key) and sum(sense.share for sense in senses if sense.pos == "n") > 0.5:
            roles[key].append("noun")
    return {key: " ".join(found) for key, found in roles.items()}


def _spellings(vocabulary: Vocabulary) -> dict[str, str]:
    """The words that may be offered for a typo, by their skeletons."""
    never = supplement_words("never_offered")
    words = defaultdict(list)
    for key, kind in vocabulary.kinds.items():
        is_usual = vocabulary.sizes.get(key, 99) <= 50 and vocabulary.zipf(key) >= 2.2
        is_famous = kind in (Kind.NAME, Kind.WORD) and vocabulary.zipf(key) >= 3 and len(key) > 4
        is_polite = not any(key == word or (len(word) > 3 and key.startswith(word)) for word in never)
        if (is_usual or is_famous) and is_polite and len(key) > 2 and key.isalpha():
            words[skeleton(key)].append(key)
    return {key: " ".join(sorted(found)) for key, found in words.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder that fetch.sh filled")
    sources = Sources(parser.parse_args().sources)
    foreign = {language: frequencies(language) for language in BIG_LANGUAGES if language != "en"}
    build(sources, Vocabulary(sources, foreign), foreign)


if __name__ == "__main__":
    main()
