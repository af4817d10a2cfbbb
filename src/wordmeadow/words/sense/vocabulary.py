"""The words that a language's word sense knows, each by a row, and the lists that link them."""

from collections import Counter
from collections.abc import Iterable
from importlib.resources.abc import Traversable

import numpy as np
from numpy.typing import NDArray

from wordmeadow.words.sense.graph import Listed
from wordmeadow.words.sense.lists import read_associations, read_senses, read_sensitive
from wordmeadow.words.spelling import Spelling

# Beside an association's 1, the weights of a sense's categories, properties, associates and phrase partners.
COLUMNS = (0.5, 0.3, 0.6, 0.35)
# Each later sense of a word weighs this much of the one before.
LATER_SENSE = 0.85
BORROWED = 0.5


class Vocabulary:
    """It begins with `words`, as they are written, and grows by whatever else the lists name."""

    def __init__(self, words: Iterable[str], spelling: Spelling) -> None:
        self._spelling = spelling
        self.words = list(words)
        self.rows = {spelling.letters(word): row for row, word in enumerate(self.words)}

    def lists_in(self, folder: Traversable) -> list[Listed]:
        known: dict[str, int] = {}

        def rows(words: list[str]) -> list[int]:
            return [known.get(word) or known.setdefault(word, self._row(word)) for word in words]

        lists = [
            Listed(self._row(line.headword), rows(line.associates), 1) for line in read_associations(folder)
        ]
        for names, facts in read_sensitive(folder):
            lists += [Listed(name, rows(facts), 1) for name in rows(names)]
        senses: Counter[int] = Counter()
        for headword, *columns in read_senses(folder):
            head = self._row(headword)
            for weight, column in zip(COLUMNS, columns, strict=True):
                lists.append(Listed(head, rows(column), weight * LATER_SENSE ** senses[head]))
            senses[head] += 1
        return lists

    def _row(self, word: str) -> int:
        row = self.rows.setdefault(self._spelling.letters(word), len(self.words))
        if row == len(self.words):
            self.words.append(word.replace("_", " "))
        return row


def borrowed_lists(table: NDArray[np.uint16]) -> list[Listed]:
    """From rows of a word and its links, which are padded with the word itself."""
    return [Listed(int(row[0]), row[row != row[0]].tolist(), BORROWED) for row in table]
