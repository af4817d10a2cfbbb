"""Every kind of game that a room can hold."""

from typing import Any

from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.tables.clover.kind import Clover
from wordmeadow.rooms.tables.clover.slow.kind import SlowClover
from wordmeadow.rooms.tables.field.kind import Field
from wordmeadow.rooms.tables.kind import Kind
from wordmeadow.rooms.tables.together.kind import Together

_ALL: tuple[Kind[Any], ...] = (Clover(), SlowClover(), Field(), Together())

KINDS = {kind.name: kind for kind in _ALL}
GAMES = tuple(dict.fromkeys(kind.game for kind in _ALL))
"""The values of the `game` setting. A new room has the first."""


def chosen_kind(settings: Settings) -> Kind[Any]:
    """The kind of the next game."""
    return next(kind for kind in _ALL if kind.is_chosen(settings))


def current_kind(room: Room) -> Kind[Any]:
    """The kind on the table, or with none that of the next game."""
    return KINDS[room.table.kind] if room.table else chosen_kind(room.settings)
