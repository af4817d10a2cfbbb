"""How rooms and finished games are written down, and read back in any later release."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.released import format_1
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.structs import any_of, extended
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rules.refusal import Refusal

FORMAT = 2

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
Saved = TypeVar("Saved", Room, FinishedGame)

UPGRADES: dict[type, dict[int, Upgrade]] = {
    Room: {1: format_1.upgrade_room},
    FinishedGame: {1: format_1.upgrade_game},
}
"""For each, the step from each released format to the next. A new field with a default needs none."""

SHAPES: dict[type, Any] = {
    Room: extended(Room, {"table": any_of(kind.table for kind in KINDS.values()) | None}, None),
    FinishedGame: extended(FinishedGame, {"result": any_of(kind.result for kind in KINDS.values())}),
}
"""Each as it is read: with a table or a result of any kind."""

encode = msgspec.json.Encoder().encode


class Unreadable(Refusal):
    """Saved data that this release cannot open. It is left as it is."""


class Snapshots:
    """Writes one room down again and again. The rules' state is the bulk of it, and few moves change that."""

    __slots__ = ("_game", "_written")

    def __init__(self) -> None:
        self._game: object = None
        self._written = msgspec.Raw(b"null")

    def encode(self, room: Room) -> bytes:
        table: Any = room.table
        if table is None:
            return encode(room)
        if table.game is not self._game:
            self._game, self._written = table.game, msgspec.Raw(encode(table.game))
        return encode(room.with_table(replace(table, game=self._written)))


class _Label(msgspec.Struct):
    format: int


def decode(data: bytes, what: type[Saved]) -> Saved:
    try:
        found = msgspec.json.decode(data, type=_Label).format
        if found > FORMAT:
            raise Unreadable("newer_format", found=found, known=FORMAT)
        read = (
            msgspec.json.decode(data, type=SHAPES[what]) if found == FORMAT else _upgraded(data, found, what)
        )
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unreadable("damaged") from error
    return what(**asdict(read))


def _upgraded(data: bytes, found: int, what: type) -> Any:
    fields = msgspec.json.decode(data)
    try:
        for step in range(found, FORMAT):
            fields = UPGRADES[what][step](fields)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        # A step takes the old format for granted, so whatever trips it up was not in that format.
        raise Unreadable("damaged") from error
    return msgspec.convert({**fields, "format": FORMAT}, SHAPES[what])
