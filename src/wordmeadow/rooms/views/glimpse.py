"""All that an event sees of one of its tables. People are named by their ids."""

from msgspec import Struct

from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rules.reason import Reason


class Glimpse(Struct, frozen=True):
    revision: int
    """Of the plan that it has followed."""
    deal: int
    rounds: tuple[int, ...]
    progress: Reason | None
    """None unless a game is under way."""
    since: float
    seats: dict[str, str]
    """The seat of each person who plays in that game."""
    awaited: frozenset[str]
    away: frozenset[str]


class BelongingView(Struct, frozen=True):
    """Which table of which event a room is."""

    event: str
    table: int
    paused: bool
    stand_ins: tuple[str, ...]
    """The seats that a computer holds for someone who has gone. A watcher may take one."""


def glimpse(room: Room) -> Glimpse | None:
    if room.event is None:
        return None
    table, players, progress = room.table if room.playing else None, room.players, None
    if table:
        kind = KINDS[table.kind]
        progress = kind.outline.progress(kind.show(table))
    awaited = table.awaited if table else ()
    return Glimpse(
        revision=room.event.revision,
        deal=room.event.deal,
        rounds=room.event.rounds,
        progress=progress,
        since=table.since if table else 0,
        seats={seat.holder.id: seat.id for seat in room.seats if seat.id in players},
        awaited=frozenset(seat.holder.id for seat in room.seats if seat.id in awaited),
        away=frozenset(seat.holder.id for seat in room.seats if room.is_away(seat)),
    )


def belonging_view(room: Room) -> BelongingView | None:
    if room.event is None:
        return None
    stand_ins = tuple(seat.id for seat in room.seats if seat.holder.stand_in and seat.id in room.players)
    return BelongingView(room.event.event, room.event.table, room.event.paused, stand_ins)
