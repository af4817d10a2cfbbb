"""The data of one language's word sense: the vectors, the graph, and the words that it may say."""

from importlib.resources.abc import Traversable

import numpy as np

from wordmeadow.words.lexicon import Lexicon
from wordmeadow.words.sense import vectors
from wordmeadow.words.sense.graph import Graph
from wordmeadow.words.sense.lists import lines, read_affixes, read_sensitive
from wordmeadow.words.sense.vectors import Rows, Scores
from wordmeadow.words.sense.vocabulary import Vocabulary, borrowed_lists
from wordmeadow.words.spelling import Spelling

# A clue is named by some lists and this common on the Zipf scale, or else named by many.
COMMON = 3.0
NAMED, OFTEN_NAMED = 3, 7
SHORTEST_CLUE = 3

_PIECE = 1024


class Model:
    """Read-only, so threads may share it. A word is known by its row."""

    def __init__(self, folder: Traversable, lexicon: Lexicon, spelling: Spelling) -> None:
        self.lexicon, self.spelling = lexicon, spelling
        with (folder / "sense" / "vectors.npz").open("rb") as file:
            words, frequencies, packed, borrowed = vectors.load(file)
        vocabulary = Vocabulary(words, spelling)
        lists = vocabulary.lists_in(folder)
        self.graph = Graph(lists, len(vocabulary.words))
        self.with_borrowed = (
            Graph(lists + borrowed_lists(borrowed), len(vocabulary.words)) if len(borrowed) else self.graph
        )
        """With links translated from English, which help it to understand a clue but vouch for none."""
        self.affixes = read_affixes(folder / "sense" / "affixes.toml")
        self.words, self.rows = vocabulary.words, vocabulary.rows
        """Each row's word as it is written, and each row by the word's `letters`."""

        added = len(self.words) - len(packed)
        self.frequencies: Scores = np.pad(frequencies, (0, added))
        self._packed = np.pad(packed, ((0, added), (0, 0))) if added else packed
        for row in range(len(packed), len(self.words)):
            self._place_among_neighbours(row, built=len(packed))

        self.never = self._keys(" ".join(lines(folder / "sense" / "never.txt")).split())
        self.neutral_facts: dict[str, frozenset[str]] = {}
        """For each name of a group of people, all that a clue may say of it."""
        for names, facts in read_sensitive(folder):
            for name in self._keys(names):
                self.neutral_facts[name] = self.neutral_facts.get(name, frozenset()) | self._keys(facts)

        self.sayable: Rows = self._sayable()
        self.dimensions = 2 * packed.shape[1]
        self.sayable_vectors = np.empty((len(self.sayable), self.dimensions), np.float32)
        # In pieces, or the scratch space would stay with the process.
        for start in range(0, len(self.sayable), _PIECE):
            piece = slice(start, start + _PIECE)
            self.sayable_vectors[piece] = self.vectors(self.sayable[piece])

    def vectors(self, rows: Rows) -> Scores:
        return vectors.unpack(self._packed[rows])

    def _keys(self, words: list[str]) -> frozenset[str]:
        return frozenset(map(self.spelling.letters, words))

    def _place_among_neighbours(self, row: int, built: int) -> None:
        """A word that is newer than the vectors lies at the centre of the words that it is linked to."""
        neighbours, weights = self.graph.links(row)
        centre = (weights * (neighbours < built)) @ self.vectors(neighbours)
        self._packed[row] = vectors.pack(centre[None])[0]

    def _sayable(self) -> Rows:
        needed = np.where(self.frequencies >= COMMON, NAMED, OFTEN_NAMED)
        named = np.flatnonzero(self.graph.mentions >= needed)
        return named[[self._is_fit_to_say(self.words[row]) for row in named]]

    def _is_fit_to_say(self, word: str) -> bool:
        return (
            len(word) >= SHORTEST_CLUE and " " not in word and self.spelling.letters(word) not in self.never
        )
