"""A game of Field together on a room's table."""

from collections.abc import Callable, Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from wordmeadow.rooms.history.records import Score
from wordmeadow.rooms.table import Table
from wordmeadow.rooms.tables.together.news import news
from wordmeadow.rooms.tables.together.result import TogetherResult, result_of
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import Team
from wordmeadow.rules.together import play, search
from wordmeadow.rules.together.keys import CARDS
from wordmeadow.rules.together.state import Game


class TogetherTable(Table, frozen=True, kw_only=True, tag="together"):
    game: Game

    seen_refusal: ClassVar[str] = "together.seen_other_key"
    silent_refusal: ClassVar[str] = "together.giver_watches"

    @property
    def turn(self) -> int:
        return self.game.turn

    @property
    def timed_turn(self) -> tuple[int, ...]:
        """One side has the time for a clue, and then the other has it once for all of its guesses."""
        return len(self.game.search.turns), self.game.phase == "guessing"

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
        side = self.game.side_of(seat)
        return _secret(side) if side and not self.over else None

    def has_seen(self, device: str | None, side: Team) -> bool:
        return device in self.seen.get(_secret(side), ())

    def is_silenced(self, seat: str) -> bool:
        return self.game.is_silenced(seat)

    def require_pointable(self, seat: str, card: int | None) -> None:
        search.require_guesser(self.game.search, play.side_of(self.game, seat))
        require(card in (None, *range(CARDS)), "no_such_card")

    def needs(self, seat: str) -> bool:
        """A side cannot do without its only player (F20)."""
        return (seat,) in self.game.sides.values()

    def without(self, seat: str) -> Self:
        return replace(self, game=play.leave(self.game, seat))

    def foretell_leaving(self, seat: str, name_of: Callable[[str], str]) -> Reason | None:
        return Reason("leaving.ends") if self.needs(seat) else None

    @property
    def cast(self) -> object:
        return self.game.sides

    def news(self, before: Self, name_of: Callable[[str | None], str]) -> Iterator[Reason]:
        return news(before.game, self.game, name_of)

    def ended_early(self) -> Self:
        return replace(self, game=play.end_unfinished(self.game))

    def score(self) -> Score | None:
        """Records are kept for each difficulty, and games with computers apart."""
        played = self.game.search
        if played.score is None:
            return None
        return Score(played.score, {"difficulty": played.difficulty, "computers": self.had_computer})

    def result(self, credit: Callable[[str], str]) -> TogetherResult:
        return result_of(self.game, credit)


def _secret(side: Team) -> str:
    return f"key {side}"
