"""The clue judge (C7 to C9, F7, B3).

Refusing a fair clue is its worst mistake, so whatever it is unsure of is doubtful, never illegal.
It sees only words that the clue's writer sees.
"""

from collections.abc import Callable, Sequence

from wordmeadow.words.judge.clover import judge_clover
from wordmeadow.words.judge.field import judge_field
from wordmeadow.words.judge.ruling import Ruling, Verdict
from wordmeadow.words.languages import Language

__all__ = ["Ruling", "Verdict", "judge_clover", "judge_field", "judge_for", "warm_up"]


def judge_for(linked: int) -> Callable[[str, Sequence[str], Language], Ruling]:
    """Outside a game, two words are taken for a side in Clover, and any other number for Field cards."""
    return judge_clover if linked == 2 else judge_field


def warm_up(language: Language) -> None:
    """Load whatever the first ruling in `language` would wait for."""
    judge_clover("chien", ("dog", "morning"), language)
