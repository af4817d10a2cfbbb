"""Choosing a clue that links some words and keeps clear of others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from random import Random

import numpy as np

from wordmeadow.bots.knowledge import sense_of
from wordmeadow.bots.strength import with_noise
from wordmeadow.words.judge import Ruling
from wordmeadow.words.languages import Language

Judge = Callable[[str, Sequence[str], Language], Ruling]

# What counts besides the mean aptness: the weakest link, a familiar word, and not being drawn to a wrong one.
WEAKEST = 1.0
FAMILIAR = 0.6
DISTINCT = 0.3
LAST_RESORT = "pass"


def linking_clues(
    target: Sequence[str],
    avoid: Sequence[str],
    language: Language,
    *,
    clue_noise: float = 0,
    rng: Random | None = None,
) -> list[str]:
    """Clues for all of `target` that it knows, best first. The judge has not seen them yet."""
    sense = sense_of(language)
    target = [word for word in target if sense.knows(word)]
    clues = sense.clues_for(target)
    if not clues:
        return []
    aptness = sense.aptness(clues, [*target, *avoid])
    wanted, unwanted = aptness[:, : len(target)], aptness[:, len(target) :]
    rivals = np.logaddexp.reduce(unwanted, axis=1, initial=0)
    weakest = wanted.min(axis=1)
    merit = (
        wanted.mean(axis=1)
        + WEAKEST * weakest
        + FAMILIAR * sense.familiarity(clues)
        - DISTINCT * np.logaddexp(0, rivals - weakest)
    )
    if rng is not None:
        merit = with_noise(merit, clue_noise, rng)
    return [clues[place] for place in np.argsort(-merit, kind="stable")]


def allowed(
    clues: Iterable[str], words: Sequence[str], judge: Judge, language: Language, taken: Iterable[str] = ()
) -> Iterator[str]:
    """Those of `clues` that are ok beside `words`, leaving out any form of a `taken` or an earlier clue."""
    sense, said = sense_of(language), {form for clue in taken for form in _forms(clue, language)}
    for clue in clues:
        forms = _forms(clue, language)
        if said.isdisjoint(forms) and sense.may_say(clue) and judge(clue, words, language).verdict == "ok":
            said |= forms
            yield clue


def first_allowed(
    ranked: Iterable[str], words: Sequence[str], judge: Judge, language: Language, taken: Iterable[str] = ()
) -> str:
    """The best allowed clue. With none that fits it says any word, for the game must go on."""
    # Cards such as A, E and O rule out nearly every word in Field (F7), but leave the numbers.
    numbers = map(str, range(100, 1000))
    clues = chain(ranked, sense_of(language).plain_words(), numbers)
    return next(allowed(clues, words, judge, language, taken), LAST_RESORT)


def _forms(word: str, language: Language) -> set[str]:
    lemmas = () if language.lexicon is None else language.lexicon.lemmas(word)
    return {language.spelling.letters(word), *lemmas}
