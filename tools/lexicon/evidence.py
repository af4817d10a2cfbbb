"""What the sources say about whether one word is made from another."""

from dataclasses import dataclass
from functools import lru_cache

from tools.lexicon.labels import Links
from tools.lexicon.sources import Sources


@dataclass(frozen=True)
class Evidence:
    # The share of the word's uses in a sense that WordNet links to the root or defines by it.
    share: float
    # Whether Wiktionary derives the word from the root.
    is_origin: bool
    likeness: float


class EvidenceFinder:
    def __init__(self, sources: Sources, lemmas: Links) -> None:
        self._sources = sources
        self._lemmas = lemmas
        self._mentions = lru_cache(maxsize=64)(self._find_mentions)

    def __call__(self, word: str, root: str) -> Evidence:
        return Evidence(
            sum(share for share, mentioned in self._mentions(word) if root in mentioned),
            root in self._sources.origins.get(word, ()),
            self._sources.vectors.likeness(word, root),
        )

    def _find_mentions(self, word: str) -> list[tuple[float, set[str]]]:
        wordnet = self._sources.wordnet
        found = []
        for sense in wordnet.senses.get(word, ()):
            words = wordnet.described_by(sense) - {word}
            lemmas = {lemma for form in words for lemma in self._lemmas.get(form, ())}
            synonyms = wordnet.synsets[sense.synset].keys
            found.append((sense.share, {*words, *lemmas, *synonyms, *wordnet.linked(word, sense)}))
        return found
