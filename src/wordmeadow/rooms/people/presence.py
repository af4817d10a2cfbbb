"""Who is here, and who is no longer a member at all."""

from collections.abc import Collection

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.person import COMPUTER
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import require


def mark_away(room: Room, action: actions.MarkAway, context: Context) -> Change:
    seat = room.seat(action.player)
    require(not seat.computer, "not_a_person")
    return Change(room.with_holder(seat, marked_away=action.away))


def set_cut_off(room: Room, devices: Collection[str], cut_off: bool) -> Room:
    """Note that devices have been silent past the grace period, or are back. It submits nothing (C15)."""
    for device_id in devices:
        if (device := room.devices.get(device_id)) and device.cut_off != cut_off:
            room = room.with_device(device_id, replace(device, cut_off=cut_off))
    return room


def without_strangers(room: Room) -> Room:
    """Forget the devices that speak for nobody and are no screen, with whatever was kept for them."""
    speaking = {seat.device for seat in room.seats}
    devices = {key: each for key, each in room.devices.items() if each.screen is not None or key in speaking}
    people = {seat.holder.id for seat in room.seats}
    claims = tuple(claim for claim in room.claims if claim.person in people)
    seconds = (second for each in devices.values() for second in each.seconds)
    known = {*devices, *seconds, *(claim.device for claim in claims), COMPUTER}
    receipts = {key: receipts for key, receipts in room.receipts.items() if key in known}
    return replace(room, devices=devices, claims=claims, receipts=receipts)


def unlocked_if_deserted(room: Room) -> Room:
    """The lock ends with the last member. A screen that was left behind and has gone dark is none."""
    if any(room.seats_of(device) or room.is_connected(device) for device in room.devices):
        return room
    return replace(room, settings=replace(room.settings, locked=False))


def with_phones_for_guests(room: Room) -> Room:
    """Between games there is no secret to guard, so a guest who has no lender borrows from the host."""
    for seat in () if room.playing or room.host is None else room.seats:
        if seat.device is None:
            room = room.with_holder(seat, device=room.host)
    return room
