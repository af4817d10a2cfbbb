"""Clover for one person: against a computer, or on a ready-made puzzle."""

import dataclasses

from msgspec.structs import replace

from wordmeadow.rooms.actions import AddComputer
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import roster, seating
from wordmeadow.rooms.person import Person
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Origin
from wordmeadow.rooms.tables.clover.draft import fresh_draft
from wordmeadow.rooms.tables.clover.table import CloverTable
from wordmeadow.rules.clover import deal
from wordmeadow.rules.clover.state import Puzzle
from wordmeadow.words.languages import Language


def with_computer(room: Room, context: Context) -> Change:
    """The computer presents first, and then tries the person's puzzle."""
    room = seating.add_computer(room, AddComputer("sharp"), context).room
    return Change(replace(room, settings=room.settings.choosing(first=room.seats[-1].id)))


def with_puzzle(room: Room, puzzle: Puzzle, maker_name: str, origin: Origin, language: Language) -> Change:
    """A ready-made puzzle for the room's first seat. Its maker is named as someone who has left."""
    serial = room.serial + 1
    seat, maker = f"s{serial}", Person(f"p{serial}", maker_name, None)
    signed = dataclasses.replace(
        puzzle, clues=tuple(dataclasses.replace(c, by=maker.id) for c in puzzle.clues)
    )
    game = deal.pose(signed, maker=seat, solver=room.seats[0].id)
    table = CloverTable(
        game=game, draft=fresh_draft(game), holders={seat: (maker.id,)}, language=language.code, origin=origin
    )
    return Change(replace(roster.with_departed(room, maker), table=table, serial=serial, game_number=1))
