"""Setting up (F1–F5, F19)."""

from collections.abc import Mapping, Sequence
from random import Random

from wordmeadow.rules.field import race
from wordmeadow.rules.field.key import STARTER_KEY, STARTER_WORDS, Key, Size, deal_key
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.field.variants import BY_SIZE, STARTER, Variant
from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import TEAMS, Lineup, Team

FEWEST_PLAYERS = 4


def deal(teams: Mapping[Team, Lineup], words: Sequence[str], rng: Random, *, size: Size = 3) -> Game:
    """Fresh words and a fresh key."""
    require_teams(teams, BY_SIZE[size])
    needed = BY_SIZE[size].cards
    require(len(words) >= needed, "too_few_words", needed=needed, count=len(words))
    require(len(set(words)) == len(words), "keyword_twice")
    return Game(tuple(rng.sample(words, needed)), dict(teams), race.start(deal_key(size, rng)))


def deal_starter(teams: Mapping[Team, Lineup], words: Sequence[str] = STARTER_WORDS) -> Game:
    """The fixed board for learning (F5), whose `words` may be those of another language."""
    require_teams(teams, STARTER)
    return Game(tuple(words), dict(teams), race.start(STARTER_KEY), starter=True)


def pose(words: Sequence[str], key: Key, *, captain: str, guesser: str) -> Game:
    """The daily field. The other team has no guessers, no cards and no turns."""
    return Game(tuple(words), {"A": Lineup(captain, (guesser,)), "B": Lineup(captain, ())}, race.start(key))


def require_teams(teams: Mapping[Team, Lineup], variant: Variant) -> None:
    """A captain and at least one guesser each (F1); only the small field has an upper size (F19)."""
    for team in TEAMS:
        require(teams[team].guessers, "needs_guesser", team=team)
    players = [seat for lineup in teams.values() for seat in lineup.players]
    require(len(set(players)) == len(players), "seated_twice")
    require(len(players) <= (variant.most_players or len(players)), "small_field_full", count=len(players))
