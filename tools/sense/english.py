"""One more view of another language's words: what the English word sense makes of their translations."""

from importlib.resources.abc import Traversable

import numpy as np

from wordmeadow.words.languages import DATA, DEFAULT, Language
from wordmeadow.words.sense.lists import read_associations
from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import read
from wordmeadow.words.sense.vectors import unit

# A dictionary's translation may be of a rare sense, so the guess from the other views keeps a share.
OWN, DICTIONARY, GUESSED = 1.0, 0.6, 0.5
RIDGE = 3.0


def translated(words: list[str], language: Language, folder: Traversable, others: np.ndarray) -> np.ndarray:
    """A word with no translation is placed by a linear map from `others`, its other views."""
    assert DEFAULT.lexicon
    english, key = Model(DATA / DEFAULT.code, DEFAULT.lexicon, DEFAULT.spelling), language.spelling.letters
    own = {key(line.headword): line.translations for line in read_associations(folder)}
    rows = np.zeros((len(words), english.dimensions), np.float32)
    for row, word in enumerate(words):
        given = own.get(key(word))
        rows[row] = (
            OWN * _centre(english, given)
            if given
            else DICTIONARY * _centre(english, _looked_up(word, language, english))
        )
    known = rows.any(axis=1)
    gram = others[known].T @ others[known] + RIDGE * np.eye(others.shape[1], dtype=np.float32)
    guessed: np.ndarray = others @ np.linalg.solve(gram, others[known].T @ rows[known])
    return rows + GUESSED * unit(guessed)


def _looked_up(word: str, language: Language, english: Model) -> list[str]:
    """A rare word that English writes in the same way is most likely a name or a loan."""
    assert language.lexicon
    meanings = [each.word for each in english.lexicon.meanings(word) if each.language == language.code]
    is_shared = (
        english.spelling.letters(word) in english.rows
        and len(word) > 3
        and language.lexicon.frequency(word) < 4
    )
    return [word] * is_shared + meanings[:4]


def _centre(english: Model, translations: list[str]) -> np.ndarray:
    centre = np.zeros(english.dimensions, np.float32)
    for place, translation in enumerate(translations, start=1):
        if rows := read(english, translation):
            centre += english.vectors(np.array(rows)).mean(axis=0) / place
    return unit(centre)
