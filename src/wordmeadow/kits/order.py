"""What may be asked of a kit, and the words and chances that follow from it."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from wordmeadow.kits.faces import Faces, bold, plain, suited, undrawable
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.stationery import Paper, Stationery
from wordmeadow.kits.typeface import Typeface
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.text import ENGLISH, Catalogue, catalogue_for
from wordmeadow.words.languages import DEFAULT, Language, language_for
from wordmeadow.words.languages.language import Starter

MOST_TABLES = 20
LONGEST_SEED = 40
_EXAMPLES = 5

# No two of these look alike on paper.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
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
    rules_language: str = ENGLISH
    """That of the rules and labels."""

    def __post_init__(self) -> None:
        printable = self.seed.isascii() and self.seed.isprintable() and self.seed == self.seed.strip()
        require(printable and 0 < len(self.seed) <= LONGEST_SEED, "print.bad_seed", count=LONGEST_SEED)

    @property
    def deck(self) -> tuple[str, ...]:
        return self.language.decks.get("deck", ())

    @property
    def text(self) -> Catalogue:
        return catalogue_for(self.rules_language)

    @property
    def starter(self) -> Starter:
        """The practice board: in the words' language if that has one, and else in that of the rules."""
        languages = (self.language, language_for(self.rules_language), DEFAULT)
        return next(language.starter for language in languages if language.starter)

    @cached_property
    def faces(self) -> Faces:
        """For the words on the cards."""
        return (*self._own_font, *suited(self.words, bold()))

    @cached_property
    def meaning_faces(self) -> Faces:
        first, *rest = suited(self.glossary.values(), plain())
        return first, *self._own_font, *rest

    @property
    def _own_font(self) -> Faces:
        return (self.font,) if self.font else ()

    @cached_property
    def left_out(self) -> tuple[str, ...]:
        """The words that the fonts cannot draw."""
        return undrawable(self.words, self.faces)

    @cached_property
    def printable(self) -> tuple[str, ...]:
        lacking = set(self.left_out)
        return tuple(word for word in self.words if word not in lacking) if lacking else self.words

    @cached_property
    def printable_meanings(self) -> dict[str, str]:
        lacking = set(undrawable(self.glossary.values(), self.meaning_faces))
        return {word: meaning for word, meaning in self.glossary.items() if meaning not in lacking}

    def notices(self) -> list[Reason]:
        """What is left out for want of a font."""
        lost = [meaning for word, meaning in self.glossary.items() if word not in self.printable_meanings]
        found = {"print.left_out": self.left_out, "print.meanings_left_out": lost}
        return [Reason(reason, _counted(texts)) for reason, texts in found.items() if texts]

    def chance(self, *purpose: object) -> Random:
        """Each purpose has a stream of its own, so that what one deals says nothing about another."""
        return Random(repr((self.seed, *purpose)))

    def stationeries(self, game: str) -> Iterator[Stationery]:
        """One for each table."""
        require(self.printable, "print.nothing_printable", word=self.words[0])
        for table in range(1, self.tables + 1):
            yield Stationery(
                game, self.paper, self.large, self.text, self.faces, table if self.tables > 1 else None
            )

    def pool(self, needed: int, table: int | None) -> list[str]:
        """A table's words, shuffled: the list, and no more of the deck than brings it up to `needed`."""
        chance, words = self.chance("words", table or 1), list(self.printable)
        if (short := needed - len(words)) > 0:
            fold = self.language.spelling.fold
            taken = set(map(fold, words))
            spare = [word for word in self.deck if fold(word) not in taken] if self.top_up else []
            if len(spare) < short:
                reason = "print.too_few_words" if self.deck and not self.top_up else "print.no_deck"
                # Words that were left out may be why it is short.
                lost = (
                    {f"left_out_{k}": v for k, v in _counted(self.left_out).items()} if self.left_out else {}
                )
                raise Refusal(reason, needed=needed, words=len(words), count=short, **lost)
            words += chance.sample(spare, short)
        chance.shuffle(words)
        return words

    def unused(self, sheets: Iterable[Sheet]) -> int:
        """How many words of a list of one's own are on no card of `sheets`."""
        if self.words in self.language.decks.values():
            return 0
        return len(set(self.printable).difference(*(sheet.card_words for sheet in sheets)))


def _counted(texts: Sequence[str]) -> dict[str, str | int]:
    return {"count": len(texts), "examples": " · ".join(texts[:_EXAMPLES])}


def glossary_of(meanings: Mapping[str, str], *, wanted: bool) -> Mapping[str, str]:
    require(meanings or not wanted, "print.no_meanings")
    return meanings if wanted else {}


def fresh_seed() -> str:
    """Too long to find by trying, so that the words on the cards cannot lead back to a key."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
