"""From text as somebody wrote it to the known words that it stands for."""

import re
from functools import lru_cache

import numpy as np

from wordmeadow.words.lexicon import Kind
from wordmeadow.words.sense.model import Model
from wordmeadow.words.spelling import fold_keeping_hyphens, letters

Reading = tuple[int, ...]
"""Rows of the model."""

# Shorter strings lie a slip away from too many words for a correction to be honest.
SHORTEST_TYPO = 5
SHORTEST_PART = 3
LONGEST_TEXT = 60
# Below this cosine two spellings are two words, as *for* and *four* are.
SAME_WORD = 0.6
_SPELLINGS = (("or", "our"), ("er", "re"), ("z", "s"), ("se", "ce"), ("l", "ll"), ("ay", "ey"), ("o", "ou"))
_ENDINGS = ("s", "es", "ed", "d", "ing", "er", "ly", "y", "ish", "less", "ful", "ness", "like", "able")


def read_as(model: Model, text: str) -> str | None:
    """The words that `text` is taken for, if they are spelled otherwise."""
    words = [model.words[row] for row in read(model, text)]
    as_written = set(_pieces(text)) | {letters(text)}
    return " ".join(words) if words and not (letters(text) in words or as_written >= set(words)) else None


@lru_cache(maxsize=4096)
def read(model: Model, text: str) -> Reading:
    """The rows of the words in `text`: usually one, more for a compound or phrase, none if it is unknown."""
    if len(text) > LONGEST_TEXT:
        return ()
    whole, pieces = letters(text), _pieces(text)
    if len(pieces) < 2:
        return _read_word(model, whole)
    if whole in model.rows and model.graph.reach[model.rows[whole]]:
        return (model.rows[whole],)
    parts = [_read_word(model, piece) for piece in [p for p in pieces if p not in model.never] or pieces]
    return _rows(model, whole) + sum(parts, ()) if all(parts) else _rows(model, whole)


def _pieces(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold_keeping_hyphens(text).replace("'", ""))


def _read_word(model: Model, word: str) -> Reading:
    lemmas = model.lexicon.lemmas(word)
    if rows := _rows(model, word):
        return rows + _better_known(model, rows[0], [*lemmas, *_british_spellings(word)])
    if rows := _first(model, *lemmas) or _rows(model, *model.lexicon.parts(word)):
        return rows
    if model.lexicon.knows(word):
        return (
            _without_ending(model, word)
            or _first(model, *model.lexicon.relatives(word))
            or _two_words(model, word)
            or _typo(model, word)
        )
    if model.lexicon.languages(word):
        return ()
    return _typo(model, word) or _without_ending(model, word) or _two_words(model, word)


def _better_known(model: Model, row: int, forms: list[str]) -> Reading:
    """The graph knows *volcano* better than *volcanoes*, and *colour* better than *color*."""
    for other in (model.rows[form] for form in forms if form in model.rows):
        first, second = model.vectors(np.array([row, other]))
        if model.graph.reach[other] > 2 * model.graph.reach[row] and first @ second > SAME_WORD:
            return (other,)
    return ()


def _british_spellings(word: str) -> list[str]:
    return [british.join(word.rsplit(american, 1)) for american, british in _SPELLINGS if american in word]


def _typo(model: Model, word: str) -> Reading:
    if len(word) < SHORTEST_TYPO or model.lexicon.entry(word).kind is Kind.WORD:
        return ()
    return _first(model, *model.lexicon.suggestions(word))


def _without_ending(model: Model, word: str) -> Reading:
    return _first(model, *(stem for end in _ENDINGS if _is_everyday(model, stem := word.removesuffix(end))))


def _two_words(model: Model, word: str) -> Reading:
    """The likeliest way to cut `word` into two everyday words."""
    cuts = [(word[:at], word[at:]) for at in range(len(word))]
    splits = [_rows(model, *cut) for cut in cuts if all(_is_everyday(model, part) for part in cut)]
    return max(splits, key=lambda rows: min(model.graph.reach[row] for row in rows), default=())


def _is_everyday(model: Model, word: str) -> bool:
    return len(word) >= SHORTEST_PART and word in model.rows and model.graph.mentions[model.rows[word]] > 0


def _rows(model: Model, *words: str) -> Reading:
    """The row of each word, if all are known."""
    rows = model.rows
    return tuple(rows[word] for word in words) if all(word in rows for word in words) else ()


def _first(model: Model, *words: str) -> Reading:
    return next((rows for word in words if (rows := _rows(model, word))), ())
