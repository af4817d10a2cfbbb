"""What the guessers of Field and of Field together share: a guess, or the reason for making none."""

from collections.abc import Sequence

from wordmeadow.rules.field.race import Number, StopReason
from wordmeadow.words.sense import LOOSE_FIT, WordSense

Guess = int | StopReason
"""A card to reveal, or why it stops."""


def why_stop(clue: str, number: Number, found: int, hidden: Sequence[str], sense: WordSense) -> StopReason:
    """It is worked out from what the whole table sees, so that it cannot give a key away."""
    if isinstance(number, int) and 0 < number <= found:
        return "found_all"
    if not sense.knows(clue):
        return "unknown_clue"
    return "too_risky" if sense.fit([clue], hidden).max(initial=0) >= LOOSE_FIT else "no_link"
