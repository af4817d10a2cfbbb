"""Something that a computer player owes. It is derived from the room alone, so it resumes after a restart."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from wordmeadow import bots
from wordmeadow.rooms.actions import Action, ReportUnknownWords
from wordmeadow.rooms.hints import Point
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Strength
from wordmeadow.server.jobs.job import Priority
from wordmeadow.words.languages import Language

Choice = Callable[[], Action | Point]
"""Built from views only, and run in a worker process, which alone loads word sense."""


@dataclass(frozen=True, slots=True)
class Duty:
    id: str
    """The same on every node, so that two cannot both play it."""
    seat: str
    pause: float
    """How long a person would take, in seconds."""
    choose: Choice | Action
    """An action stands for itself, where there is nothing to think about."""
    priority: Priority
    only_shown: bool = False
    """Whether it changes nothing, and so is not worth doing for nobody."""


def duty(room: Room, seat: Seat, name: str, pause: float, choose: Choice | Action) -> Duty:
    """`name` tells it from the seat's other duties in this turn."""
    priority = Priority.AWAITED if room.table and room.table.turn else Priority.OPENING
    return Duty(f"{_moment(room, seat)}.{name}", seat.id, pause, choose, priority)


def unhurried(owed: Duty) -> Duty:
    return replace(owed, priority=Priority.UNHURRIED)


def pointing(room: Room, seat: Seat, choose: Choice) -> Duty:
    return replace(duty(room, seat, "point", 3, choose), only_shown=True)


def manner(room: Room, seat: Seat) -> tuple[Strength, Random, Language]:
    """The last arguments of a bot. Chance stays the same for a turn, so that it keeps to its first idea."""
    return seat.computer or "steady", Random(f"{room.key}.{_moment(room, seat)}"), room.language


def report_unknown(room: Room, seat: Seat, public_words: tuple[str, ...]) -> Iterator[Duty]:
    """Once in each turn, say which of the words on the table the computers do not know."""
    if room.table and room.table.unknown_words_turn != room.table.turn:
        yield duty(room, seat, "admit", 0, partial(_unknown_words, public_words, room.language))


def _unknown_words(words: tuple[str, ...], language: Language) -> ReportUnknownWords:
    return ReportUnknownWords(tuple(bots.unknown_words(words, language)))


def _moment(room: Room, seat: Seat) -> str:
    return f"{room.game_number}.{room.table.turn if room.table else 0}.{seat.id}"
