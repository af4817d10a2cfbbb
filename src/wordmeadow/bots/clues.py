"""Choosing a clue that links some words and keeps clear of others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from random import Random

import numpy as np

from wordmeadow.bots.strength import blurred
from wordmeadow.words import sense
from wordmeadow.words.judge import Ruling, judge_clover, judge_field
from wordmeadow.words.lexicon import lexicon
from wordmeadow.words.spelling import letters

Judge = Callable[[str, Sequence[str]], Ruling]

# What counts besides the mean aptness: the weakest link, a familiar word, and not being drawn to a wrong one.
WEAKEST = 1.0
FAMILIAR = 0.6
DISTINCT = 0.3
LAST_RESORT = "pass"


def linking_clues(
    target: Sequence[str], avoid: Sequence[str], *, whim: float = 0, rng: Random | None = None
) -> list[str]:
    """Clues for all of `target` that it knows, best first. The judge has not seen them yet."""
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
        merit = blurred(merit, whim, rng)
    return [clues[place] for place in np.argsort(-merit, kind="stable")]


def suggestions(target: Sequence[str], avoid: Sequence[str]) -> Iterator[str]:
    """Clues for `target`, best first, judged as in Clover for a pair and as in Field otherwise."""
    judge = judge_clover if len(target) == 2 else judge_field
    return allowed(linking_clues(target, avoid), [*target, *avoid], judge)


def allowed(
    clues: Iterable[str], words: Sequence[str], judge: Judge, taken: Iterable[str] = ()
) -> Iterator[str]:
    """Those of `clues` that are ok beside `words`, leaving out any form of a `taken` or an earlier clue."""
    said = set[str]().union(*map(_forms, taken))
    for clue in clues:
        if said.isdisjoint(_forms(clue)) and sense.may_say(clue) and judge(clue, words).verdict == "ok":
            said |= _forms(clue)
            yield clue


def first_allowed(
    ranked: Iterable[str], words: Sequence[str], judge: Judge, taken: Iterable[str] = ()
) -> str:
    """The best allowed clue. With none that fits it says any word, for the game must go on."""
    # Cards such as A, E and O rule out nearly every word in Field (F7), but leave the numbers.
    numbers = map(str, range(100, 1000))
    return next(allowed(chain(ranked, sense.plain_words(), numbers), words, judge, taken), LAST_RESORT)


def _forms(word: str) -> set[str]:
    return {letters(word), *lexicon().lemmas(word)}
