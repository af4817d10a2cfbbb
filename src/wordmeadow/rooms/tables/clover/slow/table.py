"""A game of slow Clover on a room's table."""

from collections.abc import Callable, Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from wordmeadow.rooms.history.records import Score, Terms
from wordmeadow.rooms.table import Table
from wordmeadow.rooms.tables.clover.slow.result import SlowResult, result_of
from wordmeadow.rules.clover.slow import play
from wordmeadow.rules.clover.slow.state import SlowGame
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import Refusal


class SlowTable(Table, frozen=True, kw_only=True, tag="slow"):
    game: SlowGame

    seen_refusal: ClassVar[str] = "seen_layout"
    silent_refusal: ClassVar[str] = "knows_secret"

    @property
    def turn(self) -> int:
        return int(self.over)

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def awaited(self) -> tuple[str, ...]:
        return self.game.awaited

    def secret_of(self, seat: str) -> str | None:
        """A layout stays secret to the end, since someone may yet join and try it."""
        own = self.game.puzzle_of(seat)
        return f"layout {own.number}" if own and not self.over else None

    @property
    def secrets_in_play(self) -> set[str]:
        return set() if self.over else {f"layout {puzzle.number}" for puzzle in self.game.puzzles}

    def is_silenced(self, seat: str) -> bool:
        return False

    def require_pointable(self, seat: str, card: int | None) -> None:
        raise Refusal("other_game")

    def without(self, seat: str) -> Self:
        return replace(self, game=play.leave(self.game, seat))

    def foretell_leaving(self, seat: str, name_of: Callable[[str], str]) -> Reason | None:
        if self.without(seat).over:
            return Reason("leaving.ends")
        own = self.game.puzzle_of(seat)
        return Reason("leaving.puzzle_stays" if own.finished else "leaving.puzzle_dropped") if own else None

    @property
    def sender(self) -> str | None:
        return self.game.puzzles[0].maker if self.game.sent and not self.over else None

    def news(self, before: Self, name_of: Callable[[str | None], str]) -> Iterator[Reason]:
        for old, puzzle in zip(before.game.puzzles, self.game.puzzles, strict=False):
            if puzzle.finished and not old.finished:
                yield Reason("news.written", {"name": name_of(puzzle.maker)})
        for solve in self.game.solves:
            if solve.revealed and solve not in before.game.solves:
                maker = self.game.puzzles[solve.puzzle].maker
                yield Reason("news.solved", {"name": name_of(solve.by), "maker": name_of(maker)})

    def ended_early(self) -> Self:
        return replace(self, game=play.close(self.game))

    def score(self) -> Score | None:
        """Only a game in which everyone solved every puzzle counts."""
        game = self.game
        if game.closed or game.sent or game.left or game.total is None:
            return None
        terms: Terms = {"players": len(game.players), "decoys": game.decoys, "computers": self.had_computer}
        return Score(game.total, terms | {"short_list": True} if game.short_list else terms)

    def result(self, credit: Callable[[str], str]) -> SlowResult:
        return result_of(self.game, credit)
