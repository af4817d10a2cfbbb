"""Whom a slow room waits for, and reminding them."""

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import require

_BETWEEN_NUDGES = 3600


def is_turn_of(room: Room, device: str) -> bool:
    """Whether the game waits for anyone whom this device speaks for."""
    awaited = _awaited(room)
    return any(seat.id in awaited for seat in room.seats_of(device))


def nudge(room: Room, action: actions.Nudge, context: Context) -> Change:
    seat, now = room.seat(action.player), context.world.clock()
    require(not seat.computer, "not_a_person")
    require(seat.id in _awaited(room), "not_awaited", name=seat.name)
    require(now - seat.holder.nudged_at >= _BETWEEN_NUDGES, "just_nudged", name=seat.name)
    return Change(room.with_holder(seat, nudged_at=now)).announcing("nudged", name=seat.name)


def _awaited(room: Room) -> tuple[str, ...]:
    return room.table.awaited if room.table and room.playing else ()
