"""The daily field."""

from datetime import date
from random import SystemRandom

import msgspec

from wordmeadow.bots.field.setter import Board, set_board
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Origin
from wordmeadow.rooms.tables.field.alone import with_board
from wordmeadow.server.daily.daily import Daily
from wordmeadow.words.languages import Language


def _make(day: date, language: Language) -> bytes:
    return msgspec.json.encode(set_board(SystemRandom(), language))


def _pose(room: Room, blob: bytes, origin: Origin, language: Language, context: Context) -> Change:
    board = msgspec.json.decode(blob, type=Board)
    return with_board(room, board.words, board.key, board.script, origin, language, context)


DAILY = Daily("daily-field", _make, _pose)
