"""The stranger's word sense, which is one model's vectors and nothing else."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lexicon import Kind
from wordmeadow.words.sense import Scores

SHORTLIST = 40
MOST_LINKED = 4


class StrangerSense:
    """As much of `WordSense` as a partner asks for. A fit is a cosine, in standard deviations."""

    def __init__(self, file: Path) -> None:
        with np.load(file) as data:
            words: list[str] = data["words"].tolist()
            vectors, own = data["vectors"], int(data["own"])
        vectors -= vectors.mean(axis=0)
        self._vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        self._rows = {word: row for row, word in enumerate(words)}
        # As in the competition, it gives ordinary words. A tokenizer's list is full of names and fragments.
        assert DEFAULT.lexicon
        assert DEFAULT.sense
        usual = (word for word in words[:own] if DEFAULT.lexicon.entry(word).kind is Kind.WORD)
        self._own = [
            word for word in usual if DEFAULT.sense.may_say(word) and not DEFAULT.lexicon.is_a(word, "name")
        ]
        self._spread = (self._vectors[:own:20] @ self._vectors[1:own:20].T).std()

    def fit(self, clues: Sequence[str], words: Sequence[str]) -> Scores:
        left, right = (self._vectors[[self._rows[word] for word in each]] for each in (clues, words))
        fit: Scores = left @ right.T / self._spread
        return fit

    draw = fit

    def likeness(self, words: Sequence[str], *, chosen: bool) -> Scores:
        return np.zeros((len(words), len(words)), np.float32)

    def clues_for(self, words: Sequence[str]) -> list[str]:
        """The best for one of `words`, for two of them at once, and so on."""
        fits = -np.sort(-self.fit(self._own, words), axis=1)[:, :MOST_LINKED]
        return [self._own[row] for row in np.unique(np.argsort(-fits, axis=0)[:SHORTLIST])]

    def familiarity(self, clues: Sequence[str]) -> Scores:
        return np.zeros(len(clues), np.float32)

    def knows(self, text: str) -> bool:
        return text in self._rows

    def names_people(self, text: str) -> bool:
        return False

    def may_link(self, clues: Sequence[str], words: Sequence[str]) -> np.ndarray:
        return np.ones((len(clues), len(words)), bool)

    def may_say(self, word: str) -> bool:
        return True

    def plain_words(self) -> Iterator[str]:
        return iter(self._own)
