"""The record of guesses (F15)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from wordmeadow.rules.field.race import Number
from wordmeadow.rules.teams import Team, other
from wordmeadow.rules.together.keys import Role
from wordmeadow.rules.together.search import Search


@dataclass(frozen=True, slots=True)
class TogetherRow:
    turn: int | None
    """An index into the turns. None for a guess after the last (F23), and for an early end."""
    side: Team | None
    """The side that guessed or stopped."""
    clue: str | None
    number: Number | None
    card: int | None
    result: Role | Literal["stopped", "unfinished"]
    rule: Literal["F14", "F21", "F22", "F23"]
    """The rule that decided what followed (B4)."""
    giver: str | None = None
    """The person who gave the clue (B6)."""
    guesser: str | None = None
    """The person who made the guess, or who stopped."""


def record(search: Search) -> tuple[TogetherRow, ...]:
    """A row for each guess, each stop by choice, and an early end."""
    return tuple(_rows(search))


def _rows(search: Search) -> Iterator[TogetherRow]:
    winning = search.guesses[-1] if search.outcome == "won" else None
    for at, turn in enumerate(search.turns):
        heading, giver = (at, other(turn.giver), turn.clue.word, turn.clue.number), turn.clue.by
        for guess in turn.guesses:
            role = search.role_of(guess)
            yield TogetherRow(
                *heading, guess.card, role, "F22" if guess == winning else "F21", giver, guess.by
            )
        if turn.stopped:
            yield TogetherRow(*heading, None, "stopped", "F21", giver, turn.stopped_by)
    for guess in search.last_guesses:
        yield TogetherRow(
            None, guess.side, None, None, guess.card, search.role_of(guess), "F23", None, guess.by
        )
    if search.unfinished:
        yield TogetherRow(None, None, None, None, None, "unfinished", "F14")
