"""Who hosts. While the room's owner is away, hosting is lent to someone who is here."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import require

_LONG_LOAN = 24 * 3600
"""After this many seconds a borrower may delete the room, or one whose owner never returns could not be."""


def make_host(room: Room, action: actions.MakeHost, context: Context) -> Change:
    seat = room.seat(action.player)
    require(not seat.computer and not seat.holder.guest, "host_needs_phone")
    owner = room.owner if is_lent(room) else seat.device
    return _hosted_by(replace(room, owner=owner), seat.device, "host_lent" if is_lent(room) else "new_host")


def keep_hosted(room: Room, context: Context) -> Change:
    """Give hosting back to the owner, or pass it on: to the first person here, or else to a screen."""
    if room.event:
        return Change(room)
    if room.host is not None and room.host not in room.devices:
        # An owner who leaves gives the room up. One whom a borrower puts out has it back on returning.
        room = replace(room, host=None, owner=room.owner if is_lent(room) else None)
    if room.is_connected(room.owner):
        return Change(room) if room.host == room.owner else _hosted_by(room, room.owner, "host_back")
    here = [device for device in room.devices if room.is_connected(device)]
    if room.host in here or not here:
        return Change(room)
    heir = next(
        (seat.device for seat in room.seats if seat.device in here and not seat.holder.guest), here[0]
    )
    if room.owner is not None:
        lent_at = context.world.clock() if room.host == room.owner else room.lent_at
        return _hosted_by(replace(room, lent_at=lent_at), heir, "host_lent")
    room = replace(room, owner=heir)
    if room.host is None and len(room.devices) == 1 and room.game_number == 0:
        return Change(replace(room, host=heir))
    return _hosted_by(room, heir, "new_host")


def is_lent(room: Room) -> bool:
    return room.owner not in (None, room.host)


def require_may_delete(room: Room, now: float) -> None:
    """Nor may someone who took the host's seat with nobody's consent, while it may yet be taken back."""
    seat = room.own_seat(room.host)
    borrowed = is_lent(room) or (seat and seat.holder.former_devices)
    require(not borrowed or now - room.lent_at >= _LONG_LOAN, "hosting_is_lent")


def unlock(room: Room) -> Change:
    """For whoever runs the server. The owner's cookie may be lost, so whoever hosts next owns the room."""
    return Change(replace(room, settings=replace(room.settings, locked=False), owner=None)).announcing(
        "unlocked"
    )


def _hosted_by(room: Room, device: str | None, notice: str) -> Change:
    change, seat = Change(replace(room, host=device)), room.own_seat(device)
    return change.announcing(notice, name=seat.name) if seat else change
