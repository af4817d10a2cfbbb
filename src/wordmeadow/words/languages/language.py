"""What a language has. Any part but its spelling rules may be missing."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wordmeadow.words.languages.grammar import Grammar
from wordmeadow.words.lexicon import Lexicon
from wordmeadow.words.spelling import Spelling
from wordmeadow.words.table import Table

if TYPE_CHECKING:
    from wordmeadow.words.sense import WordSense


@dataclass(frozen=True)
class Starter:
    """The words of Field's starter board (F5), by rows, and a clue that points at the fourth."""

    words: tuple[str, ...]
    clue: str


@dataclass(frozen=True, repr=False)
class Language:
    """Asking whether it has a part loads nothing; using the part does. Its code alone identifies it."""

    code: str
    spelling: Spelling = field(default_factory=Spelling, compare=False)
    decks: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False)
    lexicon: Lexicon | None = field(default=None, compare=False)
    sense: WordSense | None = field(default=None, compare=False)
    pivot: Language | None = field(default=None, compare=False)
    """The language whose lexicon may translate this one's words."""
    starter: Starter | None = field(default=None, compare=False)
    grammar: Grammar = field(default_factory=Grammar, compare=False)
    readings: Table | None = field(default=None, compare=False)
    """Where words can be written in two scripts, how each is spelt in the other: ねこ for 猫."""

    def __repr__(self) -> str:
        return f"Language({self.code!r})"
