"""The record of guesses (F15)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from wordmeadow.rules.field.key import Role, Team
from wordmeadow.rules.field.race import Number, Race, Turn


@dataclass(frozen=True, slots=True)
class Row:
    team: Team
    clue: str | None
    number: Number | None
    card: int | None
    result: Role | Literal["stopped", "struck", "unfinished"]
    rule: Literal["F8", "F9", "F12", "F13", "F14"]
    """The rule that decided what followed (B4)."""


def record(race: Race) -> tuple[Row, ...]:
    """A row for each guess, and for each struck clue, stop by choice and early end."""
    return tuple(row for turn in race.turns for row in _rows(race, turn))


def _rows(race: Race, turn: Turn) -> Iterator[Row]:
    for struck in turn.struck:
        yield Row(turn.team, struck.word, struck.number, None, "struck", "F12")
    word, number = (turn.clue.word, turn.clue.number) if turn.clue else (None, None)
    for card in turn.guesses:
        winning = turn.ending == "won" and card == turn.guesses[-1]
        yield Row(turn.team, word, number, card, race.key.roles[card], "F13" if winning else "F9")
    if turn.ending == "stopped":
        yield Row(turn.team, word, number, None, "stopped", "F8")
    if turn.ending == "unfinished":
        yield Row(turn.team, word, number, None, "unfinished", "F14")
