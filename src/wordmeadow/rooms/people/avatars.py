"""The picture that stands for each person. No two in a room are alike while there are enough to go round."""

from collections import Counter
from typing import get_args

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.person import Avatar
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import require

AVATARS: tuple[Avatar, ...] = get_args(Avatar)


def by_seat(room: Room) -> dict[str, Avatar]:
    """Whoever has none yet gets the first of those least in use."""
    avatars = {seat.id: seat.holder.avatar for seat in room.seats if seat.holder.avatar}
    uses = Counter(avatars.values())
    for seat in room.seats:
        if seat.id not in avatars:
            avatars[seat.id] = min(AVATARS, key=uses.__getitem__)
            uses[avatars[seat.id]] += 1
    return avatars


def with_avatars(room: Room) -> Room:
    """Store them, so that nobody's changes when somebody else leaves."""
    newcomers = [seat for seat in room.seats if not seat.holder.avatar]
    avatars = by_seat(room) if newcomers else {}
    for seat in newcomers:
        room = room.with_holder(seat, avatar=avatars[seat.id])
    return room


def choose(room: Room, action: actions.ChooseAvatar, context: Context) -> Change:
    room = with_avatars(room)
    seat = room.seat(action.player)
    if action.avatar == seat.holder.avatar:
        return Change(room)
    require(not seat.holder.muted or context.device == room.host, "muted")
    # A new picture would be a way to pass a message.
    silenced = room.table is not None and room.table.is_silenced(seat.id)
    require(not (silenced and seat.device == context.device), "avatar_later")
    taken = {other.holder.avatar: other.name for other in room.seats if other.id != seat.id}
    all_taken = len(taken) == len(AVATARS)
    require(all_taken or action.avatar not in taken, "avatar_taken", name=taken.get(action.avatar, ""))
    return Change(room.with_holder(seat, avatar=action.avatar))
