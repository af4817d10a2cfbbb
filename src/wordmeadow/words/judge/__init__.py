"""The clue judge (C7 to C9, F7, B3)."""

from collections.abc import Sequence

from wordmeadow.words.judge.ruling import OK, Ruling, Verdict, doubtful, illegal
from wordmeadow.words.spelling import fold, letters

__all__ = ["Ruling", "Verdict", "judge_clover", "judge_field"]


def judge_clover(clue: str, words: Sequence[str], *, language: str = "en") -> Ruling:
    """Judge a clue for the first two `words`; the other six outer ones and the eight inner may follow."""
    for place, word in enumerate(words):
        if letters(word) == letters(clue):
            return illegal("keyword", word=word) if place < 8 else doubtful("inner", word=word)
    return _one_word(clue)


def judge_field(clue: str, visible: Sequence[str], *, language: str = "en", size: int = 3) -> Ruling:
    """Judge a captain's clue beside the cards that are still `visible`."""
    for word in visible:
        if letters(word) and letters(word) in letters(clue):
            return illegal("contains", word=word)
    return _one_word(clue)


def _one_word(clue: str) -> Ruling:
    if not letters(clue):
        return illegal("empty")
    return illegal("phrase") if " " in fold(clue) else OK
