"""Decides which strings are English words."""

import re
from collections import defaultdict

from tools.lexicon.sources import Frequencies, Sources, supplement
from wordmeadow.words.lexicon import Kind
from wordmeadow.words.spelling import fold, letters
from wordmeadow.words.typos import near_spellings, skeleton


class Vocabulary:
    """Every key with its kind, and how those of several words are written."""

    def __init__(self, sources: Sources, foreign: Frequencies) -> None:
        self._sources = sources
        self._foreign = foreign
        self.kinds: dict[str, Kind] = {}
        # The SCOWL size of each word that is written in lower case.
        self.sizes: dict[str, int] = {}
        # The pieces of what is written with spaces or hyphens.
        self.pieces: dict[str, list[str]] = {}
        self.spaced: set[str] = set()
        self.names: set[str] = set()
        self._by_skeleton: dict[str, set[str]] = defaultdict(set)
        for spelling, size in sources.scowl.items():
            if size <= 50 and spelling.islower() and self.zipf(spelling) > 2.8:
                self._by_skeleton[skeleton(spelling)].add(spelling)
        self._usual = set[str]().union(*self._by_skeleton.values())
        self._add_spelling_lists()
        self._add_headwords()
        self._add_words_in_use()
        self._add_rare_compounds()
        self._drop_rare_misspellings()

    def zipf(self, key: str) -> float:
        return self._sources.zipf.get(key, 0.0)

    def is_known(self, key: str) -> bool:
        return self.kinds.get(key) in (Kind.WORD, Kind.NAME, Kind.INFORMAL)

    def is_everyday(self, key: str) -> bool:
        """Whether a player would see this word inside a longer one."""
        return self.sizes.get(key, 99) <= 50 and self.zipf(key) >= 2.5

    def _add(self, key: str, kind: Kind) -> None:
        order = list(Kind)
        if key and order.index(kind) <= order.index(self.kinds.get(key, kind)):
            self.kinds[key] = kind

    def _add_spelling_lists(self) -> None:
        for spelling, size in self._sources.scowl.items():
            key = letters(spelling)
            if not spelling.islower() and size <= 70:
                self.names.add(key)
            if spelling.islower() and size <= 70:
                self.sizes.setdefault(key, size)
            if size <= 60 or (size <= 70 and not self._is_misspelt(key)):
                self._add(key, Kind.WORD if spelling.islower() else Kind.NAME)
            elif size <= 80:
                self._add(key, Kind.RARE)

    def _add_headwords(self) -> None:
        extra = [
            word.replace("_", " ") for line in supplement("headwords") + supplement("sounds") for word in line
        ]
        # The frequency lists cut names such as O'Neill and D'Artagnan in two.
        extra += [
            word for word in self._sources.vectors.spellings if re.fullmatch("[ODL]'[A-Z][a-z]{3,}", word)
        ]
        for spelling in sorted({*self._sources.headwords, *extra}):
            key = letters(spelling)
            pieces = [letters(piece) for piece in re.split("[ -]", spelling) if letters(piece)]
            if len(pieces) > 1:
                self.pieces.setdefault(key, pieces)
            if " " in spelling:
                self.spaced.add(key)
                self._add(key, Kind.SPACED)
            else:
                self._add(key, Kind.WORD if spelling.islower() else Kind.NAME)

    def _add_words_in_use(self) -> None:
        """Add the brands, heroes and slang that no dictionary has yet, but not the usual misspellings."""
        vectors = self._sources.vectors
        for key, zipf in self._sources.zipf.items():
            if not key.isascii() or self.is_known(key):
                continue
            is_name = vectors.is_mostly_capitalised(key)
            floor = 2.6 if len(key) <= 4 else 1.8 if is_name else 2.2
            if self.kinds.get(key) is Kind.RARE:
                floor -= 0.5
            if zipf < floor or self._is_foreign(key, is_name):
                self._add(key, Kind.RARE)
            elif not self._is_misspelt(key):
                self._add(key, Kind.NAME if is_name else Kind.INFORMAL)

    def _add_rare_compounds(self) -> None:
        """Keep every compound that has been seen in print, so that it is never called made up."""
        for spelling in (*self._sources.vectors.spellings, *self._sources.scowl):
            key, pieces = fold(spelling), spelling.lower().split("-")
            if self.is_known(key) or not re.fullmatch("[A-Za-z]{2,}(-[a-z]{2,})*", spelling):
                continue
            if len(pieces) > 1 and all(map(self.is_known, pieces)):
                self.pieces.setdefault(key, pieces)
                self._add(key, Kind.RARE)
            elif any(key[:cut] in self._usual and key[cut:] in self._usual for cut in range(3, len(key) - 2)):
                self._add(key, Kind.RARE)

    def _drop_rare_misspellings(self) -> None:
        for key in [key for key, kind in self.kinds.items() if kind is Kind.RARE and self._is_misspelt(key)]:
            del self.kinds[key]

    def _is_foreign(self, key: str, is_name: bool) -> bool:
        abroad = max(zipfs.get(key, 0.0) for zipfs in self._foreign.values())
        return not is_name and self.zipf(key) < 3.5 and abroad > self.zipf(key) + 1.2

    def _is_misspelt(self, key: str) -> bool:
        """Whether `key` is a slip away from a far commoner word, and is used like it."""
        vectors = self._sources.vectors
        if len(key) < 5 or not self.zipf(key):
            return False
        is_name = vectors.is_mostly_capitalised(key)
        needed = dict.fromkeys(self._by_skeleton.get(skeleton(key), ()) if len(key) > 6 else (), 0.55)
        for word in near_spellings(key) & self._usual:
            # Two letters swapped are a slip whatever the vectors say.
            needed[word] = -1 if sorted(key) == sorted(word) else 0.3
        return any(
            self.zipf(word) > self.zipf(key) + 1
            and key not in (f"{word}s", f"{word}y", f"{word}d", f"{word}r")
            and vectors.likeness(key, word) > (0.6 if is_name else likeness)
            for word, likeness in needed.items()
        )
