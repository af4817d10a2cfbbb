"""Chat, and the notices that keep changes of seats in view of everyone."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.entries import Line
from wordmeadow.rooms.room import Room, Seat
from wordmeadow.rooms.secrecy import is_knowing_watcher
from wordmeadow.rooms.typed_text import LONGEST_LINE, bounded
from wordmeadow.rules.refusal import Refusal, require


def say(room: Room, action: actions.Say, context: Context) -> Room:
    seat = room.seat(context.seat)
    require(room.settings.chat, "chat_off")
    require_voice(room, seat)
    text = bounded(action.text, "line", LONGEST_LINE)
    return _log(room, context, Line(number=0, at=0, seat=seat.id, name=seat.name, text=text))


def require_voice(room: Room, seat: Seat) -> None:
    """Refuse a seat that the host has muted, or that the rules keep silent (C12, F10)."""
    require(not seat.muted, "muted")
    require(not is_knowing_watcher(room, seat), "knows_secret")
    if room.game and room.game.is_silenced(seat.id):
        raise Refusal("maker_watches" if room.clover else "captain_watches")


def announce(room: Room, context: Context, notice: str, **details: str) -> Room:
    return _log(room, context, Line(number=0, at=0, notice=f"notice.{notice}", details=details))


def _log(room: Room, context: Context, line: Line) -> Room:
    number = room.lines_logged + 1
    context.entries.append(replace(line, number=number, at=context.world.clock()))
    return replace(room, lines_logged=number)
