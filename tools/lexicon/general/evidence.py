"""Whether two words that could be made from each other also mean something alike."""

from collections import defaultdict
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tools.lexicon.general.readers import own_lists
from tools.lexicon.general.sources import Sources
from tools.lexicon.general.vocabulary import Vocabulary
from wordmeadow.words.spelling import letters

SURE = 2.0
UNSURE = 0.7
_GLOSSES_KEPT = 4


class Evidence:
    """A language's own vectors are swayed by shared letters, so the words' English is weighed too."""

    def __init__(self, code: str, sources: Sources, vocabulary: Vocabulary) -> None:
        self._sources, self._vocabulary = sources, vocabulary
        self._associates: dict[str, set[str]] = defaultdict(set)
        self._glosses: dict[str, dict[str, None]] = defaultdict(dict)
        for headword, english, words in own_lists(code):
            self._associates[vocabulary.key(headword)].update(map(vocabulary.key, words))
            self._glosses[vocabulary.key(headword)].update(dict.fromkeys(map(letters, english)))
        for pair in sorted(sources.pairs, key=lambda pair: not pair.is_main_sense):
            if pair.language == "en":
                self._glosses[pair.word][pair.foreign] = None
        self._vector, self._english = cache(self._find_vector), cache(self._find_english)
        self._defined_by = cache(self._find_defining_words)

    def weight(self, word: str, other: str) -> float:
        """`SURE` or more if they plainly belong together, below `UNSURE` if nothing says so."""
        ours, theirs = self._vector(word), self._vector(other)
        weight = 0.0 if ours is None or theirs is None else _points(float(ours @ theirs), 0.33)
        ours, theirs = self._english(word), self._english(other)
        if ours is not None and theirs is not None:
            weight += _points(float((ours @ theirs.T).max()), 0.27)
        if word in self._associates and other in self._associates:
            weight += min(len(self._associates[word] & self._associates[other]), 4) / 3 - 0.5
        origins = self._sources.origins
        weight += 0.8 * (other in origins.get(word, ()) or word in origins.get(other, ()))
        return weight + 1.5 * (self._mentions(word, other) or self._mentions(other, word))

    def _mentions(self, word: str, other: str) -> bool:
        glosses = list(self._glosses.get(other, ()))[:2]
        return (
            other in self._associates.get(word, ())
            or other in self._defined_by(word)
            or not self._sources.english_definitions.get(word, set()).isdisjoint(glosses)
        )

    def _find_defining_words(self, word: str) -> set[str]:
        words = self._sources.definitions.get(word, set()) - {word}
        forms = (form for form in words if form not in self._vocabulary.pos)
        return words.union(*(self._vocabulary.forms.get(form, ()) for form in forms))

    def _find_vector(self, word: str) -> NDArray[np.float32] | None:
        vectors = self._sources.vectors
        own = vectors.unit(self._vocabulary.written.get(word, word))
        return own if own is not None else vectors.unit(vectors.commonest(word) or "")

    def _find_english(self, word: str) -> NDArray[np.float32] | None:
        units = map(self._sources.english.unit, self._glosses.get(word, ()))
        found = [unit for unit in units if unit is not None][:_GLOSSES_KEPT]
        return np.stack(found) if found else None


def certainty(weight: float) -> bool | None:
    return True if weight >= SURE else False if weight >= UNSURE else None


def _points(cosine: float, by_chance: float) -> float:
    return max(-0.6, min(2.0, 5 * (cosine - by_chance)))
