"""From text as somebody wrote it to the known words that it stands for."""

import re
from functools import lru_cache

import numpy as np

from wordmeadow.words.lexicon import Kind
from wordmeadow.words.sense.model import Model
from wordmeadow.words.typos import slips

Reading = tuple[int, ...]
"""Rows of the model."""

# Shorter strings lie a slip away from too many words for a correction to be honest.
SHORTEST_TYPO = 5
SHORTEST_PART = 3
SHORTEST_PUN = 4
LONGEST_TEXT = 60
# Below this cosine two spellings are two words, as *for* and *four* are.
SAME_WORD = 0.6


def read_as(model: Model, text: str) -> str | None:
    """The words that `text` is taken for, if they are spelled otherwise."""
    words = [model.words[row] for row in read(model, text)]
    keys, whole = set(map(model.spelling.letters, words)), model.spelling.letters(text)
    return " ".join(words) if keys and whole not in keys and not keys <= set(pieces(model, text)) else None


@lru_cache(maxsize=4096)
def read(model: Model, text: str) -> Reading:
    """The rows of the words in `text`: usually one, more for a compound or phrase, none if it is unknown."""
    if len(text) > LONGEST_TEXT:
        return ()
    whole, written = model.spelling.letters(text), pieces(model, text)
    if len(written) < 2:
        return _read_word(model, whole)
    if whole in model.rows and model.graph.reach[model.rows[whole]]:
        return (model.rows[whole],)
    telling = [piece for piece in written if len(piece) > 1 and piece not in model.never]
    parts = [_read_word(model, piece) for piece in telling or written]
    return _rows(model, whole) + sum(parts, ()) if all(parts) else _rows(model, whole)


def pieces(model: Model, text: str) -> list[str]:
    return re.findall(r"[^\W_]+", model.spelling.fold_keeping_hyphens(text))


def is_same_word(model: Model, row: int, other: int) -> bool:
    """Whether two spellings that could be forms of one word also mean the same."""
    first, second = model.vectors(np.array([row, other]))
    return bool(first @ second > SAME_WORD)


def _read_word(model: Model, word: str) -> Reading:
    word = word if word in model.rows else model.lexicon.key(word)
    lemmas = model.lexicon.lemmas(word)
    if rows := _rows(model, word):
        better = _better_known(model, rows[0], [*lemmas, *_other_spellings(model, word)])
        return rows + (better or _parts_of_unlinked(model, rows[0], word))
    if rows := _uninflected(model, word, lemmas) or _parts(model, word):
        return rows
    if rows := _first(model, *_unstretched(word), *_decade(word)):
        return rows
    if model.lexicon.knows(word):
        return (
            _without_ending(model, word)
            or _first(model, *model.lexicon.relatives(word))
            or _two_words(model, word)
            or _typo_or_pun(model, word)
            or _first(model, *_cognates(model, word))
            or _ends_of_compound(model, word)
        )
    if model.lexicon.languages(word):
        return _first(model, *_cognates(model, word))
    return (
        _typo_or_pun(model, word)
        or _without_ending(model, word)
        or _two_words(model, word)
        or _ends_of_compound(model, word)
        or _pun(model, word)
    )


def _uninflected(model: Model, word: str, lemmas: tuple[str, ...]) -> Reading:
    """Each known word of which `word` may be a form. *Schienen* may be rails, or a form of *scheinen*."""
    stems = (word.removesuffix(ending) for ending in model.affixes.plurals if word.endswith(ending))
    forms = dict.fromkeys([*lemmas[:2], *(stem for stem in stems if _is_everyday(model, stem))])
    return tuple(model.rows[form] for form in forms if form in model.rows)


def _better_known(model: Model, row: int, forms: list[str]) -> Reading:
    """The graph knows *volcano* better than *volcanoes*, and *colour* better than *color*."""
    for other in (model.rows[form] for form in forms if form in model.rows):
        if model.graph.reach[other] > 2 * model.graph.reach[row] and is_same_word(model, row, other):
            return (other,)
    return ()


def _other_spellings(model: Model, word: str) -> list[str]:
    return [ours.join(word.rsplit(theirs, 1)) for theirs, ours in model.affixes.spellings if theirs in word]


def _parts(model: Model, word: str) -> Reading:
    return _rows(model, *model.lexicon.parts(word))


def _parts_of_unlinked(model: Model, row: int, word: str) -> Reading:
    """A compound that has no list of its own brings to mind what its parts do."""
    return () if model.graph.has_list[row] else _parts(model, word)


def _cognates(model: Model, foreign: str) -> list[str]:
    """*Elefant* for *Elephant*. Any other foreign word stays unknown, rather than pass for a typo."""
    return [
        each.word
        for each in model.lexicon.meanings(foreign)
        if slips(each.word, foreign) <= len(foreign) // 4
    ]


def _unstretched(word: str) -> list[str]:
    """*Brrr* for *brrrrr*, and *moo* for *moooo*."""
    return [re.sub(r"(\D)\1{2,}", r"\1" * run, word) for run in (3, 2, 1)]


def _decade(word: str) -> list[str]:
    return [f"{word[:3]}0s"] if re.fullmatch(r"(1[6-9]|20)\d\d", word) else []


def _typo_or_pun(model: Model, word: str) -> Reading:
    """*Perfet* is *perfect*, but *purrfect* is *purr* too."""
    if len(word) < SHORTEST_TYPO or model.lexicon.entry(word).kind is Kind.WORD:
        return ()
    for meant in model.lexicon.suggestions(word):
        if rows := _rows(model, meant):
            return rows + _pun(model, word, on=meant)
    return ()


def _pun(model: Model, word: str, on: str = "") -> Reading:
    """The everyday word with which a made-up one begins: *meow* in *meowntain*."""
    starts = (word[:end] for end in range(len(word) - 2, SHORTEST_PUN - 1, -1))
    return _first(
        model, *(start for start in starts if not on.startswith(start) and _is_everyday(model, start))
    )


def _without_ending(model: Model, word: str) -> Reading:
    stems = (
        word.removesuffix(ending) + rest for ending, rest in model.affixes.endings if word.endswith(ending)
    )
    return _first(model, *(stem for stem in stems if _is_everyday(model, stem)))


def _two_words(model: Model, word: str) -> Reading:
    """The likeliest way to cut `word` into two everyday words."""
    cuts = [(word[:at], word[at:]) for at in range(len(word))]
    splits = [_rows(model, *cut) for cut in cuts if all(_is_everyday(model, part) for part in cut)]
    return max(splits, key=lambda rows: min(model.graph.reach[row] for row in rows), default=())


def _ends_of_compound(model: Model, word: str) -> Reading:
    """The longest everyday words at its two ends, if they make up half of it."""
    if not model.affixes.free_compounds:
        return ()
    cuts = range(SHORTEST_PUN, len(word))
    first = next((word[:at] for at in reversed(cuts) if _is_everyday(model, word[:at])), "")
    last = next((word[at:] for at in cuts if at >= len(first) and _is_everyday(model, word[at:])), "")
    return _rows(model, *filter(None, (first, last))) if 2 * len(first + last) >= len(word) else ()


def _is_everyday(model: Model, word: str) -> bool:
    return len(word) >= SHORTEST_PART and word in model.rows and model.graph.reach[model.rows[word]] > 0


def _rows(model: Model, *words: str) -> Reading:
    """The row of each word, if all are known."""
    rows = model.rows
    return tuple(rows[word] for word in words) if all(word in rows for word in words) else ()


def _first(model: Model, *words: str) -> Reading:
    return next((rows for word in words if (rows := _rows(model, word))), ())
