"""The open data from which the lexicon is compiled."""

import json
from collections import defaultdict
from importlib.metadata import distribution
from pathlib import Path

from wordfreq import freq_to_zipf, get_frequency_dict

from tools.lexicon import wordnet
from tools.lexicon.vectors import Vectors
from wordmeadow.words.spelling import WITHOUT_ACCENTS, Spelling, letters

# The Zipf frequency of each word, by language.
Frequencies = dict[str, dict[str, float]]
SUPPLEMENTS = Path(__file__).with_name("supplements")


class Sources:
    """What `fetch.sh` put into `folder`, and the data of the packages in requirements.txt."""

    def __init__(self, folder: Path) -> None:
        self.corpora = folder / "conda/lib/nltk_data/corpora"
        self.wordnet = wordnet.WordNet(self.corpora / "wordnet")
        self.headwords = {word for synset in self.wordnet.synsets.values() for word in synset.spellings}
        self.headwords |= wordnet.spellings(self.corpora / "wordnet2021")
        self.vectors = Vectors(next((folder / "conda").glob("**/en_core_web_lg-3.8.0/vocab")))
        self.scowl = _scowl(folder / "scowl/usr/share/dict/scowl")
        self.zipf = frequencies("en")
        self.origins = origins("eng")


def frequencies(language: str, spelling: Spelling = WITHOUT_ACCENTS) -> dict[str, float]:
    """Each word's Zipf frequency: 3 is once in a million words, and 6 once in a thousand."""
    found: dict[str, float] = {}
    for word, frequency in get_frequency_dict(language).items():
        if (key := spelling.letters(word)).isalpha():
            found.setdefault(key, freq_to_zipf(frequency))
    return found


def supplement(name: str) -> list[list[str]]:
    """The words of each line of a model-labelled supplement."""
    lines = (SUPPLEMENTS / f"{name}.txt").read_text("utf-8").splitlines()
    return [line.split() for line in lines if line.strip() and not line.startswith("#")]


def supplement_words(name: str) -> set[str]:
    return {letters(word) for line in supplement(name) for word in line}


def _scowl(folder: Path) -> dict[str, int]:
    """Each spelling with its SCOWL size: 10 is the commonest, 60 a spelling checker's, 95 the rarest."""
    sizes: dict[str, int] = {}
    for path in sorted(folder.iterdir(), key=lambda path: (path.suffix, path.name)):
        for word in path.read_text("utf-8").split():
            if not word.endswith("'s"):
                sizes.setdefault(word, int(path.suffix[1:]))
    return sizes


def origins(code: str, spelling: Spelling = WITHOUT_ACCENTS) -> dict[str, set[str]]:
    """The words of its own language from which, by Wiktionary, each word was made."""
    path = Path(str(distribution("ety").locate_file("ety/data/etymologies.json")))
    found: dict[str, set[str]] = defaultdict(set)
    for word, listed in json.loads(path.read_bytes())[code].items():
        for origin in listed:
            found[spelling.letters(word)].update(
                spelling.letters(part)
                for part, language in origin.items()
                if language == code and "-" not in part
            )
    return dict(found)
