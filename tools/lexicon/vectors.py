"""Word vectors, which tell *baker* from *corner*. They are consulted here and never shipped."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.vocab import Vocab

from wordmeadow.words.spelling import WITHOUT_ACCENTS, Spelling


class Vectors:
    def __init__(self, folder: Path, rules: Spelling = WITHOUT_ACCENTS) -> None:
        vocab = Vocab().from_disk(folder)
        self._matrix = np.asarray(vocab.vectors.data)
        # The commonest spellings come first.
        self.spellings = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
        self._commonest: dict[str, str] = {}
        for spelling in self.spellings:
            self._commonest.setdefault(rules.letters(spelling), spelling)

    def is_mostly_capitalised(self, key: str) -> bool:
        """As Paris, NASA, O'Neill and iPhone are."""
        return not self._commonest.get(key, key).islower()

    def commonest(self, key: str) -> str | None:
        """The spelling in which `key` is most often seen."""
        return self._commonest.get(key)

    def unit(self, spelling: str) -> NDArray[np.float32] | None:
        if (row := self.spellings.get(spelling)) is None:
            return None
        vector: NDArray[np.float32] = self._matrix[row] / (np.linalg.norm(self._matrix[row]) + 1e-9)
        return vector

    def likeness(self, first: str, second: str) -> float:
        """The cosine between two words, or 0 if either has no vector."""
        a, b = (
            self.spellings.get(key, self.spellings.get(self._commonest.get(key, "")))
            for key in (first, second)
        )
        if a is None or b is None:
            return 0.0
        u, v = self._matrix[a], self._matrix[b]
        return float(u @ v / np.sqrt((u @ u) * (v @ v) + 1e-9))
