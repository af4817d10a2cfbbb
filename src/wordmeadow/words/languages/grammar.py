"""The words and affixes that the judge needs of a language: all of `language.toml` but its spelling rules.

Lists are written as words between spaces. docs/judge.md explains each key.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from wordmeadow.words.spelling import Spelling

Rewrites = tuple[tuple[re.Pattern[str], str], ...]


class _Section:
    """One table of the file, read into the form of `spelling.letters`."""

    def __init__(self, table: Mapping[str, Any], key: Callable[[str], str]) -> None:
        self._table, self._key = table, key

    def _words(self, name: str) -> frozenset[str]:
        return frozenset(map(self._key, self._table.get(name, "").split()))

    def _pattern(self, name: str) -> re.Pattern[str]:
        return re.compile(self._table.get(name, "(?!)"))

    def _rewrites(self, name: str) -> Rewrites:
        return tuple((re.compile(old), new) for old, new in self._table.get(name, ()))

    def _counted(self, name: str) -> dict[str, int]:
        """Words that count upwards. `30:thirty` jumps to a value, and `un/une` share one."""
        values: dict[str, int] = {}
        value = 0
        for item in self._table.get(name, "").split():
            jump, _, words = item.rpartition(":")
            value = int(jump) if jump else value + 1
            values |= dict.fromkeys(map(self._key, words.split("/")), value)
        return values


class Words(_Section):
    def __init__(self, table: Mapping[str, Any], key: Callable[[str], str]) -> None:
        super().__init__(table, key)
        self.articles = self._words("articles")
        self.elisions = self._words("elisions")
        self.attached_articles = self._words("attached_articles")
        self.titles = self._words("titles")
        self.name_links = self._words("name_links")
        self.phrase = self._pattern("phrase")
        self.maybe_phrase = self._pattern("maybe_phrase")


class Forms(_Section):
    def __init__(self, table: Mapping[str, Any], key: Callable[[str], str]) -> None:
        super().__init__(table, key)
        self.links: tuple[str, ...] = tuple(table.get("links", ()))
        self.openers = tuple(sorted(self._words("openers")))
        self.affixes = self._words("affixes")
        self.before_affix = self._rewrites("before_affix")
        self.prefixes = self._words("prefixes")
        self.endings = self._words("endings")
        self.alternations = self._rewrites("alternations")
        self.shortest_stem: int = table.get("shortest_stem", 3)
        groups = [[key(word) for word in group.split("/")] for group in table.get("irregular", "").split()]
        self.irregular = {form: group[0] for group in groups for form in group}


class Numbers(_Section):
    def __init__(self, table: Mapping[str, Any], key: Callable[[str], str]) -> None:
        super().__init__(table, key)
        self.cardinals = self._counted("cardinals")
        self.ordinals = self._counted("ordinals")
        self.joiners = self._words("joiners")
        self.ordinal_marks = self._words("ordinal_marks")
        self.units = self._words("units")


class Positions(_Section):
    def __init__(self, table: Mapping[str, Any], key: Callable[[str], str]) -> None:
        super().__init__(table, key)
        self.rows = self._words("rows")
        self.columns = self._words("columns")
        self.lines = self._words("lines")
        self.labels = self._words("labels")
        self.fillers = self._words("fillers")
        self.doubtful = self._words("doubtful")


class Grammar:
    def __init__(self, rules: Mapping[str, Any] | None = None, spelling: Spelling | None = None) -> None:
        tables, key = rules or {}, (spelling or Spelling()).letters
        self.words = Words(tables.get("words", {}), key)
        self.forms = Forms(tables.get("forms", {}), key)
        self.numbers = Numbers(tables.get("numbers", {}), key)
        self.positions = Positions(tables.get("positions", {}), key)
