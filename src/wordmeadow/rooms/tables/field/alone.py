"""The daily field, for one person."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordmeadow.rooms.actions import AddComputer
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import seating
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Origin
from wordmeadow.rooms.tables.field.table import FieldTable
from wordmeadow.rules.field import deal
from wordmeadow.rules.field.key import Key
from wordmeadow.rules.field.script import Script
from wordmeadow.words.languages import Language


def with_board(
    room: Room,
    words: Sequence[str],
    key: Key,
    script: Script,
    origin: Origin,
    language: Language,
    context: Context,
) -> Change:
    """The room's first seat guesses, and a computer captain reads from the script."""
    room = seating.add_computer(room, AddComputer("sharp", "A", captain=True), context).room
    game = deal.pose(words, key, captain=room.seats[-1].id, guesser=room.seats[0].id)
    table = FieldTable(game=game, script=script, language=language.code, origin=origin)
    return Change(replace(room, table=table, game_number=1))
