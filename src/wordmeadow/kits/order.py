"""What may be asked of a kit, and the words and chances that follow from it."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from wordmeadow.kits.lettering import bold, require_letters
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.stationery import Paper, Stationery
from wordmeadow.kits.typeface import Typeface
from wordmeadow.rules.refusal import require
from wordmeadow.words.languages import DEFAULT, Language

MOST_TABLES = 20
LONGEST_SEED = 40

# No two of these look alike on paper.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True, slots=True)
class Order:
    """The options that every kit has."""

    words: tuple[str, ...]
    seed: str
    top_up: bool = False
    """Whether the deck may make up what a short list lacks."""
    paper: Paper = "a4"
    large: bool = False
    tables: int = 1
    font: Typeface | None = None
    language: Language = DEFAULT
    """Whose deck tops a list up."""
    glossary: Mapping[str, str] = field(default_factory=dict)
    """The meanings to print, by word."""

    def __post_init__(self) -> None:
        printable = self.seed.isascii() and self.seed.isprintable() and self.seed == self.seed.strip()
        require(printable and 0 < len(self.seed) <= LONGEST_SEED, "print.bad_seed", count=LONGEST_SEED)

    @property
    def deck(self) -> tuple[str, ...]:
        return self.language.decks.get("deck", ())

    def chance(self, *purpose: object) -> Random:
        """Each purpose has a stream of its own, so that what one deals says nothing about another."""
        return Random(repr((self.seed, *purpose)))

    def stationeries(self, game: str) -> Iterator[Stationery]:
        """One for each table."""
        faces = (self.font, *bold()) if self.font else bold()
        require_letters(self.words, faces, "paper.font_lacks" if self.font else "print.no_letter")
        for table in range(1, self.tables + 1):
            yield Stationery(game, self.paper, self.large, faces, table if self.tables > 1 else None)

    def pool(self, needed: int, table: int | None) -> list[str]:
        """A table's words, shuffled: the list, and no more of the deck than brings it up to `needed`."""
        chance, words = self.chance("words", table or 1), list(self.words)
        if (short := needed - len(words)) > 0:
            fold = self.language.spelling.fold
            taken = set(map(fold, words))
            spare = [word for word in self.deck if fold(word) not in taken] if self.top_up else []
            require(len(spare) >= short, "print.too_few_words", needed=needed, words=len(words), count=short)
            words += chance.sample(spare, short)
        chance.shuffle(words)
        return words

    def unused(self, sheets: Iterable[Sheet]) -> int:
        """How many words of a list of one's own are on no card of `sheets`."""
        if self.words in self.language.decks.values():
            return 0
        return len(set(self.words).difference(*(sheet.card_words for sheet in sheets)))


def glossary_of(meanings: Mapping[str, str], *, wanted: bool) -> Mapping[str, str]:
    require(meanings or not wanted, "print.no_meanings")
    return meanings if wanted else {}


def fresh_seed() -> str:
    """Too long to find by trying, so that the words on the cards cannot lead back to a key."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
