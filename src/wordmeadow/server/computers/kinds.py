"""What computers do in each kind of game."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.person import COMPUTER, Seat
from wordmeadow.rooms.room import Room
from wordmeadow.server.computers import clover, field, together
from wordmeadow.server.computers.clover import slow
from wordmeadow.server.computers.comment import Comment
from wordmeadow.server.computers.duty import Duty
from wordmeadow.words.languages import Language, language_for


class _Player(NamedTuple):
    duties: Callable[[Room, Any, list[Seat]], Iterator[Duty]]
    """Given the room, its table, and the computers that play."""
    comments: Callable[[FinishedGame, Any, Language], Iterator[Comment]]
    """Given the game and its result."""


_PLAYERS = {
    "clover": _Player(clover.duties, clover.comments),
    "slow": _Player(slow.duties, slow.comments),
    "field": _Player(field.duties, field.comments),
    "together": _Player(together.duties, together.comments),
}


def duties(room: Room) -> Iterator[Duty]:
    computers = [seat for seat in room.seats if seat.computer and seat.id in room.players]
    if computers and room.table and not room.paused:
        yield from _PLAYERS[room.table.kind].duties(room, room.table, computers)


def owed(room: Room) -> Iterator[Duty]:
    """The duties that have not been tried yet."""
    tried = {receipt.id for receipt in room.receipts.get(COMPUTER, ())}
    return (duty for duty in duties(room) if duty.id not in tried)


def owe_a_move(room: Room) -> bool:
    return any(not duty.only_shown for duty in owed(room))


def comments_on(game: FinishedGame) -> list[Comment]:
    return [*_PLAYERS[game.result.kind].comments(game, game.result, language_for(game.language))]


def warm_up(language: Language | None) -> None:
    """Load what a new worker will need: the games' code, which this module imports, and any word sense."""
    if language and language.sense:
        language.sense.knows("")
