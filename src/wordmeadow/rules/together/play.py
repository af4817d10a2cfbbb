"""Who may make each move of Field together. Each returns a new game, or raises a `Refusal`."""

from dataclasses import replace

from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.rules.teams import TEAMS, Team
from wordmeadow.rules.together import search
from wordmeadow.rules.together.search import Guess, Search
from wordmeadow.rules.together.state import Game


def side_of(game: Game, seat: str) -> Team:
    if side := game.side_of(seat):
        return side
    raise Refusal("not_playing")


def let_begin(game: Game, seat: str) -> Game:
    return _moved(game, search.let_begin(game.search, side_of(game, seat)))


def give_clue(game: Game, seat: str, clue: Clue) -> Game:
    return _moved(game, search.give_clue(game.search, side_of(game, seat), clue))


def reveal(game: Game, seat: str, card: int, by: str | None = None) -> Game:
    return _moved(game, search.reveal(game.search, Guess(card, side_of(game, seat), by)))


def stop(game: Game, seat: str, by: str | None = None) -> Game:
    return _moved(game, search.stop(game.search, side_of(game, seat), by))


def offer_to_end(game: Game, seat: str, *, offered: bool = True) -> Game:
    """Ending early takes both sides (F14). An offer stands until it is taken back."""
    require(game.phase != "over", "game_over")
    own = side_of(game, seat)
    offers = tuple(side for side in TEAMS if (offered if side == own else side in game.offers_to_end))
    return end_unfinished(game) if offers == TEAMS else replace(game, offers_to_end=offers)


def end_unfinished(game: Game) -> Game:
    return _moved(game, search.end_unfinished(game.search))


def join(game: Game, seat: str, side: Team) -> Game:
    """A latecomer shares a side's key."""
    require(game.phase != "over", "game_over")
    require(seat not in game.players, "already_playing")
    return replace(game, sides={**game.sides, side: (*game.sides[side], seat)})


def leave(game: Game, seat: str) -> Game:
    """Go on without a player. Nobody can cross over to an empty side, having seen their own key."""
    side = side_of(game, seat)
    staying = tuple(player for player in game.sides[side] if player != seat)
    return replace(game, sides={**game.sides, side: staying}) if staying else end_unfinished(game)


def _moved(game: Game, to: Search) -> Game:
    offers = () if to.outcome else game.offers_to_end
    return replace(game, search=to, offers_to_end=offers, turn=game.turn + 1)
