"""Setting up (F20)."""

from collections.abc import Mapping, Sequence
from random import Random

from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import TEAMS, Team
from wordmeadow.rules.together.keys import CARDS, deal_keys
from wordmeadow.rules.together.search import Difficulty, Search
from wordmeadow.rules.together.state import Game

FEWEST_PLAYERS = 2


def deal(
    sides: Mapping[Team, Sequence[str]],
    words: Sequence[str],
    rng: Random,
    difficulty: Difficulty = "standard",
) -> Game:
    """Fresh words and fresh keys."""
    for side in TEAMS:
        require(sides[side], "together.needs_player", side=side)
    players = [seat for side in TEAMS for seat in sides[side]]
    require(len(set(players)) == len(players), "seated_twice")
    require(len(words) >= CARDS, "too_few_words", needed=CARDS, count=len(words))
    require(len(set(words)) == len(words), "keyword_twice")
    seated = {side: tuple(sides[side]) for side in TEAMS}
    return Game(tuple(rng.sample(words, CARDS)), seated, Search(deal_keys(rng), difficulty))
