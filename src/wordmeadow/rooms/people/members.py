"""The people at an event's table are those whom the event has put there."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordmeadow.rooms.change import Change
from wordmeadow.rooms.people import roster
from wordmeadow.rooms.people.leaving import vacate
from wordmeadow.rooms.people.secrecy import require_fair_takeover
from wordmeadow.rooms.person import COMPUTER, Device, Person, Seat
from wordmeadow.rooms.plan import Member
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import Refusal


def seat(room: Room, members: Sequence[Member], organisers: Sequence[str]) -> Change:
    """Seat `members` and nobody else. Computers that stand in for someone stay until the game is over."""
    wanted, change = {member.id: member for member in members}, Change(room)
    for held in room.seats:
        if not held.holder.stand_in and not _may_stay(room, held, wanted.get(held.holder.id)):
            change = change.announcing("left", name=held.name) if room.playing else change
            change = change.then(vacate, held)
    room = change.room
    for member in members:
        room = _with_member(room, member)
    return Change(_with_devices(room, organisers), change.entries)


def afresh(room: Room) -> Change:
    """Clear the table for a deal in which everyone has a place: phones sleep while the organiser talks."""
    seats = tuple(
        replace(each, watching=False, holder=replace(each.holder, marked_away=False))
        for each in room.seats
        if not each.holder.stand_in
    )
    devices = {key: replace(device, cut_off=False) for key, device in room.devices.items()}
    return Change(replace(room, table=None, seats=seats, devices=devices))


def _may_stay(room: Room, held: Seat, member: Member | None) -> bool:
    """Someone who moves to a phone that knows too much gives up their place in this game."""
    if member is None:
        return False
    if member.guest or member.device in (None, held.device):
        return True
    try:
        require_fair_takeover(room, member.device or "", [held.id])
    except Refusal:
        return False
    return True


def _with_member(room: Room, member: Member) -> Room:
    device = COMPUTER if member.computer else member.device
    for held in room.seats:
        if held.holder.id == member.id:
            return room.with_holder(held, name=member.name, device=device, guest=member.guest)
    room = replace(room, departed=tuple(each for each in room.departed if each.id != member.id))
    return roster.add_seat(room, Person(member.id, member.name, device, member.guest, member.computer))


def _with_devices(room: Room, organisers: Sequence[str]) -> Room:
    """An organiser looks in as a big screen does, and so is shown no secret."""
    phones = [each.device for each in room.seats if each.device and not each.computer]
    devices, serial = {}, room.serial
    for key in dict.fromkeys((*phones, *organisers)):
        device = room.devices.get(key, Device())
        if key in organisers and device.screen is None:
            serial += 1
            device = replace(device, screen=serial)
        devices[key] = device if key in organisers else replace(device, screen=None)
    return replace(room, devices=devices, serial=serial)
