"""Leaving a room, and being put out of it."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import roster
from wordmeadow.rooms.people.claims import without_claim_by
from wordmeadow.rooms.people.handover import to_computer
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Table
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import Refusal, require


def remove(room: Room, action: actions.Remove, context: Context) -> Change:
    seat = room.seat(action.player)
    by_choice = seat.device == context.device
    change = Change(room).announcing("left" if by_choice else "removed", name=seat.name).then(vacate, seat)
    if by_choice or seat.holder.guest or seat.computer:
        return change
    return change.then(_put_out, seat.device or "")


def move_over(room: Room, context: Context) -> Change:
    """Everyone who plays on a device has gone to another table."""
    change = Change(room)
    for seat in room.seats_of(context.device):
        change = change.announcing("moved_over", name=seat.name).then(vacate, seat)
    return change


def remove_screen(room: Room, action: actions.RemoveScreen, context: Context) -> Change:
    screens = filter(room.is_screen, room.devices)
    device = next((each for each in screens if room.devices[each].screen == action.screen), None)
    if device is None:
        raise Refusal("no_such_screen")
    require(device != context.device, "own_screen")
    return _put_out(room, device).announcing("screen_removed")


def vacate(room: Room, seat: Seat) -> Change:
    """A person gives up their seat. `foretell` says beforehand what that does to the game."""
    room, table = roster.with_departed(room, seat.holder), room.table
    if table is None or seat.id not in room.players:
        return Change(roster.without_seat(room, seat))
    if _gets_stand_in(room, table, seat):
        return to_computer(room, seat, "steady")
    table = table.without_opinions_of(seat.id).without(seat.id)
    return Change(roster.without_seat(room, seat).with_table(table))


def foretell(room: Room, table: Table, seat: Seat) -> Reason | None:
    """What a player's leaving would do to the game under way, if more than that it goes on without them."""
    if _gets_stand_in(room, table, seat):
        return Reason("leaving.stand_in")
    return table.foretell_leaving(seat.id, lambda other: room.seat(other).name)


def _gets_stand_in(room: Room, table: Table, seat: Seat) -> bool:
    return table.needs(seat.id) and not seat.computer and room.language.sense is not None


def _put_out(room: Room, device: str) -> Change:
    """The device is a stranger again. Its guests keep their seats, and need another phone."""
    for seat in room.seats:
        former = tuple(each for each in seat.holder.former_devices if each != device)
        room = room.with_holder(
            seat, device=None if seat.device == device else seat.device, former_devices=former
        )
    devices = {key: state for key, state in room.devices.items() if key != device}
    return Change(replace(without_claim_by(room, device), devices=devices))
