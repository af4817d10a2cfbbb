"""Turns Wiktionary's translations of WordNet's senses into a foreign-to-English dictionary."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tools.lexicon.sources import Frequencies, Sources, supplement, supplement_words
from tools.lexicon.vocabulary import Vocabulary
from wordmeadow.words.spelling import letters

LANGUAGES = {
    "fr": "fra",
    "es": "spa",
    "de": "deu",
    "it": "ita",
    "pt": "por",
    "nl": "nld",
    "la": "lat",
    "sv": "swe",
    "da": "dan",
    "no": "nob",
    "fi": "fin",
    "pl": "pol",
    "cs": "ces",
    "tr": "tur",
    "cy": "cym",
    "el": "ell",
    "ru": "rus",
    "ar": "arb",
    "hi": "hin",
    "zh": "cmn",
    "ja": "jpn",
    "ko": "kor",
}
# Wordnets that fill Wiktionary's gaps. They were partly made by machine, so count for main senses only.
_WORDNETS = {"es": "mcr", "it": "ita", "pt": "por", "nl": "nld"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

# A foreign word's English meanings, each with a language and whether the judge may refuse it.
Meanings = dict[str, tuple[str, bool]]


class Pair(NamedTuple):
    language: str
    spelling: str
    english: str
    # The share of the English word's uses for which Wiktionary gives it.
    share: float


def translations(sources: Sources, vocabulary: Vocabulary, foreign: Frequencies) -> dict[str, Meanings]:
    found: dict[str, Meanings] = defaultdict(dict)
    naturalised = supplement_words("naturalised")
    for language, spelling, english, share in (*_pairs(sources, vocabulary, foreign), *_supplied(foreign)):
        keys = {letters(spelling)}
        if language == "de":
            keys.add(letters(spelling.lower().translate(_UMLAUTS)))
        for key in keys - {english, ""}:
            abroad = foreign.get(language, {}).get(key, 0.0)
            sure = _certainty(key, share, abroad, vocabulary)
            if sure is None:
                continue
            sure = sure and key not in naturalised and not _is_synonym(key, english, sources, vocabulary)
            rival, rival_sure = found[key].get(english, ("", False))
            if not rival or (sure, abroad) > (rival_sure, foreign.get(rival, {}).get(key, 0.0)):
                found[key][english] = language, sure
    return found


def _certainty(key: str, share: float, abroad: float, vocabulary: Vocabulary) -> bool | None:
    """Whether a player who writes `key` surely means the foreign word; None if surely the English one."""
    if not vocabulary.is_known(key):
        return len(key) > 2 or not key.isascii()
    zipf, size = vocabulary.zipf(key), vocabulary.sizes.get(key, 99)
    lead, is_plain = abroad - zipf, share > (0.2 if zipf > 3.1 else 0.05)
    if (size <= 35 and zipf > 2.5) or lead < (1.3 if size <= 50 else 0.4) or (zipf > 3 and not is_plain):
        return None
    is_foreign = lead > 0.7 if size > 50 else lead > 2 and zipf < 3
    return is_foreign and len(key) > 2 and (is_plain or zipf < 2.5)


def _is_synonym(key: str, english: str, sources: Sources, vocabulary: Vocabulary) -> bool:
    """Whether English has borrowed `key` in that very sense, as *gauche* for *clumsy*."""
    if vocabulary.sizes.get(key, 99) > 50:
        return False
    synsets = (sources.wordnet.synsets[sense.synset] for sense in sources.wordnet.senses.get(key, ()))
    is_listed = any(english in (*synset.keys, *synset.definition) for synset in synsets)
    return is_listed or sources.vectors.likeness(key, english) > 0.3


def _pairs(sources: Sources, vocabulary: Vocabulary, foreign: Frequencies) -> Iterator[Pair]:
    wiktionary = sources.corpora / "extended_omw/wikt"
    aligned = {(synset, letters(word)) for synset, word in omw_rows(wiktionary / "wn-wikt-eng.tab")}
    shares = {
        (sense.synset, key): sense.share for key, senses in sources.wordnet.senses.items() for sense in senses
    }
    for language, synset, word, is_trusted in _synset_words(sources, foreign):
        for english in sources.wordnet.synsets[synset].keys:
            share, is_aligned = shares[synset, english], (synset, english) in aligned
            # A phrase has no frequency of its own, so one that Wiktionary lists counts as middling.
            zipf = 3 if english in vocabulary.spaced and is_aligned else 0
            if max(zipf, vocabulary.zipf(english)) < (2.2 if language in foreign else 3.5):
                continue
            if share > (0.02 if is_trusted and is_aligned else 0.25):
                yield Pair(
                    language, word, english, share if is_trusted and (is_aligned or share > 0.5) else 0
                )


def _synset_words(sources: Sources, foreign: Frequencies) -> Iterator[tuple[str, str, str, bool]]:
    """Each language, synset and word for it, with whether Wiktionary is the source."""
    for language, code in LANGUAGES.items():
        files = {sources.corpora / f"extended_omw/wikt/wn-wikt-{code}.tab": True}
        if language in _WORDNETS:
            files[sources.corpora / f"omw-1.4/{_WORDNETS[language]}/wn-data-{code}.tab"] = False
        for path, is_trusted in files.items():
            for synset, word in omw_rows(path):
                is_usable = synset in sources.wordnet.synsets and word.count(" ") <= 2
                if is_usable and (is_trusted or letters(word) in foreign[language]):
                    yield language, synset, word, is_trusted


def _supplied(foreign: Frequencies) -> Iterator[Pair]:
    for english, *words in supplement("translations"):
        for language, spellings in zip(foreign, words, strict=True):
            yield from (Pair(language, word, english, 1) for word in spellings.split("/") if word != "-")


def omw_rows(path: Path) -> Iterator[tuple[str, str]]:
    for line in path.read_text("utf-8").splitlines():
        fields = line.split("\t")
        if len(fields) == 3 and fields[1].endswith("lemma"):
            yield fields[0].replace("-s", "-a"), fields[2].replace("_", " ")
