"""Pointing, reacting and asking the judge. These are answered or passed on at once, and never stored."""

from typing import Literal

from wordmeadow.rooms import access
from wordmeadow.rooms.actions import Id, Tagged
from wordmeadow.rooms.people.chat import require_voice
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import current_kind
from wordmeadow.rules.refusal import require
from wordmeadow.words.judge import Ruling

Reaction = Literal["cheer", "laugh", "wow", "think", "love", "oops"]


class Point(Tagged, frozen=True):
    """A solver holds a card, or a guesser points at one. With `card` null, they let go."""

    seat: Id
    game: int
    turn: int
    card: int | None


class React(Tagged, frozen=True):
    seat: Id
    reaction: Reaction


Hint = Point | React


class Progress(Tagged, frozen=True):
    """How many of their clues a player has begun to write. The server works it out from their note."""

    seat: Id
    game: int
    turn: int
    written: int


def require_allowed(room: Room, device: str, hint: Hint) -> None:
    require(not room.paused, "paused")
    seat = room.seat(hint.seat)
    if isinstance(hint, React):
        require(seat.device == device, "not_your_seat")
        require(room.settings.reactions, "reactions_off")
        require_voice(room, seat)
        return
    require(access.may_act_for(room, device, seat), "not_your_seat")
    access.require_timely(room, hint.game, hint.turn)
    if room.table:
        room.table.require_pointable(seat.id, hint.card)


def ruling(room: Room, device: str, seat_id: str, clue: str, side: int) -> Ruling | None:
    """The judge's ruling on a clue that a seat is writing, or None when the judge is off."""
    seat, kind = room.seat(seat_id), current_kind(room)
    allowed = seat.device == device if kind.judge_sees_secret else access.may_act_for(room, device, seat)
    require(allowed, "not_your_seat")
    if room.settings.judge == "off":
        return None
    require(room.table, "no_game")
    return kind.ruling(room, room.table, seat.id, clue, side)
