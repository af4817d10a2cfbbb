"""An event's table has no host, so its players get past an absence by themselves."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import roster
from wordmeadow.rooms.people.handover import hand_over
from wordmeadow.rooms.people.leaving import vacate
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import require


def go_on_without(room: Room, action: actions.GoOnWithout, context: Context) -> Change:
    require(room.event, "ask_the_host")
    seat = room.seat(action.player)
    require(seat.id in room.players, "not_playing")
    require(not seat.computer, "not_a_person")
    # Only an organiser's device is a screen here.
    if room.devices[context.device].screen is None:
        require(room.own_seat(context.device), "not_joined")
        holding_up = room.is_away(seat) and room.table and seat.id in room.table.awaited
        require(holding_up, "not_holding_up", name=seat.name)
    elif not room.is_away(seat):
        room = room.with_holder(seat, marked_away=True)
    if room.language.sense:
        return hand_over(room, actions.HandOver(seat.id), context)
    change = vacate(room, room.seat(seat.id)).announcing("went_on_without", name=seat.name)
    return change.then(_seated_again)


def replace_stand_in(room: Room, action: actions.ReplaceStandIn, context: Context) -> Change:
    require(room.event, "ask_the_host")
    require(room.seat(action.player).holder.stand_in, "not_a_stand_in")
    room = room.with_holder(room.seat(context.seat), marked_away=False)
    # The event has consented for them, by putting them at this table.
    return hand_over(room, actions.HandOver(action.player, context.seat), Context(context.world))


def _seated_again(room: Room) -> Change:
    """Whoever has just given up their seat stays at the table, for the next game."""
    return Change(roster.add_seat(replace(room, departed=room.departed[:-1]), room.departed[-1]))
