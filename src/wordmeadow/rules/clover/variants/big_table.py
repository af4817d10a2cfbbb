"""The big table (C26): everyone solves, and only some make a puzzle."""

from collections.abc import Iterable

PLAYERS = range(7, 13)
MAKERS = range(1, max(PLAYERS) + 1)
USUAL_MAKERS = 6


def count_makers(players: int, chosen: int = USUAL_MAKERS) -> int:
    """The group's choice counts only at a big table.

    >>> count_makers(9), count_makers(9, chosen=12), count_makers(5, chosen=3)
    (6, 9, 5)
    """
    return min(chosen, players) if players in PLAYERS else players


def pick_makers(queue: Iterable[str], chosen: int = USUAL_MAKERS, first: str | None = None) -> list[str]:
    """The head of a `queue` of all the players. Someone who was chosen to present first (C5) goes ahead.

    >>> pick_makers("ABCDEFG", 3, first="F")
    ['F', 'A', 'B']
    """
    waiting = sorted(queue, key=lambda player: player != first)
    return waiting[: count_makers(len(waiting), chosen)]
