"""How far a change to a room goes. Whatever it cannot have touched is not worked out again."""

from enum import IntEnum

from msgspec.structs import replace

from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Table


class Reach(IntEnum):
    """Each includes those before it."""

    DRAFT = 0
    """Work in progress, and what no view shows: receipts, and the count of chat lines."""
    PLAY = 1
    """The game, its clock and its votes."""
    ROLES = 2
    """Who holds or has seen which secret, who may speak, and what anyone's leaving would do."""
    ROOM = 3
    """The people, the settings, and who plays in which game."""


def reach_of(before: Room, room: Room) -> Reach:
    old, new = before.table, room.table
    if replace(before, table=new, receipts=room.receipts, lines_logged=room.lines_logged) != room:
        return Reach.ROOM
    if old is new:
        return Reach.DRAFT
    if old is None or new is None:
        return Reach.ROOM
    if old.apart_from_draft() == new.apart_from_draft():
        return Reach.DRAFT
    if _cast(old) != _cast(new):
        return Reach.ROOM
    return Reach.PLAY if _roles(old) == _roles(new) else Reach.ROLES


def _cast(table: Table) -> tuple[object, ...]:
    return table.kind, table.cast, table.over, table.holders, table.language, table.origin


def _roles(table: Table) -> tuple[object, ...]:
    return table.roles, table.seen, table.shared
