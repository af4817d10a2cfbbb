"""All that can be asked of one language's word sense. The modules beside this one say how each works."""

from collections.abc import Iterator, Sequence
from importlib.resources.abc import Traversable

import numpy as np
from numpy.typing import NDArray

from wordmeadow.words.lexicon import Lexicon
from wordmeadow.words.sense import candidates, fit, links, reading, tact
from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.vectors import Scores
from wordmeadow.words.spelling import Spelling


class WordSense:
    """Read-only, so threads may share it."""

    def __init__(self, folder: Traversable, lexicon: Lexicon, spelling: Spelling) -> None:
        self._model = Model(folder, lexicon, spelling)

    def knows(self, text: str) -> bool:
        return bool(reading.read(self._model, text))

    def read_as(self, text: str) -> str | None:
        return reading.read_as(self._model, text)

    def fit(self, clues: Sequence[str], words: Sequence[str]) -> Scores:
        return fit.fit(self._model, clues, words)

    def likeness(self, words: Sequence[str], *, chosen: bool) -> Scores:
        return fit.likeness(self._model, words, chosen)

    def aptness(self, clues: Sequence[str], words: Sequence[str]) -> Scores:
        return links.aptness(self._model, clues, words)

    def draw(self, clues: Sequence[str], words: Sequence[str]) -> Scores:
        return links.draw(self._model, clues, words)

    def steps_between(self, first: str, second: str) -> tuple[str, ...] | None:
        return links.steps_between(self._model, first, second)

    def names_people(self, text: str) -> bool:
        return tact.neutral_facts(self._model, text) is not None

    def may_link(self, clues: Sequence[str], words: Sequence[str]) -> NDArray[np.bool_]:
        return tact.may_link(self._model, clues, words)

    def may_say(self, word: str) -> bool:
        return candidates.may_say(self._model, word)

    def clues_for(self, words: Sequence[str]) -> list[str]:
        return candidates.clues_for(self._model, words)

    def plain_words(self) -> Iterator[str]:
        return candidates.plain_words(self._model)

    def familiarity(self, clues: Sequence[str]) -> Scores:
        return candidates.familiarity(self._model, clues)
