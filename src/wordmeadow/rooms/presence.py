"""Who is here, and who hosts."""

from collections.abc import Collection

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.chat import announce
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.room import COMPUTER, Room
from wordmeadow.rules.refusal import require


def mark_away(room: Room, action: actions.MarkAway, context: Context) -> Room:
    seat = room.seat(action.player)
    require(not seat.computer, "not_a_person")
    return room.with_seat(replace(seat, marked_away=action.away))


def set_cut_off(room: Room, devices: Collection[str], cut_off: bool) -> Room:
    """Note that devices have been silent past the grace period, or are back. It submits nothing (C15)."""
    for device_id in devices:
        if (device := room.devices.get(device_id)) and device.cut_off != cut_off:
            room = room.with_device(device_id, replace(device, cut_off=cut_off))
    return room


def make_host(room: Room, action: actions.MakeHost, context: Context) -> Room:
    seat = room.seat(action.player)
    require(not seat.computer and not seat.guest, "host_needs_phone")
    return _hosted_by(room, seat.device, context)


def keep_hosted(room: Room, context: Context) -> Room:
    """Pass hosting on when the host is gone: to the first person here, or else to a screen."""
    here = [device_id for device_id, device in room.devices.items() if not device.cut_off]
    if room.host in here or not here:
        return room
    owners = (seat.device for seat in room.seats if seat.device in here and not seat.guest)
    return _hosted_by(room, next(owners, here[0]), context)


def without_strangers(room: Room) -> Room:
    """Forget the devices that hold no seat and are no screen, with whatever was kept for them."""
    holders = {seat.device for seat in room.seats}
    devices = {key: device for key, device in room.devices.items() if device.screen or key in holders}
    seats = {seat.id for seat in room.seats if seat.device and not seat.computer}
    claims = tuple(claim for claim in room.claims if claim.seat in seats)
    known = {*devices, *(claim.device for claim in claims), COMPUTER}
    return replace(
        room,
        devices=room.devices if devices == room.devices else devices,
        claims=room.claims if claims == room.claims else claims,
        host=room.host if room.host in devices else None,
        receipts={key: receipts for key, receipts in room.receipts.items() if key in known},
    )


def _hosted_by(room: Room, device: str | None, context: Context) -> Room:
    first_host = room.host is None and len(room.devices) == 1 and room.game_number == 0
    seat = room.own_seat(device)
    # A player moves for others at their own screen only while they host.
    if room.host and room.host != device and room.own_seat(room.host):
        room = room.with_device(room.host, replace(room.devices[room.host], screen=False))
    room = replace(room, host=device)
    return announce(room, context, "new_host", name=seat.name) if seat and not first_host else room
