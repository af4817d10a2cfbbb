"""A clue, or a word on the board, read once into the forms that the checks need."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from wordmeadow.words.languages import Language

LONGEST_CLUE = 100
_JOINERS = re.compile(r"[\s_/\\,;:+|&*~=·•、。・،]+|(?<=\w\w)\.+(?=\w\w)")
_SHORTEST_NOUN = 3


@dataclass(frozen=True)
class Clue:
    written: str  # With its case and its kind of kana.
    text: str  # Folded, with its spaces and punctuation.
    key: str  # Its letters and digits alone.
    words: tuple[str, ...]  # Punctuation parts words as a space does, or cat/dog would be one.
    language: Language

    @classmethod
    def read(cls, clue: str, language: Language) -> "Clue":
        text = language.spelling.fold(clue)[: LONGEST_CLUE + 1]
        words = tuple(filter(None, map(language.spelling.letters, _JOINERS.split(text))))
        written = unicodedata.normalize("NFKC", clue.strip()[: 4 * LONGEST_CLUE])
        return cls(written, text, "".join(words), words, language)

    @property
    def has_spaces(self) -> bool:
        return sum(bool(self.language.spelling.letters(piece)) for piece in self.text.split()) > 1


@lru_cache(maxsize=4096)
def without_article(text: str, language: Language) -> str:
    """*Queso* for *el queso*, and *eau* for *l'eau*. A name such as *La Paz* stays whole."""
    spelling, words = language.spelling, language.grammar.words
    if match := re.fullmatch(r"\s*(\w+)\s*([\s'’‘ʼ`´′])\s*(\w.*)", text, re.DOTALL):
        first, gap, rest = match.groups()
        if gap.isspace() and language.lexicon and language.lexicon.is_a(text, "spaced") and rest[0].isupper():
            return text
        if spelling.letters(first) in (words.articles if gap.isspace() else words.elisions):
            return without_article(rest, language)
    folded = spelling.fold(text)
    for article in words.attached_articles:
        # Folding hides the hamza that shows ألعاب to have no article.
        is_article = folded.startswith(article) and text.lstrip().startswith(article[0])
        if is_article and len(folded) >= len(article) + _SHORTEST_NOUN:
            return folded.removeprefix(article)
    return text
