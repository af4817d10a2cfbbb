"""From text as somebody wrote it to the known words that it stands for."""

import re
from functools import lru_cache

import numpy as np

from wordmeadow.words.lexicon import Kind, lexicon
from wordmeadow.words.sense.memory import memory
from wordmeadow.words.spelling import fold_keeping_hyphens, letters

Reading = tuple[int, ...]
"""Rows of the memory."""

# Shorter strings lie a slip away from too many words for a correction to be honest.
SHORTEST_TYPO = 5
SHORTEST_PART = 3
LONGEST_TEXT = 60
# Below this cosine two spellings are two words, as *for* and *four* are.
SAME_WORD = 0.6
_SPELLINGS = (("or", "our"), ("er", "re"), ("z", "s"), ("se", "ce"), ("l", "ll"), ("ay", "ey"), ("o", "ou"))
_ENDINGS = ("s", "es", "ed", "d", "ing", "er", "ly", "y", "ish", "less", "ful", "ness", "like", "able")


def knows(text: str) -> bool:
    return bool(read(text))


def read_as(text: str) -> str | None:
    """The words that `text` is taken for, if they are spelled otherwise."""
    words = [memory().words[row] for row in read(text)]
    as_written = set(_pieces(text)) | {letters(text)}
    return " ".join(words) if words and not (letters(text) in words or as_written >= set(words)) else None


@lru_cache(maxsize=4096)
def read(text: str) -> Reading:
    """The rows of the words in `text`: usually one, more for a compound or phrase, none if it is unknown."""
    if len(text) > LONGEST_TEXT:
        return ()
    whole, pieces = letters(text), _pieces(text)
    if len(pieces) < 2:
        return _read_word(whole)
    known = memory()
    if whole in known.rows and known.graph.reach[known.rows[whole]]:
        return (known.rows[whole],)
    parts = [_read_word(piece) for piece in [p for p in pieces if p not in known.never] or pieces]
    return _rows(whole) + sum(parts, ()) if all(parts) else _rows(whole)


def _pieces(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold_keeping_hyphens(text).replace("'", ""))


def _read_word(word: str) -> Reading:
    english = lexicon()
    lemmas = english.lemmas(word)
    if rows := _rows(word):
        return rows + _better_known(rows[0], [*lemmas, *_british_spellings(word)])
    if rows := _first(*lemmas) or _rows(*english.parts(word)):
        return rows
    if english.knows(word):
        return _without_ending(word) or _first(*english.relatives(word)) or _two_words(word) or _typo(word)
    if english.languages(word):
        return ()
    return _typo(word) or _without_ending(word) or _two_words(word)


def _better_known(row: int, forms: list[str]) -> Reading:
    """The graph knows *volcano* better than *volcanoes*, and *colour* better than *color*."""
    known = memory()
    for other in (known.rows[form] for form in forms if form in known.rows):
        first, second = known.vectors(np.array([row, other]))
        if known.graph.reach[other] > 2 * known.graph.reach[row] and first @ second > SAME_WORD:
            return (other,)
    return ()


def _british_spellings(word: str) -> list[str]:
    return [british.join(word.rsplit(american, 1)) for american, british in _SPELLINGS if american in word]


def _typo(word: str) -> Reading:
    english = lexicon()
    if len(word) < SHORTEST_TYPO or english.entry(word).kind is Kind.WORD:
        return ()
    return _first(*english.suggestions(word))


def _without_ending(word: str) -> Reading:
    return _first(*(stem for end in _ENDINGS if _is_everyday(stem := word.removesuffix(end))))


def _two_words(word: str) -> Reading:
    """The likeliest way to cut `word` into two everyday words."""
    cuts = [(word[:at], word[at:]) for at in range(len(word))]
    splits = [_rows(*cut) for cut in cuts if all(map(_is_everyday, cut))]
    return max(splits, key=lambda rows: min(memory().graph.reach[row] for row in rows), default=())


def _is_everyday(word: str) -> bool:
    known = memory()
    return len(word) >= SHORTEST_PART and word in known.rows and known.graph.mentions[known.rows[word]] > 0


def _rows(*words: str) -> Reading:
    """The row of each word, if all are known."""
    rows = memory().rows
    return tuple(rows[word] for word in words) if all(word in rows for word in words) else ()


def _first(*words: str) -> Reading:
    return next(filter(None, map(_rows, words)), ())
