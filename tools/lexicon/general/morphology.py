"""How a language bends and builds its words: `supplements/CODE/morphology.toml` and `irregular.txt`."""

import re
import tomllib
from collections.abc import Iterator

from tools.lexicon.sources import SUPPLEMENTS, supplement
from wordmeadow.words.languages import LANGUAGES
from wordmeadow.words.spelling import Spelling, letters


class Morphology:
    """The build works on words in `spelling`, which keeps ä as one letter. Only the tables have *ae*."""

    def __init__(self, code: str) -> None:
        rules = tomllib.loads((SUPPLEMENTS / code / "morphology.toml").read_text("utf-8"))
        self.code = code
        self.spelling = Spelling(LANGUAGES[code].spelling.own_letters)
        self.dictionary_code: str = rules["dictionary_code"]
        self.nouns_have_capitals: bool = rules.get("nouns_have_capitals", False)
        self._guesses: dict[str, str] = rules["guesses"]

        inflection, derivation = rules["inflection"], rules["derivation"]
        self._paradigms: dict[str, list[list[str]]] = {pos: inflection[pos] for pos in "nav"}
        self._irregular_endings: list[str] = inflection["irregular_endings"].split()
        self._joins = [(re.compile(old), new) for old, new in inflection["joins"]]
        self._particles: list[str] = inflection["particles"].split()
        self.irregular = {lemma.rstrip(":"): forms for lemma, *forms in self.supplement("irregular")}

        self._endings: list[str] = ["", *derivation["endings"].split()]
        self.transparent = frozenset(derivation["transparent"].split())
        self.suffixes = frozenset(derivation["suffixes"].split()) | self.transparent
        self.negations = frozenset(derivation["negations"].split())
        self.prefixes = frozenset(derivation["prefixes"].split()) | self.negations
        self._alternations = [(re.compile(old), new) for old, new in derivation["alternations"]]

        forms = LANGUAGES[code].grammar.forms
        self.links, self.openers, self.joins_freely = forms.links or ("",), forms.openers, bool(forms.links)
        self.never_parts = frozenset(rules["compounds"]["never"].split())

    def supplement(self, name: str) -> list[list[str]]:
        return supplement(f"{self.code}/{name}")

    def guess_pos(self, written: str) -> str:
        """The part of speech of a word that no dictionary lists."""
        return next(pos for pos, pattern in self._guesses.items() if re.search(pattern, written))

    def forms(self, word: str, pos: str) -> set[str]:
        """What the rules make of `word`, whether or not anybody uses it."""
        found = self._own_forms(word, pos)
        for particle in self._particles if pos == "v" else ():
            if word.startswith(particle) and len(base := word.removeprefix(particle)) > 3:
                found |= {particle + form for form in self._own_forms(base, pos)}
        return found - {word}

    def plain_forms(self, word: str, pos: str) -> set[str]:
        """The few forms that every such word has, such as a noun's plural."""
        for ending, endings, *_ in self._paradigms.get(pos, ()):
            if (match := re.search(f"{ending}$", word)) and not self._is_irregular(word):
                return {self._joined(word[: match.start()], end)[-1] for end in endings.split()} - {word}
        return set()

    def root_stems(self, word: str) -> set[str]:
        """The stems on which other words may be built from `word`."""
        stems = {word.removesuffix(ending) for ending in self._endings}
        stems |= {form[:-1] for form in self.irregular.get(word, ()) if form.endswith("-")}
        return {self._levelled(stem) for stem in stems if len(stem) > 2 or stem == word}

    def analyses(self, word: str) -> Iterator[tuple[str, str, tuple[str, ...]]]:
        """Each prefix, stem and suffixes that `word` could consist of. A mere ending is no suffix."""
        for prefix in ("", *(word[:cut] for cut in range(1, 8) if word[:cut] in self.prefixes)):
            rest = word.removeprefix(prefix)
            for ending in self._endings:
                if rest.endswith(ending) and len(stem := rest.removesuffix(ending)) > 2:
                    yield prefix, self._levelled(stem), ()
            for stem, last in self._without_suffix(rest):
                yield prefix, self._levelled(stem), (last,)
                for ending in self._endings[:4]:
                    for inner, first in self._without_suffix(stem + ending):
                        if len(inner) < len(stem):
                            yield prefix, self._levelled(inner), (first, last)

    def _is_irregular(self, word: str) -> bool:
        return any(word.removeprefix(particle) in self.irregular for particle in ("", *self._particles))

    def _own_forms(self, word: str, pos: str) -> set[str]:
        found = set()
        for ending, *lists in self._paradigms.get(pos, ()):
            if match := re.search(f"{ending}$", word):
                for end in " ".join(lists).split():
                    found.update(self._joined(word[: match.start()], end))
                break
        for form in self.irregular.get(word, ()):
            if not form.endswith("-"):
                found.add(self.spelling.letters(form))
            elif pos == "v":
                stem = self.spelling.letters(form)
                found.update(each for end in self._irregular_endings for each in self._joined(stem, end))
        return found

    def _joined(self, stem: str, ending: str) -> list[str]:
        """`stem` with `ending`, plainly and then as respelt. In "ge~t", *ge* goes first; "0" adds nothing."""
        before, _, after = ending.replace("0", "").rpartition("~")
        spellings = [f"{before}{stem}|{after}"]
        spellings += [
            pattern.sub(new, spellings[0]) for pattern, new in self._joins if pattern.search(spellings[0])
        ]
        return [spelling.replace("|", "") for spelling in spellings]

    def _without_suffix(self, word: str) -> Iterator[tuple[str, str]]:
        return ((word[:cut], word[cut:]) for cut in range(2, len(word)) if word[cut:] in self.suffixes)

    def _levelled(self, stem: str) -> str:
        """`stem` without the changes that a suffix brings: pierna and pernil both have *pern*."""
        for pattern, new in self._alternations:
            stem = pattern.sub(new, stem)
        return stem if stem.isascii() else letters(stem)
