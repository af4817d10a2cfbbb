"""Clues for any words, outside a game."""

from collections.abc import Iterator, Sequence

from wordmeadow.bots.clues import Judge, allowed, linking_clues
from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import Language


def suggestions(target: Sequence[str], avoid: Sequence[str], language: Language) -> Iterator[str]:
    """Clues for `target`, best first, judged as in Clover for a pair and as in Field otherwise."""
    judge: Judge = judge_clover if len(target) == 2 else judge_field
    return allowed(linking_clues(target, avoid, language), [*target, *avoid], judge, language)
