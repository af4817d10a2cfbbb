"""Clues for any words, outside a game."""

from collections.abc import Iterator, Sequence

from wordmeadow.bots.clues import allowed, linking_clues
from wordmeadow.words.judge import judge_for
from wordmeadow.words.languages import Language


def suggestions(target: Sequence[str], avoid: Sequence[str], language: Language) -> Iterator[str]:
    """Clues for `target` that the judge allows, best first."""
    return allowed(
        linking_clues(target, avoid, language), [*target, *avoid], judge_for(len(target)), language
    )
