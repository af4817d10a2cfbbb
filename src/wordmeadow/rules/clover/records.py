"""A group's best totals (C22)."""

from dataclasses import dataclass, replace

from wordmeadow.rules.records import Comparison as Comparison
from wordmeadow.rules.records import compare


@dataclass(frozen=True, slots=True, order=True)
class Record:
    """The best total among games of one kind: the same players, decoys, and use of computers."""

    players: int
    decoys: int
    computers: bool
    best: int
    games: int = 1

    @property
    def kind(self) -> tuple[int, int, bool]:
        return self.players, self.decoys, self.computers


def enter(
    records: tuple[Record, ...], total: int, *, players: int, decoys: int, computers: bool = False
) -> tuple[tuple[Record, ...], Comparison]:
    """The records with one more game in them, and how that game compares with its kind."""
    game = Record(players, decoys, computers, total)
    held = next((record for record in records if record.kind == game.kind), None)
    if held is None:
        return tuple(sorted((*records, game))), compare(total, None)
    updated = replace(held, best=max(held.best, total), games=held.games + 1)
    return tuple(updated if record is held else record for record in records), compare(total, held.best)
