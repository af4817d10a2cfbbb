"""Chat, and who must keep silent."""

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.history.entries import ChatLine
from wordmeadow.rooms.people.secrecy import is_knowing_watcher
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.typed_text import LONGEST_LINE, bounded
from wordmeadow.rules.refusal import require


def say(room: Room, action: actions.Say, context: Context) -> Change:
    seat = room.seat(context.seat)
    require(room.settings.chat, "chat_off")
    require_voice(room, seat)
    text = bounded(action.text, "line", LONGEST_LINE)
    return Change(room).logging(ChatLine(person=seat.holder.id, seat=seat.id, name=seat.name, text=text))


def require_voice(room: Room, seat: Seat) -> None:
    """Refuse a person whom the host has muted, or whom the rules keep silent (C12, F10)."""
    require(not seat.holder.muted, "muted")
    require(not is_knowing_watcher(room, seat), "knows_secret")
    if room.table:
        require(not room.table.is_silenced(seat.id), room.table.silent_refusal)


def mute(room: Room, action: actions.Mute, context: Context) -> Change:
    return Change(room.with_holder(room.seat(action.player), muted=action.muted))
