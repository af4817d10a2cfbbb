"""One more view of another language's words: what the English word sense makes of their translations."""

import numpy as np

from wordmeadow.words.languages import DATA, DEFAULT, Language
from wordmeadow.words.sense.lists import read_associations
from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import read
from wordmeadow.words.sense.vectors import unit

Translations = list[list[int]]
"""For each word, rows of the English model, main sense first."""

# A translation may be of a rare sense, so the guess from the other views keeps a share.
GUESSED = 0.6
RIDGE = 3.0


def load() -> Model:
    assert DEFAULT.lexicon
    return Model(DATA / DEFAULT.code, DEFAULT.lexicon, DEFAULT.spelling)


def translate(words: list[str], language: Language, english: Model) -> Translations:
    """By the translations that stand in the language's lists, or else by the lexicon."""
    key = language.spelling.letters
    listed = {key(line.headword): line.translations for line in read_associations(DATA / language.code)}
    meanings = (listed.get(key(word)) or _looked_up(word, language, english) for word in words)
    return [[row for meaning in each for row in read(english, meaning)] for each in meanings]


def view_of(translations: Translations, english: Model, others: np.ndarray) -> np.ndarray:
    """A word with no translation is placed by a linear map from `others`, its other views."""
    weighted = (
        1 / np.arange(1, len(rows) + 1) @ english.vectors(np.array(rows, np.intp)) for rows in translations
    )
    centres = unit(np.array(list(weighted), np.float32))
    known = centres.any(axis=1)
    gram = others[known].T @ others[known] + RIDGE * np.eye(others.shape[1], dtype=np.float32)
    guessed: np.ndarray = others @ np.linalg.solve(gram, others[known].T @ centres[known])
    return centres + GUESSED * unit(guessed)


def _looked_up(word: str, language: Language, english: Model) -> list[str]:
    """A rare word that English writes in the same way is most likely a name or a loan."""
    assert language.lexicon
    meanings = [each.word for each in english.lexicon.meanings(word) if each.language == language.code]
    is_rare = len(word) > 3 and language.lexicon.frequency(word) < 4
    return [word] * (is_rare and english.spelling.letters(word) in english.rows) + meanings[:4]
