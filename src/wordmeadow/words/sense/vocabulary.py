"""The words that a language's word sense knows, each by a row, and the lists that link them."""

from collections import Counter
from collections.abc import Iterable
from importlib.resources.abc import Traversable

from wordmeadow.words.sense.graph import Graph, Link, Listed
from wordmeadow.words.sense.lists import read_associations, read_senses, read_sensitive
from wordmeadow.words.spelling import Spelling

_COLUMNS = (Link.CATEGORY, Link.PROPERTY, Link.OF_SENSE, Link.PARTNER)


class Vocabulary:
    """It begins with `words`, as they are written, and grows by whatever else the lists name."""

    def __init__(self, words: Iterable[str], spelling: Spelling) -> None:
        self._spelling = spelling
        self.words = list(words)
        self.rows = {spelling.letters(word): row for row, word in enumerate(self.words)}

    def link(self, folder: Traversable) -> Graph:
        """Read the lists of the language in `folder`."""
        known: dict[str, int] = {}

        def rows(words: list[str]) -> list[int]:
            return [known.get(word) or known.setdefault(word, self._row(word)) for word in words]

        lists = [
            Listed(self._row(line.headword), Link.ASSOCIATE, rows(line.associates))
            for line in read_associations(folder)
        ]
        for names, facts in read_sensitive(folder):
            lists += [Listed(name, Link.ASSOCIATE, rows(facts)) for name in rows(names)]
        senses: Counter[int] = Counter()
        for headword, *columns in read_senses(folder):
            head = self._row(headword)
            for kind, column in zip(_COLUMNS, columns, strict=True):
                lists.append(Listed(head, kind, rows(column), senses[head]))
            senses[head] += 1
        return Graph(lists, len(self.words))

    def _row(self, word: str) -> int:
        row = self.rows.setdefault(self._spelling.letters(word), len(self.words))
        if row == len(self.words):
            self.words.append(word.replace("_", " "))
        return row
