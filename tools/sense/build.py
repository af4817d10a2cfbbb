"""Builds the word vectors: `PYTHONPATH=src python -m tools.sense.build SOURCES`.

SOURCES is the folder that `tools/lexicon/fetch.sh` filled. The sentence models come from Hugging Face.
"""

import argparse
from pathlib import Path

import numpy as np
import wordfreq

from tools.lexicon.wordnet import WordNet
from tools.sense import glosses, models
from tools.sense.projection import project
from wordmeadow.words import languages
from wordmeadow.words.lexicon import Lexicon
from wordmeadow.words.sense import vectors
from wordmeadow.words.sense.graph import Graph, read_lists
from wordmeadow.words.sense.vectors import unit
from wordmeadow.words.spelling import letters

DATA = languages.DATA / "en"
LEXICON = Lexicon(DATA / "lexicon", languages.DEFAULT.spelling)
OUTPUT = Path(__file__).parents[2] / "src/wordmeadow/words/data/en/sense/vectors.npz"
COMMONEST = 56_000
# Each view is cut to this many dimensions, and has this share of the joined vector's squared length.
VIEW_DIMENSIONS = 384
SPACY, SENTENCE_MODEL, DEFINED_BY, DEFINES = 1.5, 1.0, 0.5, 0.3


def common_words(spacy: models.Spacy, lists: dict[str, list[str]]) -> list[str]:
    """The words that every model sees: the commonest, without typos and foreign words, and the graph's."""
    usual = (w for w in wordfreq.iter_wordlist("en") if w.isascii() and w.isalpha() and spacy.spelling(w))
    commonest = filter(LEXICON.knows, list(usual)[:COMMONEST])
    named = sorted({*lists, *(word for associates in lists.values() for word in associates)})
    return list(dict.fromkeys([*commonest, *named, *map(str, range(101)), "007", "911", "999"]))


def rare_words(spacy: models.Spacy, wordnet: WordNet, common: list[str]) -> list[str]:
    """The rest of the dictionary. A sentence model would see little in these but their spelling."""
    rest = sorted(wordnet.senses.keys() - set(common))
    return [word for word in rest if word.isalpha() and spacy.spelling(word) and LEXICON.knows(word)]


def view(rows: np.ndarray, share: float, size: int) -> np.ndarray:
    """One model's vectors, centred and cut down. Words that it lacks, or that come after them, are zero."""
    rows = unit(rows)
    present = rows.any(axis=1)
    rows[present] = unit(rows[present] - rows[present].mean(axis=0))
    _, axes = np.linalg.eigh(rows.T @ rows)
    return np.pad(rows @ axes[:, -VIEW_DIMENSIONS:] * share**0.5, ((0, size - len(rows)), (0, 0)))


def build(sources: Path, cache: Path, output: Path) -> None:
    lists = {
        headword: list(map(letters, associates)) for headword, associates in read_lists(DATA / "associations")
    }
    spacy, wordnet = models.Spacy(sources), WordNet(sources / "conda/lib/nltk_data/corpora/wordnet")
    common = common_words(spacy, lists)
    words = common + rare_words(spacy, wordnet, common)
    frequencies = [wordfreq.zipf_frequency(word, "en") for word in words]

    views = [view(spacy.embed(words), SPACY, len(words))]
    for name in models.SENTENCE_MODELS:
        embedded = models.cached(cache, name, models.transformer(name), common)
        views.append(view(embedded, SENTENCE_MODEL, len(words)))
    definitions = glosses.definitions(wordnet, words, frequencies)
    for matrix, share in ((definitions, DEFINED_BY), (definitions.T, DEFINES)):
        views.append(view(matrix @ np.hstack(views[:3]), share, len(words)))

    rows = {word: row for row, word in enumerate(words)}
    graph = Graph({rows[head]: [rows[word] for word in rest] for head, rest in lists.items()}, len(words))
    with output.open("wb") as file:
        vectors.save(file, words, frequencies, project(unit(np.hstack(views)), graph))
    print(f"{len(common):,} common and {len(words) - len(common):,} rare words, from {len(lists):,} lists")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path)
    parser.add_argument(
        "--cache", type=Path, help="where embeddings are kept between runs (SOURCES/embeddings)"
    )
    parser.add_argument("--output", type=Path, default=OUTPUT)
    arguments = parser.parse_args()
    build(arguments.sources, arguments.cache or arguments.sources / "embeddings", arguments.output)
