"""The data of one language's word sense: the vectors, the graph, and the words that it may say."""

from collections.abc import Iterable
from importlib.resources.abc import Traversable

import numpy as np

from wordmeadow.words.lexicon import Lexicon
from wordmeadow.words.sense import vectors
from wordmeadow.words.sense.graph import Graph
from wordmeadow.words.sense.vectors import Rows, Scores
from wordmeadow.words.spelling import letters

# A clue is named by some lists and this common on the Zipf scale, or else named by many.
COMMON = 3.0
NAMED, OFTEN_NAMED = 3, 7
SHORTEST_CLUE = 3

_PIECE = 1024


class Model:
    """Read-only, so threads may share it. A word is known by its row."""

    def __init__(self, folder: Traversable, lists: Iterable[tuple[str, list[str]]], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        with (folder / "vectors.npz").open("rb") as file:
            self.words, frequencies, packed = vectors.load(file)
        self.rows = {word: row for row, word in enumerate(self.words)}
        by_row = {self._row(head): [self._row(word) for word in rest] for head, rest in lists if rest}
        self.graph = Graph(by_row, len(self.words))

        added = len(self.words) - len(packed)
        self.frequencies: Scores = np.pad(frequencies, (0, added))
        self._packed = np.pad(packed, ((0, added), (0, 0))) if added else packed
        for row in range(len(packed), len(self.words)):
            self._place_among_neighbours(row, built=len(packed))

        self.never = _never(folder / "never.txt")
        self.sayable: Rows = self._sayable()
        self.dimensions = 2 * packed.shape[1]
        self.sayable_vectors = np.empty((len(self.sayable), self.dimensions), np.float32)
        # In pieces, or the scratch space would stay with the process.
        for start in range(0, len(self.sayable), _PIECE):
            piece = slice(start, start + _PIECE)
            self.sayable_vectors[piece] = self.vectors(self.sayable[piece])

    def vectors(self, rows: Rows) -> Scores:
        return vectors.unpack(self._packed[rows])

    def _row(self, word: str) -> int:
        if word not in self.rows and (word := letters(word)) not in self.rows:
            self.rows[word] = len(self.words)
            self.words.append(word)
        return self.rows[word]

    def _place_among_neighbours(self, row: int, built: int) -> None:
        """A word that is newer than the vectors lies at the centre of the words that it is linked to."""
        neighbours, weights = self.graph.links(row)
        centre = (weights * (neighbours < built)) @ self.vectors(neighbours)
        self._packed[row] = vectors.pack(centre[None])[0]

    def _sayable(self) -> Rows:
        needed = np.where(self.frequencies >= COMMON, NAMED, OFTEN_NAMED)
        words = (self.words[row] for row in np.flatnonzero(self.graph.mentions >= needed))
        rows = [self.rows[word] for word in words if len(word) >= SHORTEST_CLUE and word not in self.never]
        return np.array(rows, np.intp)


def _never(file: Traversable) -> frozenset[str]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
