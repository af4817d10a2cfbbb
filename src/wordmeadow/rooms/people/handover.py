"""A seat that passes to another person, or to a computer."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import roster
from wordmeadow.rooms.people.secrecy import require_fair_takeover
from wordmeadow.rooms.person import Person, Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Strength
from wordmeadow.rules.refusal import require


def hand_over(room: Room, action: actions.HandOver, context: Context) -> Change:
    seat = room.seat(action.player)
    require(seat.id in room.players, "not_playing")
    require(room.is_away(seat) or seat.holder.guest or seat.computer, "still_here", name=seat.name)
    require(len(room.departed) < roster.MOST_DEPARTED, "room_full", most=roster.MOST_PEOPLE)
    if action.to is None:
        require(room.language.sense, "computers_need_english")
        change = to_computer(room, seat, action.strength)
    else:
        heir = room.seat(action.to)
        require(heir.id not in room.players, "already_playing")
        require(not heir.computer, "not_a_person")
        require(heir.device != context.device, "another_must_consent")
        require_fair_takeover(room, heir.device or "", [seat.id])
        change = _passed(roster.without_seat(room, heir), seat, heir.holder)
    return change.then(_unseated, seat)


def to_computer(room: Room, seat: Seat, strength: Strength) -> Change:
    """The seat's holder is then nowhere in the room: the caller decides where they go."""
    computer = roster.new_computer(room, strength, stand_in=seat.holder.stand_in or not seat.computer)
    return _passed(replace(room, serial=room.serial + 1), seat, computer)


def _passed(room: Room, seat: Seat, heir: Person) -> Change:
    room = room.with_seat(replace(seat, holder=heir, watching=False))
    room = room.with_table(room.table and room.table.without_opinions_of(seat.id))
    return Change(room).announcing("handed_over", old=seat.name, name=heir.name)


def _unseated(room: Room, former: Seat) -> Change:
    """A person stays in the room, in case they come back. They sit out for as long as they are away."""
    if former.computer:
        return Change(roster.with_departed(room, former.holder))
    room = roster.add_seat(room, former.holder)
    # The phone that a guest borrows says nothing of whether they are back.
    watching = former.watching or (former.holder.guest and not room.is_away(former))
    return Change(room.with_seat(replace(room.seats[-1], team=former.team, watching=watching)))
