"""A game of Clover on a room's table, with its draft and any vote on a remake."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from wordmeadow.rooms.history.records import Score, Terms
from wordmeadow.rooms.tables.clover.draft import Draft, fresh_draft
from wordmeadow.rooms.tables.clover.result import CloverResult, result_of
from wordmeadow.rooms.tables.votes import VotingTable
from wordmeadow.rules.clover import play, scoresheet
from wordmeadow.rules.clover.state import Game
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import require


class CloverTable(VotingTable, frozen=True, kw_only=True, tag="clover"):
    game: Game
    draft: Draft | None = None

    seen_refusal: ClassVar[str] = "seen_layout"
    silent_refusal: ClassVar[str] = "maker_watches"
    has_result_when_ended: ClassVar[bool] = False

    def with_game(self, game: Game) -> Self:
        """A new turn has a fresh draft, and a vote lasts only while its puzzle is on the table."""
        draft = self.draft if game.turn == self.game.turn else fresh_draft(game)
        same_puzzle = self.vote and game.phase != "over" and game.puzzle.number == self.game.puzzle.number
        return replace(self, game=game, draft=draft, vote=self.vote if same_puzzle else None)

    @property
    def turn(self) -> int:
        return self.game.turn

    @property
    def over(self) -> bool:
        return self.game.sheet.over

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def awaited(self) -> tuple[str, ...]:
        return self.game.awaited

    def secret_of(self, seat: str) -> str | None:
        puzzle = self.game.secret_of(seat)
        return f"layout {puzzle.number}" if puzzle else None

    @property
    def secrets_in_play(self) -> set[str]:
        secret = self.secret_of(self.game.puzzle.maker) if self.game.phase == "solving" else None
        return {secret} if secret else set()

    def is_silenced(self, seat: str) -> bool:
        return self.game.is_silenced(seat)

    def clues_begun(self, seat: str, note: Sequence[str]) -> int | None:
        writing = self.game.phase == "writing" and seat in self.awaited
        return sum(bool(clue.strip()) for clue in note[:4]) if writing else None

    def require_pointable(self, seat: str, card: int | None) -> None:
        play.require_solver(self.game, seat)
        require(card in (None, *range(len(self.game.puzzle.cards))), "no_such_card")

    def without(self, seat: str) -> Self:
        return self.with_game(play.leave(self.game, seat))

    def foretell_leaving(self, seat: str, name_of: Callable[[str], str]) -> Reason | None:
        game = self.game
        others = set(game.players) - {seat}
        stranded = play.stranded_puzzles(game, others)
        if len(game.puzzles) - len(stranded) <= game.sheet.presented:
            return Reason("leaving.ends")
        if any(puzzle.maker != seat for puzzle in stranded):
            return Reason("leaving.ends_soon")
        if stranded:
            return Reason("leaving.puzzle_dropped")
        return Reason("leaving.puzzle_stays") if game.secret_of(seat) else None

    def without_opinions_of(self, seat: str) -> Self:
        draft = self.draft and replace(self.draft, agreed=tuple(s for s in self.draft.agreed if s != seat))
        return replace(super().without_opinions_of(seat), draft=draft)

    def apart_from_draft(self) -> Self:
        return replace(self, draft=None)

    @property
    def cast(self) -> object:
        return self.game.sheet.seats, self.game.left

    def ended_early(self) -> Self:
        return self.with_game(play.end_early(self.game))

    @property
    def abandoned(self) -> bool:
        return self.game.cut_short

    def score(self) -> Score | None:
        """Only a whole game with points, which everyone played to the end, counts."""
        game = self.game
        if game.cut_short or game.left or (total := scoresheet.total(game.sheet)) is None:
            return None
        terms: Terms = {"players": len(game.players), "decoys": game.decoys, "computers": self.had_computer}
        if game.sheet.big_table:
            terms["makers"] = len(game.puzzles)
        if game.short_list:
            terms["short_list"] = True
        return Score(total, terms)

    @property
    def try_score(self) -> int | None:
        """Its points, from the reveal on."""
        decided = self.over or self.game.sheet.lines[0].revealed
        return scoresheet.total(self.game.sheet) if decided else None

    def result(self, credit: Callable[[str], str]) -> CloverResult:
        return result_of(self.game, credit)
