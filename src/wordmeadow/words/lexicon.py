"""What Wordmeadow knows about a language's words. `tools/lexicon` compiles the data.

Every method takes a word as anyone might write it, and answers in the form of `spelling.letters`.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from importlib.resources.abc import Traversable
from typing import Literal, NamedTuple

from wordmeadow.words.compounds import cuts
from wordmeadow.words.spelling import Spelling, letters
from wordmeadow.words.table import Table
from wordmeadow.words.typos import near_spellings, skeleton, slips

BIG_LANGUAGES = ("en", "fr", "es", "de", "it", "pt", "nl")
"""Those of which every lexicon knows the usual words, to tell them from its own."""
# Also written with spaces; mostly a name; sometimes a name; a sound word; an everyday noun;
# read as itself although it is another word's form too (saw); fit to be part of a new compound.
Role = Literal["spaced", "name", "surname", "sound", "noun", "homograph", "part"]
ANY_PART = 7
"""A word this long does not turn up inside another by chance, so it needs no role as a part."""
_LONGEST_TYPO = 24
_LONGEST_COMPOUND = 70


class Kind(Enum):
    """How well a string is established, best first. The first three count as known."""

    WORD = "w"
    NAME = "n"  # Also an acronym or a brand.
    INFORMAL = "i"  # In wide use, but in no dictionary yet.
    SPACED = "s"  # Written only as several words.
    RARE = "r"  # Seen in print, so not made up; too seldom to vouch for.


KNOWN = (Kind.WORD, Kind.NAME, Kind.INFORMAL)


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
    """Read-only, so threads may share it.

    It reads compounds that it does not list if it has the `links` by which any two words join (see `cuts`),
    or the `openers` that join any word, as *porta* does in Spanish.
    """

    def __init__(
        self,
        folder: Traversable,
        spelling: Spelling,
        links: Sequence[str] = (),
        openers: Collection[str] = (),
    ) -> None:
        def table(name: str) -> Table:
            file = folder / f"{name}.tsv.gz"
            return Table(file.read_bytes() if file.is_file() else b"")

        self.spelling, self._links, self._openers = spelling, links, openers
        self._words = table("words")
        self._families = table("families")
        self._variants = table("variants")
        self._roles = table("roles")
        self._translations = table("translations")
        self._foreign = table("foreign")
        self._accents = table("accents")
        self._written = table("written")
        self._spellings = table("spellings")
        self._usual = frozenset(word for words in self._spellings.values() for word in words.split())
        # A board's words are looked up again at every keystroke.
        self.key = lru_cache(maxsize=4096)(self._key)
        self.entry = lru_cache(maxsize=4096)(self._entry)
        self._split = lru_cache(maxsize=1024)(self._find_split)

    def knows(self, word: str) -> bool:
        """Whether `word` is a word, name or acronym."""
        return self.entry(word).kind in KNOWN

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

    def is_new_compound(self, word: str) -> bool:
        """Whether `word` is not known, but is made as the language makes its compounds."""
        return not self.knows(word) and bool(self._split(self.key(word)))

    def relatives(self, word: str) -> dict[str, bool]:
        """Words of the same family, each with whether that is sure. A pair is under one of its two words."""
        return _marked(self._families.get(self.key(word)))

    def variants(self, word: str) -> dict[str, bool]:
        """Other spellings (True), and short or long forms (False). A pair is under one of its two words."""
        return _marked(self._variants.get(self.key(word)))

    def is_a(self, word: str, role: Role) -> bool:
        return role in self._roles.get(self.key(word)).split()

    def meanings(self, word: str) -> list[Meaning]:
        """What `word` means as a word of another language."""
        found = _marked(self._translations.get(letters(word)))
        return [Meaning(item[3:], item[:2], sure) for item, sure in found.items()]

    def languages(self, word: str) -> dict[str, float]:
        """The Zipf frequency of `word` in each other of `BIG_LANGUAGES` in which it is usual."""
        return {item[:2]: int(item[2:]) / 10 for item in self._foreign.get(letters(word)).split()}

    def written(self, word: str) -> str:
        """A usual word as a dictionary writes it, where the lexicon has that: *Bär* for *baer*."""
        key = self.key(word)
        spelt = self._written.get(key) or key
        return key.capitalize() if spelt == "^" else spelt

    def with_accents(self, word: str) -> list[str]:
        """`word`, if it is listed, or else the words that differ from it by accents, commonest first."""
        key = self.spelling.letters(word)
        if self._is_listed(key):
            return [key]
        bare = letters(word)
        return [bare] * self._is_listed(bare) + self._accents.get(bare).split()

    def suggestions(self, word: str) -> list[str]:
        """The usual words of which `word` may be a misspelling, likeliest first."""
        key = letters(self.spelling.letters(word))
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

        return [self.key(other) for other in sorted(distances, key=cost)]

    def _key(self, word: str) -> str:
        """`spelling.letters(word)`, with its accents put right if need be: ECOLE is école."""
        key = self.spelling.letters(word)
        return next(iter(self.with_accents(word)), key) if self.spelling.own_letters else key

    def _is_listed(self, key: str) -> bool:
        return self._words.get(key)[:1] not in ("", Kind.RARE.value)

    def _entry(self, word: str) -> Entry:
        key = self.key(word)
        entry = self._listed(key)
        if entry.kind in KNOWN or entry.parts or not (split := self._split(key)):
            return entry
        *modifiers, head = split
        lemmas = {key.removesuffix(head) + lemma: sure for lemma, sure in self._listed(head).lemmas.items()}
        last = self._as_part(head) or next(iter(self.lemmas(head)), head)
        return Entry(entry.kind, entry.frequency, lemmas, (*modifiers, last))

    def _listed(self, key: str) -> Entry:
        kind, frequency, lemmas, parts, *_ = (self._words.get(key) + "\t\t\t").split("\t")
        return Entry(
            Kind(kind) if kind else None, int(frequency or 0) / 10, _marked(lemmas), tuple(parts.split())
        )

    def _find_split(self, key: str) -> tuple[str, ...]:
        """The fewest and commonest parts of an unlisted compound. The last stays as it is written."""
        for opener in filter(key.startswith, self._openers):
            if len(head := key.removeprefix(opener)) > 2 and self._listed(head).kind is Kind.WORD:
                return opener, head
        if not self._links or len(key) > _LONGEST_COMPOUND:
            return ()
        heads = {key[at:]: self._as_part(key[at:]) for at in range(len(key) - 1)}
        found = []
        for modifier, head, link in cuts(key, self._links):
            if not heads[head]:
                continue
            part = self._as_part(modifier)
            if modifiers := (part,) if part else self._split(modifier) if len(modifier) < len(key) else ():
                rarest = min(self._listed(each).frequency for each in (*modifiers, heads[head]))
                found.append((len(modifiers), link / 4 - rarest, (*modifiers, head)))
        return min(found)[2] if found else ()

    def _as_part(self, key: str) -> str:
        """`key` or its lemma, if that can be part of a compound."""
        lemmas = [lemma for lemma, sure in self._listed(key).lemmas.items() if sure and len(key) > 3]
        if "part" in self._roles.get(key) or (not lemmas and self._is_part(key)):
            return key
        return max(filter(self._is_part, lemmas), key=lambda lemma: self._listed(lemma).frequency, default="")

    def _is_part(self, key: str) -> bool:
        return bool(self._listed(key).kind) if len(key) >= ANY_PART else "part" in self._roles.get(key)


def _marked(field: str) -> dict[str, bool]:
    return {item.removesuffix("?"): not item.endswith("?") for item in field.split()}
