"""Reading the text files that contributors edit. docs/computer-players.md gives their formats."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable
from typing import NamedTuple

import msgspec


class Associations(NamedTuple):
    """A line like `Hund (dog): Katze bellen Leine`."""

    headword: str
    translations: list[str]
    associates: list[str]


class Sense(NamedTuple):
    """A line like `cricket: insect animal | noisy green | chirp grasshopper | field`."""

    headword: str
    categories: list[str]
    properties: list[str]
    associates: list[str]
    partners: list[str]


class Affixes(msgspec.Struct, forbid_unknown_fields=True):
    """How to read a word that the lexicon cannot. A pair is what it has, and what a known word may have."""

    endings: list[tuple[str, str]] = []
    spellings: list[tuple[str, str]] = []
    plurals: list[str] = []
    """Endings that may make a plural, even of a word that the lexicon reads otherwise."""
    free_compounds: bool = False
    """Whether any words may be run together."""


def read_affixes(file: Traversable) -> Affixes:
    return msgspec.toml.decode(file.read_bytes(), type=Affixes) if file.is_file() else Affixes()


def read_associations(language: Traversable) -> Iterator[Associations]:
    for head, rest in headed_lines(language / "associations", language / "sense" / "allusions.txt"):
        headword, _, translations = head.partition("(")
        yield Associations(headword.strip(), translations.rstrip(") ").split(), rest.split())


def read_senses(language: Traversable) -> Iterator[Sense]:
    """A word's senses follow one another, commonest first."""
    for headword, rest in headed_lines(language / "senses"):
        categories, properties, associates, partners = (column.split() for column in rest.split("|"))
        yield Sense(headword.strip(), categories, properties, associates, partners)


def read_sensitive(language: Traversable) -> Iterator[tuple[list[str], list[str]]]:
    """The names of each group of people, and the neutral facts about it."""
    for names, facts in headed_lines(language / "sense" / "sensitive.txt"):
        yield names.split(), facts.split()


def headed_lines(*sources: Traversable) -> Iterator[tuple[str, str]]:
    """What stands before and after the colon of each line."""
    for line in lines(*sources):
        head, colon, rest = line.partition(":")
        if colon:
            yield head, rest


def lines(*sources: Traversable) -> Iterator[str]:
    """The lines of some files, or folders of them, without comments. A language need not have every one."""
    for source in sources:
        if source.is_dir():
            yield from lines(*sorted(source.iterdir(), key=lambda file: file.name))
        elif source.name.endswith(".txt") and source.is_file():
            yield from (line.partition("#")[0] for line in source.read_text(encoding="utf-8").splitlines())
