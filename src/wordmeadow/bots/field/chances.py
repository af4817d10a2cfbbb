"""What a position in Field is worth: the chance of winning a race between two ordinary teams."""

from functools import cache

# How often an ordinary turn finds no card, one, two and three.
_FINDS = (0.15, 0.40, 0.35, 0.10)

# Worse than a lost race: a partner who is led to the stop card has no fun, however far behind the team was.
STOP_CARD = -1.0


@cache
def chance_to_move(own: int, opposing: int) -> float:
    """The chance that the team to move wins, when it needs `own` cards and the other needs `opposing`.

    >>> chance_to_move(1, 3) > chance_to_move(3, 3) > 0.5 > chance_to_move(3, 1)
    True
    """
    blank = _FINDS[0]
    # After two blank turns the race is where it was; solving for that gives the divisor.
    return (_by_finding(own, opposing) + blank * (1 - _by_finding(opposing, own) - blank)) / (1 - blank**2)


def chance_after_turn(own: int, opposing: int) -> float:
    """The chance that a team wins if its turn ends with the teams needing these many cards."""
    if own <= 0:
        return 1.0
    return 0.0 if opposing <= 0 else 1 - chance_to_move(opposing, own)


def _by_finding(own: int, opposing: int) -> float:
    return sum(
        often * chance_after_turn(own - found, opposing) for found, often in enumerate(_FINDS) if found
    )
