"""Setting up (F1–F5, F19)."""

from collections.abc import Mapping, Sequence
from random import Random

from wordmeadow.rules.field import race
from wordmeadow.rules.field.key import STARTER_KEY, STARTER_WORDS, TEAMS, Size, Team, deal_key
from wordmeadow.rules.field.state import Game, Lineup
from wordmeadow.rules.refusal import require

FEWEST_PLAYERS = 4
MOST_ON_SMALL_FIELD = 8


def deal(teams: Mapping[Team, Lineup], words: Sequence[str], rng: Random, *, size: Size = 3) -> Game:
    """Fresh words and a fresh key."""
    require_teams(teams, size)
    needed = size * size
    require(len(words) >= needed, "too_few_words", needed=needed, count=len(words))
    require(len(set(words)) == len(words), "keyword_twice")
    return Game(tuple(rng.sample(words, needed)), dict(teams), race.start(deal_key(size, rng)))


def deal_starter(teams: Mapping[Team, Lineup]) -> Game:
    """The fixed board for learning (F5)."""
    require_teams(teams, 3)
    return Game(STARTER_WORDS, dict(teams), race.start(STARTER_KEY), starter=True)


def require_teams(teams: Mapping[Team, Lineup], size: Size) -> None:
    """A captain and at least one guesser each (F1); only the small field has an upper size (F19)."""
    for team in TEAMS:
        require(teams[team].guessers, "needs_guesser", team=team)
    players = [seat for lineup in teams.values() for seat in (lineup.captain, *lineup.guessers)]
    require(len(set(players)) == len(players), "seated_twice")
    require(size == 5 or len(players) <= MOST_ON_SMALL_FIELD, "small_field_full", count=len(players))
