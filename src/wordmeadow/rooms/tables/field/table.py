"""A game of Field on a room's table, with any vote on a challenge."""

from collections.abc import Callable, Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from wordmeadow.rooms.tables.field.news import news
from wordmeadow.rooms.tables.field.result import FieldResult, result_of
from wordmeadow.rooms.tables.votes import VotingTable
from wordmeadow.rules.field import play
from wordmeadow.rules.field.script import Script
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import require


class FieldTable(VotingTable, frozen=True, kw_only=True, tag="field"):
    game: Game
    script: Script = ()
    """The captain's clues, on the daily field."""

    seen_refusal: ClassVar[str] = "seen_key"
    silent_refusal: ClassVar[str] = "captain_watches"

    def with_game(self, game: Game) -> Self:
        """A vote lasts only as long as its challenge."""
        return replace(self, game=game, vote=self.vote if game.phase == "challenge" else None)

    @property
    def turn(self) -> int:
        return self.game.turn

    @property
    def timed_turn(self) -> tuple[int, ...]:
        """The captain has the time for a clue, and then the team has it once for all of its guesses."""
        race = self.game.race
        return len(race.turns), race.turn.clue is not None

    @property
    def over(self) -> bool:
        return self.game.phase == "over"

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def awaited(self) -> tuple[str, ...]:
        return self.game.awaited

    def secret_of(self, seat: str) -> str | None:
        return "key" if seat in self.game.captains and not self.over else None

    @property
    def secrets_in_play(self) -> set[str]:
        return set() if self.over else {"key"}

    def is_silenced(self, seat: str) -> bool:
        return self.game.is_silenced(seat)

    def require_pointable(self, seat: str, card: int | None) -> None:
        play.require_active_guesser(self.game, seat)
        require(self.game.phase == "guessing", "wait_for_clue")
        require(card in (None, *range(len(self.game.words))), "no_such_card")

    def needs(self, seat: str) -> bool:
        """A team cannot do without its captain or its only guesser (F1)."""
        return any(seat == team.captain or (seat,) == team.guessers for team in self.game.teams.values())

    def without(self, seat: str) -> Self:
        return self.with_game(play.leave(self.game, seat))

    def foretell_leaving(self, seat: str, name_of: Callable[[str], str]) -> Reason | None:
        if not self.needs(seat):
            return None
        after = self.without(seat)
        if after.over:
            return Reason("leaving.ends")
        (promoted,) = set(after.game.captains) - set(self.game.captains)
        return Reason("leaving.promotes", {"name": name_of(promoted)})

    @property
    def cast(self) -> object:
        return self.game.teams

    @property
    def roles(self) -> object:
        return self.game.race.key

    def news(self, before: Self, name_of: Callable[[str | None], str]) -> Iterator[Reason]:
        return news(before.game, self.game, name_of)

    def ended_early(self) -> Self:
        return self.with_game(play.end_unfinished(self.game))

    @property
    def try_score(self) -> int | None:
        """The turns that it took to find every card."""
        race = self.game.race
        return (len(race.turns) if race.winner else 0) if self.over else None

    def result(self, credit: Callable[[str], str]) -> FieldResult:
        return result_of(self.game, credit)
