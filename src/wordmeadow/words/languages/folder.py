"""A language from its folder, in which only `language.toml` is needed. Nothing is read until it is used."""

import tomllib
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any

from wordmeadow.words.decks import Decks
from wordmeadow.words.languages.grammar import Grammar
from wordmeadow.words.languages.language import Language, Starter
from wordmeadow.words.lazy import on_first_use
from wordmeadow.words.lexicon import Lexicon
from wordmeadow.words.spelling import Spelling
from wordmeadow.words.table import Table

if TYPE_CHECKING:
    from wordmeadow.words.sense import WordSense

DATA = files("wordmeadow.words") / "data"


def language_folders() -> dict[str, Traversable]:
    return {folder.name: folder for folder in DATA.iterdir() if (folder / "language.toml").is_file()}


def read_language(folder: Traversable, pivot: Language | None = None) -> Language:
    spelling = on_first_use(lambda: Spelling(**_rules(folder).get("spelling", {})))
    grammar = on_first_use(lambda: Grammar(_rules(folder), spelling))
    lexicon = sense = None
    if (folder / "lexicon").is_dir():
        words = lexicon = on_first_use(lambda: _lexicon(folder, spelling, grammar))
        if (folder / "sense" / "vectors.npz").is_file():
            sense = on_first_use(lambda: _word_sense(folder, words, spelling))
    decks = Decks(folder / "packs")
    return Language(
        folder.name, spelling, decks, lexicon, sense, pivot, _starter(folder), grammar, _readings(folder)
    )


def _rules(folder: Traversable) -> dict[str, Any]:
    return tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))


def _starter(folder: Traversable) -> Starter | None:
    def read() -> Starter:
        board = tomllib.loads(file.read_text(encoding="utf-8"))
        return Starter(tuple(board["words"]), board["clue"])

    file = folder / "starter.toml"
    return on_first_use(read) if file.is_file() else None


def _lexicon(folder: Traversable, spelling: Spelling, grammar: Grammar) -> Lexicon:
    return Lexicon(folder / "lexicon", spelling, grammar.forms.links, grammar.forms.openers)


def _readings(folder: Traversable) -> Table | None:
    file = folder / "readings.tsv.gz"
    return on_first_use(lambda: Table(file.read_bytes())) if file.is_file() else None


def _word_sense(folder: Traversable, lexicon: Lexicon, spelling: Spelling) -> "WordSense":
    # Imported here, because it brings in NumPy, which only the worker needs.
    from wordmeadow.words.sense import WordSense

    return WordSense(folder, lexicon, spelling)
