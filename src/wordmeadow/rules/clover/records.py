"""A group's best totals (C22, C26, C27)."""

from dataclasses import dataclass, replace

from wordmeadow.rules.records import Comparison as Comparison
from wordmeadow.rules.records import compare


@dataclass(frozen=True, slots=True, order=True)
class Record:
    """The best total among games of one `kind`."""

    players: int
    decoys: int
    computers: bool
    best: int
    games: int = 1
    makers: int = 0
    """At a big table (C26). At any other, 0."""
    short_list: bool = False

    @property
    def kind(self) -> tuple[int, int, bool, int, bool]:
        return self.players, self.decoys, self.computers, self.makers, self.short_list


def enter(
    records: tuple[Record, ...],
    total: int,
    *,
    players: int,
    decoys: int,
    computers: bool = False,
    makers: int = 0,
    short_list: bool = False,
) -> tuple[tuple[Record, ...], Comparison]:
    """The records with one more game in them, and how that game compares with its kind."""
    game = Record(players, decoys, computers, total, 1, makers, short_list)
    held = next((record for record in records if record.kind == game.kind), None)
    if held is None:
        return tuple(sorted((*records, game))), compare(total, None)
    updated = replace(held, best=max(held.best, total), games=held.games + 1)
    return tuple(updated if record is held else record for record in records), compare(total, held.best)
