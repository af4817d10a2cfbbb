"""The record of guesses (F15)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from wordmeadow.rules.field.key import Role
from wordmeadow.rules.field.race import Number, Race, Turn
from wordmeadow.rules.teams import Team


@dataclass(frozen=True, slots=True)
class RecordRow:
    team: Team
    clue: str | None
    number: Number | None
    card: int | None
    result: Role | Literal["stopped", "struck", "unfinished"]
    rule: Literal["F8", "F9", "F12", "F13", "F14"]
    """The rule that decided what followed (B4)."""
    captain: str | None = None
    """The person who gave the clue (B6)."""
    guesser: str | None = None
    """The person who made the guess, or who stopped."""


def record(race: Race) -> tuple[RecordRow, ...]:
    """A row for each guess, and for each struck clue, stop by choice and early end."""
    return tuple(row for turn in race.turns for row in _rows(race, turn))


def _rows(race: Race, turn: Turn) -> Iterator[RecordRow]:
    for struck in turn.struck:
        yield RecordRow(turn.team, struck.word, struck.number, None, "struck", "F12", struck.by)
    word, number, captain = (turn.clue.word, turn.clue.number, turn.clue.by) if turn.clue else (None,) * 3
    for card, guesser in zip_longest(turn.guesses, turn.guessed_by):
        winning = turn.ending == "won" and card == turn.guesses[-1]
        role = race.key.roles[card]
        yield RecordRow(turn.team, word, number, card, role, "F13" if winning else "F9", captain, guesser)
    if turn.ending == "stopped":
        yield RecordRow(turn.team, word, number, None, "stopped", "F8", captain, turn.stopped_by)
    if turn.ending == "unfinished":
        yield RecordRow(turn.team, word, number, None, "unfinished", "F14", captain)
