"""How rooms and finished games are written down, and read back in any later release."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from wordmeadow.rooms.entries import FinishedGame
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import Refusal

FORMAT = 1

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
Saved = TypeVar("Saved", Room, FinishedGame)

UPGRADES: dict[type, dict[int, Upgrade]] = {Room: {}, FinishedGame: {}}
"""For each kind, the step from each released format to the next. A new field with a default needs none."""

encode = msgspec.json.Encoder().encode


class Unreadable(Refusal):
    """Saved data that this release cannot open. It is left as it is."""


class Snapshots:
    """Writes one room down again and again. A game of Clover is the bulk of it, and few moves change that."""

    __slots__ = ("_game", "_written")

    def __init__(self) -> None:
        self._game: object = None
        self._written = msgspec.Raw(b"null")

    def encode(self, room: Room) -> bytes:
        if room.clover is not self._game:
            self._game, self._written = room.clover, msgspec.Raw(encode(room.clover))
        return encode(replace(room, clover=self._written))


class _Label(msgspec.Struct):
    format: int


def decode(data: bytes, kind: type[Saved]) -> Saved:
    try:
        found = msgspec.json.decode(data, type=_Label).format
        if found == FORMAT:
            return msgspec.json.decode(data, type=kind)
        if found > FORMAT:
            raise Unreadable("newer_format", found=found, known=FORMAT)
        if found not in UPGRADES[kind]:
            raise Unreadable("damaged")
        fields = msgspec.json.decode(data)
        for step in range(found, FORMAT):
            fields = UPGRADES[kind][step](fields)
        return msgspec.convert({**fields, "format": FORMAT}, kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unreadable("damaged") from error
