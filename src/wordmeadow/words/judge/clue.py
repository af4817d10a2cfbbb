"""A clue, read once into the forms that the checks need."""

import re
from dataclasses import dataclass

from wordmeadow.words.languages import Language

LONGEST_CLUE = 100
_JOINERS = re.compile(r"[\s_/\\,;:+|&*~=·•、。]+|(?<=\w\w)\.+(?=\w\w)")


@dataclass(frozen=True)
class Clue:
    text: str  # Folded, with its spaces and punctuation.
    key: str  # Its letters and digits alone.
    words: tuple[str, ...]  # Punctuation parts words as a space does, or cat/dog would be one.
    language: Language

    @classmethod
    def read(cls, clue: str, language: Language) -> "Clue":
        text = language.spelling.fold(clue)[: LONGEST_CLUE + 1]
        words = tuple(filter(None, map(language.spelling.letters, _JOINERS.split(text))))
        return cls(text, "".join(words), words, language)

    @property
    def has_spaces(self) -> bool:
        return sum(bool(self.language.spelling.letters(piece)) for piece in self.text.split()) > 1
