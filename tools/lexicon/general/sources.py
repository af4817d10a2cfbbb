"""All that the open sources say about one language's words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tools.lexicon.general import readers
from tools.lexicon.general.morphology import Morphology
from tools.lexicon.general.readers import Article
from tools.lexicon.sources import frequencies, origins
from tools.lexicon.translations import LANGUAGES, omw_rows
from tools.lexicon.vectors import Vectors
from tools.lexicon.wordnet import WordNet
from wordmeadow.words.lexicon import BIG_LANGUAGES
from wordmeadow.words.spelling import letters

_FULL_FORMS = {"de": readers.german_nouns, "fr": readers.lexique}
_SHORT_CODES = {long: short for short, long in LANGUAGES.items()}
_WORDNET_POS = {"n": "n", "v": "v", "a": "a", "r": "other"}


class Pair(NamedTuple):
    word: str
    language: str
    foreign: str
    is_main_sense: bool


class Sources:
    """What `fetch.sh` put into `folder`. Words are keyed by `morphology.spelling`."""

    def __init__(self, folder: Path, morphology: Morphology) -> None:
        code, self._key = morphology.code, morphology.spelling.letters
        self.zipf = frequencies(code, morphology.spelling)
        self.foreign = {language: frequencies(language) for language in BIG_LANGUAGES if language != code}
        self.vectors = Vectors(next(folder.glob(f"vectors/{code}_core_news_*/*/vocab")), morphology.spelling)
        self.english = Vectors(next((folder / "conda").glob("en_core_web_lg/*/vocab")))
        self.origins = defaultdict(set, origins(morphology.dictionary_code, morphology.spelling))
        self.articles: list[Article] = (
            list(_FULL_FORMS[code](folder / "packages")) if code in _FULL_FORMS else []
        )
        # The other side of a bilingual dictionary, which is less tidy than its headwords.
        self.mentioned: list[Article] = []
        self.pairs: list[Pair] = []
        # The words of each word's definitions, in its own language and in English.
        self.definitions: dict[str, set[str]] = defaultdict(set)
        self.english_definitions: dict[str, set[str]] = defaultdict(set)
        for article in self.articles:
            self.origins[self._key(article.headword)].update(map(self._key, article.roots))
        self._read_wikdict(folder / "freedict/usr/share/dictd", morphology.dictionary_code)
        self._read_wordnets(folder / "conda/lib/nltk_data/corpora", morphology.dictionary_code)

    def _read_wikdict(self, folder: Path, ours: str) -> None:
        for index in sorted(folder.glob(f"*{ours}*.index")):
            _, source, target = index.stem.split("-")
            for article in readers.wikdict(index):
                if source == ours:
                    key = self._key(article.headword)
                    self.articles.append(article._replace(translations=(), definition=""))
                    self.definitions[key].update(map(self._key, re.findall(r"\w{3,}", article.definition)))
                for rank, words in enumerate(article.translations):
                    for word in words:
                        if source == ours:
                            self.pairs.append(Pair(key, _SHORT_CODES[target], word, rank < 2))
                        else:
                            self.mentioned.append(Article(word, article.pos))
                            self.pairs.append(
                                Pair(self._key(word), _SHORT_CODES[source], article.headword, rank < 2)
                            )

    def _read_wordnets(self, corpora: Path, ours: str) -> None:
        wordnet, wiktionary = WordNet(corpora / "wordnet"), corpora / "extended_omw/wikt"
        members: dict[str, list[str]] = defaultdict(list)
        for synset, word in omw_rows(wiktionary / f"wn-wikt-{ours}.tab"):
            if synset in wordnet.synsets:
                members[synset].append(self._key(word))
                self.articles.append(Article(word, _WORDNET_POS[synset[-1]]))
                self.english_definitions[self._key(word)].update(wordnet.synsets[synset].definition)
        for language, code in LANGUAGES.items():
            for synset, foreign in omw_rows(wiktionary / f"wn-wikt-{code}.tab") if code != ours else ():
                self.pairs += [Pair(word, language, foreign, True) for word in members.get(synset, ())]
        aligned = {(synset, letters(word)) for synset, word in omw_rows(wiktionary / "wn-wikt-eng.tab")}
        for synset, words in members.items():
            for english, share in _english(wordnet, synset):
                if share > (0.02 if (synset, english) in aligned else 0.25):
                    self.pairs += [Pair(word, "en", english, share > 0.1) for word in words]
        # The Multilingual Central Repository was partly made by machine, so it counts for main senses only.
        for path in corpora.glob(f"omw-1.4/mcr/wn-data-{ours}.tab"):
            for synset, word in omw_rows(path):
                if synset in wordnet.synsets:
                    self.mentioned.append(Article(word, _WORDNET_POS[synset[-1]]))
                    found = (english for english, share in _english(wordnet, synset) if share > 0.5)
                    self.pairs += [Pair(self._key(word), "en", english, False) for english in found]


def _english(wordnet: WordNet, synset: str) -> Iterator[tuple[str, float]]:
    """The English words for a sense, each with the share of its uses that have this sense."""
    for key in wordnet.synsets[synset].keys:
        yield key, sum(sense.share for sense in wordnet.senses.get(key, ()) if sense.synset == synset)
