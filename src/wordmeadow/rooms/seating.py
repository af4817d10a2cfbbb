"""Coming into a room, and arranging its seats."""

from itertools import count

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.chat import announce
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.room import COMPUTER, Device, Room, Seat
from wordmeadow.rooms.typed_text import LONGEST_NAME, bounded
from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import TEAMS, Team

MOST_PEOPLE = 40
MOST_COMPUTERS = 12
MOST_SCREENS = 8

_COMPUTER_NAMES = ("Bramble", "Thistle", "Sorrel", "Teasel", "Yarrow", "Burdock", "Campion", "Fennel")


def join(room: Room, action: actions.Join, context: Context) -> Room:
    require(room.own_seat(context.device) is None, "already_seated")
    require(not room.settings.locked or context.device == room.host, "room_locked")
    name = free_name(room, action.name)
    room = add_person(room, name, context.device)
    # Only the host may both hold a seat and move for others.
    screen = context.device == room.host and room.devices[context.device].screen
    room = room.with_device(context.device, Device(screen=screen))
    return announce(room, context, "joined", name=name)


def join_as_screen(room: Room, action: actions.JoinAsScreen, context: Context) -> Room:
    device = context.device
    if not action.on:
        return room.with_device(device, Device()) if device in room.devices else room
    if room.devices.get(device, Device()).screen:
        return room
    if device != room.host:
        require(not room.settings.locked, "room_locked")
        require(room.own_seat(device) is None, "seated_screen")
    room = _without_dead_screens(room)
    require(sum(each.screen for each in room.devices.values()) < MOST_SCREENS, "screens_full")
    return announce(room.with_device(device, Device(screen=True)), context, "screen_joined")


def add_guest(room: Room, action: actions.AddGuest, context: Context) -> Room:
    lender = room.seat(action.lender).device if action.lender else context.device
    require(lender != COMPUTER, "not_a_person")
    name = free_name(room, action.name)
    room = add_person(room, name, lender)
    room = room.with_seat(replace(room.seats[-1], guest=True))
    return announce(room, context, "joined", name=name)


def add_computer(room: Room, action: actions.AddComputer, context: Context) -> Room:
    require(len(room.seats_of(COMPUTER)) < MOST_COMPUTERS, "computers_full", most=MOST_COMPUTERS)
    room = _add_seat(room, computer_name(room), COMPUTER)
    seat = replace(room.seats[-1], computer=action.strength)
    return _in_team(room, seat, action.team or seat.team, action.captain)


def add_person(room: Room, name: str, device: str | None) -> Room:
    """The room with one more seat, at the end."""
    require(not is_full(room), "room_full", most=MOST_PEOPLE)
    return _add_seat(room, name, device)


def is_full(room: Room) -> bool:
    return sum(seat.device not in (None, COMPUTER) for seat in room.seats) >= MOST_PEOPLE


def rename(room: Room, action: actions.Rename, context: Context) -> Room:
    seat = room.seat(action.player)
    require(not seat.muted or context.device == room.host, "muted")
    name = free_name(room, action.name, for_seat=seat.id)
    if name == seat.name:
        return room
    # A new name would be a way to pass a message.
    silenced = room.game is not None and room.game.is_silenced(seat.id)
    require(not (silenced and seat.device == context.device), "rename_later")
    return announce(room.with_seat(replace(seat, name=name)), context, "renamed", old=seat.name, name=name)


def watch(room: Room, action: actions.Watch, context: Context) -> Room:
    return room.with_seat(replace(room.seat(action.player), watching=action.watching))


def choose_team(room: Room, action: actions.ChooseTeam, context: Context) -> Room:
    return _in_team(room, room.seat(action.player), action.team, action.captain)


def set_strength(room: Room, action: actions.SetStrength, context: Context) -> Room:
    seat = room.seat(action.player)
    require(seat.computer, "not_a_computer")
    return room.with_seat(replace(seat, computer=action.strength))


def mute(room: Room, action: actions.Mute, context: Context) -> Room:
    return room.with_seat(replace(room.seat(action.player), muted=action.muted))


def reorder(room: Room, action: actions.Reorder, context: Context) -> Room:
    require(sorted(action.order) == sorted(seat.id for seat in room.seats if seat.device), "seats_changed")
    gone = (seat for seat in room.seats if not seat.device)
    return replace(room, seats=(*map(room.seat, action.order), *gone))


def free_name(room: Room, typed: str, *, for_seat: str | None = None) -> str:
    name = bounded(typed, "name", LONGEST_NAME)
    taken = {seat.name.casefold() for seat in room.seats if seat.device and seat.id != for_seat}
    require(name.casefold() not in taken, "name_taken", name=name)
    return name


def computer_name(room: Room) -> str:
    taken = {seat.name.casefold() for seat in room.seats}
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in _COMPUTER_NAMES)
    return next(name for name in names if name.casefold() not in taken)


def _add_seat(room: Room, name: str, device: str | None) -> Room:
    teams = [seat.team for seat in room.seats if seat.device and not seat.watching]
    seat = Seat(f"s{room.serial + 1}", name, device, min(TEAMS, key=teams.count))
    return replace(room, seats=(*room.seats, seat), serial=room.serial + 1)


def _in_team(room: Room, seat: Seat, team: Team, captain: bool) -> Room:
    if captain:
        seats = tuple(replace(each, captain=False) if each.team == team else each for each in room.seats)
        room = replace(room, seats=seats)
    return room.with_seat(replace(seat, team=team, captain=captain, watching=False))


def _without_dead_screens(room: Room) -> Room:
    needed = {room.host, *(seat.device for seat in room.seats)}
    return replace(room, devices={k: d for k, d in room.devices.items() if k in needed or not d.cut_off})
