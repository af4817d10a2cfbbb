"""The moves of Field, in words, for a slow room's log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.record import record
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.reason import Reason

NameOf = Callable[[str | None], str]


class Guess(Protocol):
    """A row of a record."""

    @property
    def card(self) -> int | None: ...
    @property
    def result(self) -> str: ...
    @property
    def guesser(self) -> str | None: ...


def news(before: Game, game: Game, name_of: NameOf) -> Iterator[Reason]:
    if (clue := game.race.turn.clue) and before.race.turn.clue is None:
        yield clue_news(clue, name_of)
    yield from guess_news(record(game.race)[len(record(before.race)) :], game.words, name_of)


def guess_news(rows: Iterable[Guess], words: Sequence[str], name_of: NameOf) -> Iterator[Reason]:
    for row in rows:
        if row.card is not None:
            yield Reason(
                f"news.guessed_{row.result}", {"name": name_of(row.guesser), "word": words[row.card]}
            )
        elif row.result == "stopped":
            yield Reason("news.stopped", {"name": name_of(row.guesser)})


def clue_news(clue: Clue, name_of: NameOf) -> Reason:
    details: dict[str, str | int] = {"name": name_of(clue.by), "clue": clue.word, "number": clue.number}
    return Reason("news.clue_unlimited" if clue.number == "unlimited" else "news.clue", details)
