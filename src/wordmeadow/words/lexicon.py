"""What Wordmeadow knows about a language's words. `tools/lexicon` compiles the data.

Every method takes a word as anyone might write it, and answers in the form of `spelling.letters`.
"""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from importlib.resources.abc import Traversable
from typing import Literal, NamedTuple

from wordmeadow.words.spelling import Spelling
from wordmeadow.words.table import Table
from wordmeadow.words.typos import near_spellings, skeleton, slips

OTHER_LANGUAGES = ("fr", "es", "de", "it", "pt", "nl")
# Also written with spaces; mostly a name; sometimes a name; a sound word; an everyday noun;
# read as itself although it is another word's form too (saw).
Role = Literal["spaced", "name", "surname", "sound", "noun", "homograph"]
_LONGEST_TYPO = 24


class Kind(Enum):
    """How well a string is established, best first. The first three count as known."""

    WORD = "w"
    NAME = "n"  # Also an acronym or a brand.
    INFORMAL = "i"  # In wide use, but in no dictionary yet.
    SPACED = "s"  # Written only as several words.
    RARE = "r"  # Seen in print, so not made up; too seldom to vouch for.


@dataclass(frozen=True)
class Entry:
    kind: Kind | None
    frequency: float
    # Each word of which this is a form, and whether that is sure: *rose* may not be *rise*'s.
    lemmas: dict[str, bool]
    parts: tuple[str, ...]


class Meaning(NamedTuple):
    """Our word for a foreign one. It is unsure if the sense is minor or the foreign word is ours too."""

    word: str
    language: str
    sure: bool


class Lexicon:
    """Read-only, so threads may share it."""

    def __init__(self, folder: Traversable, spelling: Spelling) -> None:
        def table(name: str) -> Table:
            return Table((folder / f"{name}.tsv.gz").read_bytes())

        self.spelling = spelling
        self._words = table("words")
        self._families = table("families")
        self._roles = table("roles")
        self._translations = table("translations")
        self._foreign = table("foreign")
        self._spellings = table("spellings")
        self._usual = frozenset(word for words in self._spellings.values() for word in words.split())
        # A board's words are looked up again at every keystroke.
        self.entry = lru_cache(maxsize=4096)(self._entry)

    def knows(self, word: str) -> bool:
        """Whether `word` is a word, name or acronym."""
        return self.entry(word).kind in (Kind.WORD, Kind.NAME, Kind.INFORMAL)

    def frequency(self, word: str) -> float:
        """On the Zipf scale: 3 is once in a million words, 6 once in a thousand, 0 unknown."""
        return self.entry(word).frequency

    def lemmas(self, word: str) -> tuple[str, ...]:
        """The words of which `word` is surely a form, commonest first; none for a plain word."""
        sure = [lemma for lemma, is_sure in self.entry(word).lemmas.items() if is_sure]
        return tuple(sorted(sure, key=self.frequency, reverse=True))

    def parts(self, word: str) -> tuple[str, ...]:
        """The words inside a compound or a form of one: *snow* and *man* for *snowmen*."""
        candidates = (self.entry(form).parts for form in (word, *self.lemmas(word)))
        return next(filter(None, candidates), ())

    def relatives(self, word: str) -> dict[str, bool]:
        """Words of the same family, each with whether that is sure. A pair is under one of its two words."""
        return _marked(self._families.get(self.spelling.letters(word)))

    def is_a(self, word: str, role: Role) -> bool:
        return role in self._roles.get(self.spelling.letters(word)).split()

    def meanings(self, word: str) -> list[Meaning]:
        """What `word` means as a word of another language."""
        found = _marked(self._translations.get(self.spelling.letters(word)))
        return [Meaning(item[3:], item[:2], sure) for item, sure in found.items()]

    def languages(self, word: str) -> dict[str, float]:
        """The Zipf frequency of `word` in each of `OTHER_LANGUAGES` in which it is usual."""
        return {
            item[:2]: int(item[2:]) / 10 for item in self._foreign.get(self.spelling.letters(word)).split()
        }

    def suggestions(self, word: str) -> list[str]:
        """The usual words of which `word` may be a misspelling, likeliest first."""
        key = self.spelling.letters(word)
        if not (3 <= len(key) <= _LONGEST_TYPO and key.isascii() and key.isalpha()):
            return []
        distances = dict.fromkeys(near_spellings(key) & self._usual, 1)
        alike = self._spellings.get(skeleton(key)).split()
        if len(key) > 4:
            close = [other for other in alike if other not in distances and abs(len(other) - len(key)) < 3]
            for other in sorted(close, key=lambda other: len(set(other) ^ set(key)))[:4]:
                if 0 < (distance := slips(key, other)) <= (2 if len(key) < 8 else 3):
                    distances[other] = distance

        def cost(other: str) -> tuple[float, str]:
            hints = 1.5 * (other in alike) + (sorted(other) == sorted(key)) + (other[0] == key[0])
            hints += 0.7 * (len(other) > len(key))  # Letters are dropped more often than added.
            return 2 * distances[other] - hints - self.frequency(other) / 2, other

        return sorted(distances, key=cost)

    def _entry(self, word: str) -> Entry:
        kind, frequency, lemmas, parts, *_ = (self._words.get(self.spelling.letters(word)) + "\t\t\t").split(
            "\t"
        )
        return Entry(
            Kind(kind) if kind else None, int(frequency or 0) / 10, _marked(lemmas), tuple(parts.split())
        )


def _marked(field: str) -> dict[str, bool]:
    return {item.removesuffix("?"): not item.endswith("?") for item in field.split()}
