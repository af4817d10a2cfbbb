"""The key, which says whose card is whose (F2, F4, F5, F19). Cards count from 0, by rows."""

from dataclasses import dataclass
from random import Random
from typing import Literal

Team = Literal["A", "B"]
Role = Literal["A", "B", "neutral", "stop"]
Size = Literal[3, 5]

TEAMS: tuple[Team, Team] = ("A", "B")

# Cards of the team that begins, of the other team, and of nobody. One more is the stop card.
_SHARES: dict[Size, tuple[int, int, int]] = {3: (3, 3, 2), 5: (9, 8, 7)}


@dataclass(frozen=True, slots=True)
class Key:
    roles: tuple[Role, ...]
    begins: Team = "A"

    @property
    def size(self) -> Size:
        return 3 if len(self.roles) == 9 else 5


STARTER_WORDS = ("river", "moon", "chair", "lemon", "clock", "bridge", "forest", "candle", "snow")
STARTER_KEY = Key(("A", "B", "neutral", "A", "B", "stop", "A", "B", "neutral"))


def other(team: Team) -> Team:
    return "B" if team == "A" else "A"


def deal_key(size: Size, rng: Random) -> Key:
    """A fresh key. Team A begins on the small field (F4); on the large one, lots are drawn (F19)."""
    begins: Team = "A" if size == 3 else rng.choice(TEAMS)
    own, opposing, neutral = _SHARES[size]
    kinds: list[Role] = [begins, other(begins), "neutral", "stop"]
    return Key(tuple(rng.sample(kinds, size * size, counts=[own, opposing, neutral, 1])), begins)


def is_fair(key: Key) -> bool:
    """Whether `deal_key` could have dealt it."""
    counts = tuple(key.roles.count(role) for role in (key.begins, other(key.begins), "neutral", "stop"))
    return counts == (*_SHARES[key.size], 1) and (key.size == 5 or key.begins == "A")
