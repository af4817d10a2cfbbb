"""Pointing, holding and reacting. Hints are passed on at once and never stored."""

from typing import Literal

from wordmeadow.rooms import access
from wordmeadow.rooms.actions import Id, Tagged
from wordmeadow.rooms.chat import require_voice
from wordmeadow.rooms.room import Room
from wordmeadow.rules.clover.play import require_solver
from wordmeadow.rules.field.play import require_active_guesser
from wordmeadow.rules.refusal import require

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


def require_allowed(room: Room, device: str, hint: Hint) -> None:
    seat = room.seat(hint.seat)
    if isinstance(hint, React):
        require(seat.device == device, "not_your_seat")
        require(room.settings.reactions, "reactions_off")
        require_voice(room, seat)
        return
    require(access.may_act_for(room, device, seat), "not_your_seat")
    access.require_timely(room, hint.game, hint.turn)
    if room.clover:
        require_solver(room.clover, seat.id)
        require(hint.card in (None, *range(len(room.clover.puzzle.cards))), "no_such_card")
    elif room.field:
        require_active_guesser(room.field, seat.id)
        require(room.field.phase == "guessing", "wait_for_clue")
        require(hint.card in (None, *range(len(room.field.words))), "no_such_card")
