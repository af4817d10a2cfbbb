"""Builds a language's word vectors: `PYTHONPATH=src python -m tools.sense.build SOURCES CODE`.

SOURCES is the folder that `tools/lexicon/fetch.sh` filled. The sentence models come from Hugging Face.
"""

import argparse
import tomllib
from pathlib import Path

import msgspec
import numpy as np
import wordfreq

from tools.lexicon.wordnet import WordNet
from tools.sense import borrowing, choosing, english, glosses, models
from tools.sense.projection import project
from wordmeadow.words.languages import DATA, DEFAULT, Language, language_for
from wordmeadow.words.sense import vectors
from wordmeadow.words.sense.graph import Graph, Listed
from wordmeadow.words.sense.vectors import unit
from wordmeadow.words.sense.vocabulary import Vocabulary, borrowed_lists

# Each view is cut to this many dimensions, and has this share of the joined vector's squared length.
VIEW_DIMENSIONS = 384
SPACY, SENTENCE_MODEL, DEFINED_BY, DEFINES, TRANSLATED = 1.5, 1.0, 0.5, 0.3, 2.5


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    models: list[str]
    commonest: int
    dimensions: int
    pipeline: str | None = None
    inflections: bool = False
    wordnet: str | None = None


def recipe_for(code: str) -> Recipe:
    recipes = tomllib.loads(Path(__file__).with_name("recipes.toml").read_text("utf-8"))
    return msgspec.convert(recipes["default"] | recipes.get(code, {}), Recipe)


def view(rows: np.ndarray, share: float, size: int) -> np.ndarray:
    """One model's vectors, centred and cut down. Words that it lacks, or that come after them, are zero."""
    rows = unit(rows)
    present = rows.any(axis=1)
    rows[present] = unit(rows[present] - rows[present].mean(axis=0))
    _, axes = np.linalg.eigh(rows.T @ rows)
    return np.pad(rows @ axes[:, -VIEW_DIMENSIONS:] * share**0.5, ((0, size - len(rows)), (0, 0)))


def joined_views(language: Language, sources: Path) -> tuple[list[str], list[float], np.ndarray]:
    """The words, their frequencies, and all that the sources say of each."""
    code, lexicon, recipe = language.code, language.lexicon, recipe_for(language.code)
    if lexicon is None:
        raise SystemExit(f"Build the lexicon of {code} first: word sense reads inflections with it.")
    spacy = models.Spacy(sources, recipe.pipeline) if recipe.pipeline else None
    wordnet = WordNet(sources / recipe.wordnet) if recipe.wordnet else None
    usual = choosing.commonest(code, recipe.commonest, lexicon, spacy, recipe.inflections)
    common = choosing.distinct(
        [*choosing.listed(DATA / code), *usual, *map(str, range(101))], language.spelling
    )
    # A sentence model would see little in the rare words but their spelling.
    rare = choosing.rare(wordnet, lexicon, spacy) if wordnet and spacy else []
    words = choosing.distinct([*common, *rare], language.spelling)
    frequencies = [wordfreq.zipf_frequency(word, code) for word in words]

    views = [view(spacy.embed(words), SPACY, len(words))] if spacy else []
    for name in recipe.models:
        embedded = models.cached(sources / "embeddings" / code, name, models.transformer(name), common)
        views.append(view(embedded, SENTENCE_MODEL, len(words)))
    plain = np.hstack(views)
    if wordnet:
        definitions = glosses.definitions(wordnet, list(map(language.spelling.letters, words)), frequencies)
        for matrix, share in ((definitions, DEFINED_BY), (definitions.T, DEFINES)):
            views.append(view(matrix @ plain, share, len(words)))
    return words, frequencies, np.hstack(views)


def with_english(
    words: list[str], joined: np.ndarray, lists: list[Listed], language: Language
) -> tuple[np.ndarray, np.ndarray]:
    """The views with one more from the words' translations, and the links that they borrow."""
    model, graph = english.load(), Graph(lists, len(words))
    translations = english.translate(words, language, model)
    joined = np.hstack([joined, view(english.view_of(translations, model, joined), TRANSLATED, len(words))])
    first_try = unit(project(unit(joined), graph, recipe_for(language.code).dimensions))
    return joined, borrowing.borrowed(translations, model, graph, first_try)


def build(language: Language, words: list[str], frequencies: list[float], joined: np.ndarray) -> None:
    lists, borrowed = (
        Vocabulary(words, language.spelling).lists_in(DATA / language.code),
        np.zeros(0, np.uint16),
    )
    if language != DEFAULT:
        joined, borrowed = with_english(words, joined, lists, language)
    graph = Graph(lists + borrowed_lists(borrowed), len(words))
    projected = project(unit(joined), graph, recipe_for(language.code).dimensions)
    with Path(str(DATA), language.code, "sense", "vectors.npz").open("wb") as file:
        vectors.save(file, words, frequencies, projected, borrowed)
    print(f"{len(words):,} words, of which {len(borrowed):,} borrow links from English")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path)
    parser.add_argument("code", help="the language")
    arguments = parser.parse_args()
    chosen = language_for(arguments.code)
    build(chosen, *joined_views(chosen, arguments.sources))
