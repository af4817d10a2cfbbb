"""A room's best scores. Only games of one kind, on the same terms, are compared (C22)."""

from msgspec import Struct

from wordmeadow.rules.records import Comparison, compare

Terms = dict[str, bool | int | str]


class Score(Struct, frozen=True):
    points: int
    terms: Terms
    """Whatever must be equal for two games to be compared, such as the number of players."""


class Record(Struct, frozen=True):
    kind: str
    terms: Terms
    best: int
    games: int = 1


def enter(records: tuple[Record, ...], kind: str, score: Score) -> tuple[tuple[Record, ...], Comparison]:
    """The records with one more game in them, and how that game compares with those like it."""
    held = next((each for each in records if (each.kind, each.terms) == (kind, score.terms)), None)
    record = Record(kind, score.terms, score.points)
    if held:
        record = Record(kind, score.terms, max(held.best, score.points), held.games + 1)
    entered = sorted([*(each for each in records if each != held), record], key=_order)
    return tuple(entered), compare(score.points, held.best if held else None)


def _order(record: Record) -> tuple[object, ...]:
    return record.kind, [*record.terms], [*record.terms.values()]
