"""Fields that released clients read, and that something more general has since replaced."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from wordmeadow.rooms.history.records import Record

_PLAIN_TERMS = {"players", "decoys", "computers"}


class BestTotal(Struct, frozen=True, forbid_unknown_fields=True):
    """A record of plain Clover, for two to six. `all_records` has these and every other."""

    players: int
    decoys: int
    computers: bool
    best: int
    games: int


def best_totals(records: Iterable[Record]) -> tuple[BestTotal, ...]:
    plain = (each for each in records if each.kind == "clover" and each.terms.keys() == _PLAIN_TERMS)
    return tuple(
        msgspec.convert({**each.terms, "best": each.best, "games": each.games}, BestTotal) for each in plain
    )
