"""A finished game of Field together, as the history stores it."""

from collections.abc import Callable, Iterator
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from wordmeadow.rooms.history.entries import Cells, FinishedGame, Result
from wordmeadow.rooms.tables.field.result import PastClue
from wordmeadow.rules.field.race import Number
from wordmeadow.rules.teams import Team
from wordmeadow.rules.together.keys import Keys, Role
from wordmeadow.rules.together.search import Difficulty, Outcome
from wordmeadow.rules.together.state import Game
from wordmeadow.rules.together.view import TogetherView, together_view


class PastTurn(Struct, frozen=True):
    giver: Team
    clue: PastClue
    guesses: tuple[int, ...]


class PastRow(Struct, frozen=True):
    turn: int | None
    side: Team | None
    clue: str | None
    number: Number | None
    card: int | None
    result: Role | Literal["stopped", "unfinished"]
    rule: str
    giver: str | None
    guesser: str | None


class TogetherResult(Result, frozen=True, kw_only=True, tag="together"):
    turn: int
    difficulty: Difficulty
    words: tuple[str, ...]
    guessed: dict[Team, tuple[Role | None, ...]]
    sides: dict[Team, tuple[str, ...]]
    to_find: int
    cleared: tuple[Team, ...]
    turns: tuple[PastTurn, ...]
    turns_allowed: int
    turns_left: int
    numbers: tuple[Number, ...]
    record: tuple[PastRow, ...]
    outcome: Outcome
    score: int | None
    keys: Keys

    def view(self) -> TogetherView:
        rest = {"phase": "over", "to_move": (), "awaited": (), "may_stop": False, "offers_to_end": ()}
        return msgspec.convert(asdict(self) | rest, TogetherView, from_attributes=True)

    def summary(self, game: FinishedGame) -> Cells:
        return {"outcome": f"{self.outcome} ({self.difficulty})", "total": self.score}

    def rows(self, name_of: Callable[[str | None], str | None]) -> Iterator[Cells]:
        """One for each row of the record. Its team is the side that guessed."""
        for row in self.record:
            yield {
                "maker": name_of(row.giver),
                "team": row.side,
                "clue": row.clue,
                "number": row.number,
                "words": None if row.card is None else self.words[row.card],
                "result": row.result,
                "rule": row.rule,
                "guesser": name_of(row.guesser),
            }


def result_of(game: Game, credit: Callable[[str], str]) -> TogetherResult:
    """Each clue and guess is credited to the person who made it (B6)."""

    def key(person: str | None) -> str | None:
        return person and credit(person)

    result = msgspec.convert(together_view(game), TogetherResult, from_attributes=True)
    return replace(
        result,
        turns=tuple(replace(turn, clue=replace(turn.clue, by=key(turn.clue.by))) for turn in result.turns),
        record=tuple(replace(row, giver=key(row.giver), guesser=key(row.guesser)) for row in result.record),
    )
