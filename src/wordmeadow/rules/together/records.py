"""A group's wins, and its quickest, at each difficulty."""

from dataclasses import dataclass, replace

from wordmeadow.rules.records import Comparison, compare
from wordmeadow.rules.together.search import TURNS, Difficulty, Search


@dataclass(frozen=True, slots=True)
class TogetherRecord:
    """Games of one kind: the same difficulty, and the same use of computers."""

    difficulty: Difficulty
    computers: bool
    games: int = 0
    wins: int = 0
    fewest_turns: int | None = None
    """Of any win. The last chance (F23) counts as one turn more."""


def enter(
    records: tuple[TogetherRecord, ...], search: Search, *, computers: bool
) -> tuple[tuple[TogetherRecord, ...], Comparison | None]:
    """The records with one more game in them, and how it compares if it was won. An early end is left out."""
    if search.outcome not in ("won", "lost"):
        return records, None
    by_kind = {(record.difficulty, record.computers): record for record in records}
    kind = search.difficulty, computers
    held, comparison = by_kind.get(kind, TogetherRecord(*kind)), None
    if search.outcome == "won":
        turns, fewest = len(search.turns) + bool(search.last_guesses), held.fewest_turns
        # Fewer turns is the higher score.
        comparison = replace(compare(-turns, fewest and -fewest), previous=fewest)
        held = replace(held, wins=held.wins + 1, fewest_turns=min(turns, fewest or turns))
    by_kind[kind] = replace(held, games=held.games + 1)
    ordered = sorted(by_kind.values(), key=lambda record: (record.computers, -TURNS[record.difficulty]))
    return tuple(ordered), comparison
