"""The ways in which a new room begins."""

from typing import Literal

from msgspec.structs import replace

from wordmeadow.rooms import actions, lobby, presence, seating
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.room import Posed, Room
from wordmeadow.rooms.settings import GameName, Settings
from wordmeadow.rules.clover import deal
from wordmeadow.rules.clover.state import Puzzle

FieldRole = Literal["guesser", "captain"]


def hosted(room: Room, name: str | None, game: GameName, context: Context) -> Room:
    """The device that opens a room hosts it: from a seat, or with no name as a big screen."""
    room = replace(room, settings=Settings(game=game))
    if name is None:
        room = seating.join_as_screen(room, actions.JoinAsScreen(), context)
    else:
        room = seating.join(room, actions.Join(name), context)
    return presence.keep_hosted(room, context)


def solo_clover(room: Room, context: Context) -> Room:
    """The computer presents first, and then tries the person's puzzle."""
    room = seating.add_computer(room, actions.AddComputer("sharp"), context)
    room = replace(room, settings=replace(room.settings, game="clover", first=room.seats[-1].id))
    return lobby.start(room, actions.Start(), context)


def solo_field(room: Room, role: FieldRole, context: Context) -> Room:
    """The person and a sharp partner, against two steady computers."""
    for computer in (
        actions.AddComputer("sharp", "A", captain=role == "guesser"),
        actions.AddComputer("steady", "B", captain=True),
        actions.AddComputer("steady", "B"),
    ):
        room = seating.add_computer(room, computer, context)
    return lobby.start(replace(room, settings=replace(room.settings, game="field")), actions.Start(), context)


def posed(room: Room, puzzle: Puzzle, maker: str, origin: Posed) -> Room:
    """A ready-made puzzle for the room's first seat. Its maker gets a name, and no device."""
    room = seating.add_person(room, maker, None)
    game = deal.pose(puzzle, maker=room.seats[-1].id, solver=room.seats[0].id)
    return replace(room, clover=game, sitting=replace(room.sitting, posed=origin), game_number=1)


def like(room: Room, model: Room) -> Room:
    """Another table: the same settings and words, hosted by whoever comes first."""
    return replace(room, settings=replace(model.settings, first=None, locked=False))
