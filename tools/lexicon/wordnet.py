"""Reads WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordmeadow.words.spelling import letters

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_KEY_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# Derivation, "pertains to", participle, antonym and attribute.
_KIN_POINTERS = ("+", "\\", "<", "!", "=")


@dataclass
class Synset:
    spellings: list[str]
    keys: list[str]
    definition: list[str]
    # The key of a member ("" for all of them), and the synset and member number that it points at.
    pointers: list[tuple[str, str, int]]
    hypernyms: list[str]


@dataclass
class Sense:
    """One meaning of one word, with its estimated share of that word's uses."""

    synset: str
    share: float

    @property
    def pos(self) -> str:
        return self.synset[-1]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets = dict(_synsets(folder))
        self.senses = self._senses(folder)
        self.irregular = list(_irregular(folder))

    def pos(self, key: str) -> set[str]:
        return {sense.pos for sense in self.senses.get(key, ())}

    def linked(self, key: str, sense: Sense) -> set[str]:
        """The words to which this sense of `key` points as its kin."""
        found: set[str] = set()
        for source, synset, number in self.synsets[sense.synset].pointers:
            if source in (key, ""):
                keys = self.synsets[synset].keys
                found.update([keys[number - 1]] if number else keys)
        return found

    def described_by(self, sense: Sense) -> set[str]:
        """The words of this sense's definition, and the names of what it is a kind of."""
        synset = self.synsets[sense.synset]
        kinds = (key for hypernym in synset.hypernyms for key in self.synsets[hypernym].keys)
        return {*synset.definition, *kinds}

    def _senses(self, folder: Path) -> dict[str, list[Sense]]:
        weights: dict[str, dict[str, float]] = defaultdict(dict)
        for line in (folder / "index.sense").read_text("utf-8").splitlines():
            sense_key, offset, rank, count = line.split()
            lemma, kind = sense_key.split("%")
            synset, key = f"{offset}-{_SENSE_KEY_TYPES[kind[0]]}", letters(lemma)
            weight = int(count) + 1 / int(rank)
            # A surname or a phrase (Baker, "a head") says little about the plain word with its letters.
            weights[key][synset] = weight if key in self.synsets[synset].spellings else weight / 20
        return {
            key: [Sense(synset, weight / sum(found.values())) for synset, weight in found.items()]
            for key, found in weights.items()
        }


def spellings(folder: Path) -> set[str]:
    """Every headword as it is written, with its capitals, hyphens and spaces."""
    return {spelling for _, synset in _synsets(folder) for spelling in synset.spellings}


def _synsets(folder: Path) -> Iterator[tuple[str, Synset]]:
    for pos, name in _FILES.items():
        for line in (folder / f"data.{name}").read_text("utf-8").splitlines():
            if line[:8].isdigit():
                yield f"{line[:8]}-{pos}", _synset(line)


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    written = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in fields[4:end:2]]
    definition = re.findall(r"[a-z]+", gloss.partition('"')[0].lower())
    synset = Synset(written, [letters(word) for word in written], definition, [], [])
    for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, pos, members = fields[start : start + 4]
        target, source = f"{offset}-{pos.replace('s', 'a')}", int(members[:2], 16)
        if symbol in _KIN_POINTERS:
            synset.pointers.append((synset.keys[source - 1] if source else "", target, int(members[2:], 16)))
        elif symbol == "@":
            synset.hypernyms.append(target)
    return synset


def _irregular(folder: Path) -> Iterator[tuple[str, str, str]]:
    for pos, name in _FILES.items():
        for line in (folder / f"{name}.exc").read_text("utf-8").splitlines():
            form, *lemmas = map(letters, line.split())
            yield from ((form, lemma, pos) for lemma in lemmas)
