"""An event: who has come, where they sit, and what each table should be playing."""

from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.change import World
from wordmeadow.rooms.plan import Deal
from wordmeadow.rooms.settings import Settings, Strength
from wordmeadow.rules.refusal import Refusal

Stage = Literal["gathering", "playing", "ended"]
"""Before a round's deal, during the round, and once the organiser has ended it."""


class Attendee(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    device: str | None = None
    """None for a guest, who borrows the phone of `lender`, and for a computer."""
    computer: Strength | None = None
    table: int | None = None
    lender: str | None = None

    @property
    def guest(self) -> bool:
        return self.device is None and not self.computer


class EventTable(Struct, frozen=True):
    """It keeps its number and its room for the whole event, whoever sits at it."""

    number: int
    room: str
    """The key is saved here before the room is made, so a crash can neither lose the room nor double it."""
    revision: int = 0
    deal: Deal | None = None
    """The last that was asked of it. Until there is one, it has no room."""


class SeatRequest(Struct, frozen=True):
    """A new device's wish to be someone who has joined already."""

    person: str
    device: str


class Announcement(Struct, frozen=True):
    number: int
    text: str


class Event(Struct, frozen=True, kw_only=True):
    format: int = 1
    key: str
    code: str | None = None
    opened_at: float = 0
    renewed_at: float = 0
    """When it was last saved together with all its rooms."""
    title: str = ""
    secret: str
    """In the private link. Whoever has it may organise."""
    organisers: tuple[str, ...]
    settings: Settings
    table_size: int | None = None
    """None leaves it to the game."""
    locked: bool = False
    people: tuple[Attendee, ...] = ()
    tables: tuple[EventTable, ...] = ()
    requests: tuple[SeatRequest, ...] = ()
    stage: Stage = "gathering"
    round: int = 0
    paused: bool = False
    line: Announcement | None = None
    serial: int = 0
    """The last number given to a person or a line."""
    deleted: bool = False
    """Its rooms are being erased, and it will follow them."""

    @property
    def occupied(self) -> tuple[EventTable, ...]:
        numbers = {person.table for person in self.people}
        return tuple(table for table in self.tables if table.number in numbers)

    def person(self, person_id: str) -> Attendee:
        for person in self.people:
            if person.id == person_id:
                return person
        raise Refusal("event.no_such_person")

    def owner_of(self, device: str) -> Attendee | None:
        return next((person for person in self.people if person.device == device), None)

    def at(self, table: int | None) -> tuple[Attendee, ...]:
        """The people at a table, or with None those who have none yet."""
        return tuple(person for person in self.people if person.table == table)

    def table(self, number: int) -> EventTable:
        if not 1 <= number <= len(self.tables):
            raise Refusal("event.no_such_table")
        return self.tables[number - 1]

    def is_dealt(self, table: EventTable) -> bool:
        """Whether a table has a game in this round."""
        return self.stage != "gathering" and table.deal is not None and table.deal.round == self.round

    def with_person(self, person: Attendee, **changes: Any) -> "Event":
        changed = replace(person, **changes)
        return replace(self, people=tuple(changed if each.id == person.id else each for each in self.people))

    def with_table(self, table: EventTable, **changes: Any) -> "Event":
        changed = replace(table, **changes)
        return replace(self, tables=tuple(changed if t.number == table.number else t for t in self.tables))


@dataclass(frozen=True, slots=True)
class Context:
    """Who changes an event, and in what world."""

    world: World
    device: str = ""
    playing: frozenset[int] = frozenset()
    """The tables that have a game under way."""
