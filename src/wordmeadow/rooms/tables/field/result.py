"""A finished game of Field, as the history stores it."""

from collections.abc import Callable, Iterator
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.history.entries import Cells, FinishedGame, Result
from wordmeadow.rules.field.key import Role, Size
from wordmeadow.rules.field.race import Ending, Number
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.field.view import FieldView, field_view
from wordmeadow.rules.teams import Team
from wordmeadow.rules.verdict import Verdict


class PastTeam(Struct, frozen=True):
    captain: str
    guessers: tuple[str, ...]


class PastClue(Struct, frozen=True):
    word: str
    number: Number
    verdict: Verdict
    meant: tuple[int, ...]
    by: str | None = None


class PastTurn(Struct, frozen=True):
    team: Team
    clue: PastClue | None
    struck: tuple[PastClue, ...]
    guesses: tuple[int, ...]
    ending: Ending | None


class PastRow(Struct, frozen=True):
    team: Team
    clue: str | None
    number: Number | None
    card: int | None
    result: Role | Literal["stopped", "struck", "unfinished"]
    rule: str
    captain: str | None = None
    guesser: str | None = None


class FieldResult(Result, frozen=True, kw_only=True, tag="field"):
    turn: int
    size: Size
    starter: bool
    words: tuple[str, ...]
    revealed: tuple[Role | None, ...]
    teams: dict[Team, PastTeam]
    needs: dict[Team, int]
    turns: tuple[PastTurn, ...]
    numbers: tuple[Number, ...]
    guesses_left: int | None
    record: tuple[PastRow, ...]
    winner: Team | None
    key: tuple[Role, ...]

    def view(self) -> FieldView:
        rest = {
            "phase": "over",
            "awaited": (),
            "may_stop": False,
            "may_challenge": False,
            "offers_to_end": (),
        }
        return msgspec.convert(msgspec.structs.asdict(self) | rest, FieldView, from_attributes=True)

    def summary(self, game: FinishedGame) -> Cells:
        if self.winner is None and self.turns[-1].ending == "stop_card":
            return {"outcome": "lost"}
        return {"outcome": f"team {self.winner} won" if self.winner else "unfinished"}

    def rows(self, name_of: Callable[[str | None], str | None]) -> Iterator[Cells]:
        """One for each row of the record (F15)."""
        for row in self.record:
            yield {
                "maker": name_of(row.captain or self.teams[row.team].captain),
                "team": row.team,
                "clue": row.clue,
                "number": row.number,
                "words": None if row.card is None else self.words[row.card],
                "result": row.result,
                "rule": row.rule,
                "guesser": name_of(row.guesser),
            }


def result_of(game: Game, credit: Callable[[str], str]) -> FieldResult:
    """Each clue and guess is credited to the person who made it (B6)."""

    def key(person: str | None) -> str | None:
        return person and credit(person)

    def signed(clue: PastClue) -> PastClue:
        return replace(clue, by=key(clue.by))

    result = msgspec.convert(field_view(game), FieldResult, from_attributes=True)
    return replace(
        result,
        turns=tuple(
            replace(turn, clue=turn.clue and signed(turn.clue), struck=tuple(map(signed, turn.struck)))
            for turn in result.turns
        ),
        record=tuple(
            replace(row, captain=key(row.captain), guesser=key(row.guesser)) for row in result.record
        ),
    )
