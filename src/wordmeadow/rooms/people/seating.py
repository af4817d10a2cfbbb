"""Coming into a room, and arranging its seats."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import roster
from wordmeadow.rooms.people.claims import without_claim_by
from wordmeadow.rooms.person import COMPUTER, Device, Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.rules.teams import Team

MOST_COMPUTERS = 12
MOST_SCREENS = 8


def join(room: Room, action: actions.Join, context: Context) -> Change:
    device = context.device
    require(room.own_seat(device) is None, "already_seated")
    require(not is_locked_to(room, device), "room_locked")
    room = roster.add_person(without_claim_by(room, device), action.name, device)
    # Only the host may both hold a seat and move for others.
    screen = room.devices[device].screen if device == room.host else None
    return Change(_as_screen(room, device, screen)).announcing("joined", name=room.seats[-1].name)


def join_as_screen(room: Room, action: actions.JoinAsScreen, context: Context) -> Change:
    device = context.device
    if not action.on:
        return Change(_as_screen(room, device, None) if device in room.devices else room)
    if room.is_screen(device):
        return Change(room)
    require(not is_locked_to(room, device), "room_locked")
    require(device == room.host or room.own_seat(device) is None, "seated_screen")
    room = _without_dead_screens(without_claim_by(room, device))
    require(sum(map(room.is_screen, room.devices)) < MOST_SCREENS, "screens_full")
    room = replace(_as_screen(room, device, room.serial + 1), serial=room.serial + 1)
    return Change(room).announcing("screen_joined")


def is_locked_to(room: Room, device: str) -> bool:
    return room.settings.locked and device not in (room.host, room.owner)


def add_guest(room: Room, action: actions.AddGuest, context: Context) -> Change:
    lender = room.seat(action.lender).device if action.lender else context.device
    if lender is None:
        raise Refusal("no_phone_to_lend")
    require(lender != COMPUTER, "not_a_person")
    room = roster.add_person(room, action.name, lender, guest=True)
    return Change(room).announcing("joined", name=room.seats[-1].name)


def add_computer(room: Room, action: actions.AddComputer, context: Context) -> Change:
    require(len(room.seats_of(COMPUTER)) < MOST_COMPUTERS, "computers_full", most=MOST_COMPUTERS)
    room = roster.add_seat(room, roster.new_computer(room, action.strength))
    seat = room.seats[-1]
    return Change(in_team(room, seat, action.team or seat.team, captain=action.captain))


def rename(room: Room, action: actions.Rename, context: Context) -> Change:
    seat = room.seat(action.player)
    require(not seat.holder.muted or context.device == room.host, "muted")
    name = roster.free_name(room, action.name, for_seat=seat.id)
    if name == seat.name:
        return Change(room)
    # A new name would be a way to pass a message.
    silenced = room.table is not None and room.table.is_silenced(seat.id)
    require(not (silenced and seat.device == context.device), "rename_later")
    return Change(room.with_holder(seat, name=name)).announcing("renamed", old=seat.name, name=name)


def watch(room: Room, action: actions.Watch, context: Context) -> Change:
    return Change(room.with_seat(replace(room.seat(action.player), watching=action.watching)))


def choose_team(room: Room, action: actions.ChooseTeam, context: Context) -> Change:
    return Change(in_team(room, room.seat(action.player), action.team, captain=action.captain))


def set_strength(room: Room, action: actions.SetStrength, context: Context) -> Change:
    seat = room.seat(action.player)
    require(seat.computer, "not_a_computer")
    return Change(room.with_holder(seat, computer=action.strength))


def reorder(room: Room, action: actions.Reorder, context: Context) -> Change:
    require(sorted(action.order) == sorted(seat.id for seat in room.seats), "seats_changed")
    return Change(replace(room, seats=tuple(map(room.seat, action.order))))


def in_team(room: Room, seat: Seat, team: Team, *, captain: bool) -> Room:
    if captain:
        seats = tuple(replace(each, captain=False) if each.team == team else each for each in room.seats)
        room = replace(room, seats=seats)
    return room.with_seat(replace(seat, team=team, captain=captain, watching=False))


def _as_screen(room: Room, device: str, screen: int | None) -> Room:
    return room.with_device(device, replace(room.devices.get(device, Device()), screen=screen, cut_off=False))


def _without_dead_screens(room: Room) -> Room:
    needed = {room.host, room.owner, *(seat.device for seat in room.seats)}
    return replace(room, devices={k: d for k, d in room.devices.items() if k in needed or not d.cut_off})
