"""The daily Clover puzzle, which grows harder through the week."""

from datetime import date
from random import SystemRandom

import msgspec
from msgspec import Struct

from wordmeadow.bots.clover.setter import Level, set_puzzle
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Origin
from wordmeadow.rooms.tables.clover.alone import with_puzzle
from wordmeadow.rules.clover.state import Puzzle
from wordmeadow.server.daily.daily import Daily
from wordmeadow.text import say
from wordmeadow.words.languages import Language

_FROM_MONDAY: tuple[Level, ...] = ("easy", "easy", "middling", "middling", "middling", "hard", "hard")


class _Saved(Struct, frozen=True):
    puzzle: Puzzle
    maker: str
    format: int = 1


def _level(day: date) -> Level:
    return _FROM_MONDAY[day.weekday()]


def _make(day: date, language: Language) -> bytes:
    puzzle = set_puzzle(_level(day), SystemRandom(), language)
    return msgspec.json.encode(_Saved(puzzle, say("page.name")))


def _pose(room: Room, blob: bytes, origin: Origin, language: Language, context: Context) -> Change:
    saved = msgspec.json.decode(blob, type=_Saved)
    return with_puzzle(room, saved.puzzle, saved.maker, origin, language)


DAILY = Daily("daily", _make, _pose, _level)
