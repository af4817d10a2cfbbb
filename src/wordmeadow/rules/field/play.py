"""Who may make each move of Field. Each returns a new game, or raises a `Refusal`."""

from dataclasses import replace

from wordmeadow.rules.field import race
from wordmeadow.rules.field.deal import require_teams
from wordmeadow.rules.field.race import Clue, Race
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.rules.teams import TEAMS, Lineup, Team, other


def require_active_captain(game: Game, seat: str) -> None:
    require(seat == game.active.captain, "not_active_captain")


def require_active_guesser(game: Game, seat: str) -> None:
    """Any guesser acts for the team (F8); a captain never does (F10)."""
    require(seat not in game.captains, "captain_watches")
    require(seat in game.active.guessers, "not_your_turn")


def give_clue(game: Game, seat: str, clue: Clue) -> Game:
    require_active_captain(game, seat)
    return _moved(game, race.give_clue(game.race, clue))


def reveal(game: Game, seat: str, card: int, by: str | None = None) -> Game:
    require_active_guesser(game, seat)
    return _moved(game, race.reveal(game.race, card, by))


def stop(game: Game, seat: str, by: str | None = None) -> Game:
    require_active_guesser(game, seat)
    return _moved(game, race.stop(game.race, by))


def challenge(game: Game, seat: str) -> Game:
    require(seat == game.teams[other(game.race.turn.team)].captain, "not_other_captain")
    return _moved(game, race.challenge(game.race))


def settle_challenge(game: Game, *, upheld: bool) -> Game:
    return _moved(game, race.settle_challenge(game.race, upheld=upheld))


def offer_to_end(game: Game, seat: str, *, offered: bool = True) -> Game:
    """Ending early takes both captains (F14). An offer stands until it is taken back."""
    require(game.phase != "over", "game_over")
    require(seat in game.captains, "not_captain")
    own = game.team_of(seat)
    offers = tuple(team for team in TEAMS if (offered if team == own else team in game.offers_to_end))
    return end_unfinished(game) if offers == TEAMS else replace(game, offers_to_end=offers)


def end_unfinished(game: Game) -> Game:
    return _moved(replace(game, offers_to_end=()), race.end_unfinished(game.race))


def join(game: Game, seat: str, team: Team) -> Game:
    """A latecomer becomes a guesser."""
    require(game.phase != "over", "game_over")
    lineup = game.teams[team]
    return _with_lineup(game, team, replace(lineup, guessers=(*lineup.guessers, seat)))


def leave(game: Game, seat: str) -> Game:
    """Go on without a player. If it is the captain, a guesser gives up guessing to take the key."""
    team = game.team_of(seat)
    if team is None:
        raise Refusal("not_playing")
    captain, *guessers = (player for player in game.teams[team].players if player != seat)
    return _with_lineup(game, team, Lineup(captain, tuple(guessers))) if guessers else end_unfinished(game)


def _with_lineup(game: Game, team: Team, lineup: Lineup) -> Game:
    teams = {**game.teams, team: lineup}
    require_teams(teams, game.race.key.variant)
    return replace(game, teams=teams)


def _moved(game: Game, to: Race) -> Game:
    return replace(game, race=to, turn=game.turn + 1)
