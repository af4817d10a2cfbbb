"""Choosing a clue that links some words and keeps clear of others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from os.path import commonprefix
from random import Random

import numpy as np

from wordmeadow.bots.knowledge import sense_of
from wordmeadow.bots.strength import with_noise
from wordmeadow.bots.tact import casts_no_slur, fair_links
from wordmeadow.words.judge import Ruling
from wordmeadow.words.languages import Language

Judge = Callable[[str, Sequence[str], Language], Ruling]

# What counts besides the mean aptness: the weakest link, a familiar word, and not being drawn to a wrong one.
WEAKEST = 0.5
FAMILIAR = 0.6
DISTINCT = 0.3
LAST_RESORT = "pass"
# Two words look like one if they share this many first letters, and the shorter has at most so many more.
STEM, ENDING = 4, 1


def linking_clues(
    target: Sequence[str],
    avoid: Sequence[str],
    language: Language,
    *,
    clue_noise: float = 0,
    rng: Random | None = None,
) -> list[str]:
    """Clues for all of `target` that it knows, best first. The judge has not seen them yet.

    Where a word names a group of people, the neutral facts about it that also fit the other words come first,
    and then those that are for that word alone.
    """
    sense = sense_of(language)
    people = [word for word in target if sense.names_people(word)]
    target = [word for word in target if sense.knows(word) or word in people]
    clues = _ranked(sense.clues_for(target), target, avoid, language, clue_noise, rng)
    if not people:
        return [clue for clue, fair in zip(clues, sense.may_link(clues, target), strict=True) if fair.all()]
    for_all = [
        clue for clue, fair in zip(clues, fair_links(clues, target, language), strict=True) if fair.all()
    ]
    alone = _ranked(sense.clues_for(people[:1]), people[:1], avoid, language, clue_noise, rng)
    facts = (clue for clue, fair in zip(alone, sense.may_link(alone, people[:1]), strict=True) if fair.all())
    return list(dict.fromkeys([*for_all, *facts]))


def allowed(
    clues: Iterable[str], words: Sequence[str], judge: Judge, language: Language, taken: Iterable[str] = ()
) -> Iterator[str]:
    """Those of `clues` that are ok beside `words`, and are no near form of one or of an earlier clue."""
    sense, said = sense_of(language), {form for clue in taken for form in _forms(clue, language)}
    showing = list(map(language.spelling.letters, words))
    for clue in clues:
        forms, key = _forms(clue, language), language.spelling.letters(clue)
        if (
            said.isdisjoint(forms)
            and not any(_look_alike(key, other) for other in (*showing, *said))
            and sense.may_say(clue)
            and judge(clue, words, language).verdict == "ok"
            and casts_no_slur(clue, words, language)
        ):
            said |= forms
            yield clue


def first_allowed(
    ranked: Iterable[str], words: Sequence[str], judge: Judge, language: Language, taken: Iterable[str] = ()
) -> str:
    """The best allowed clue. With none that fits it says any word, for the game must go on."""
    sense = sense_of(language)
    # A word picked at random could be an insult. Cards such as A, E and O rule out nearly every word (F7).
    anything = () if any(map(sense.names_people, words)) else sense.plain_words()
    numbers = map(str, range(100, 1000))
    return next(allowed(chain(ranked, anything, numbers), words, judge, language, taken), LAST_RESORT)


def _ranked(
    clues: Sequence[str],
    target: Sequence[str],
    avoid: Sequence[str],
    language: Language,
    clue_noise: float,
    rng: Random | None,
) -> list[str]:
    if not clues:
        return []
    sense = sense_of(language)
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


def _forms(word: str, language: Language) -> set[str]:
    lemmas = () if language.lexicon is None else language.lexicon.lemmas(word)
    return {language.spelling.letters(word), *lemmas}


def _look_alike(first: str, second: str) -> bool:
    """The judge may allow these, but they feel like cheating.

    >>> _look_alike("ballerina", "ballet"), _look_alike("sparkle", "spark"), _look_alike("ballad", "ballet")
    (True, True, False)
    """
    shorter, longer = sorted((first, second), key=len)
    stem = len(commonprefix((first, second)))  # noqa: RUF071 (these are letters, not paths)
    return len(shorter) >= STEM and (shorter in longer or stem >= max(STEM, len(shorter) - ENDING))
