"""What is sent of an event. Neither view holds a game's secret, a device, or the private link."""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec import Struct

from wordmeadow.events import plans, seating
from wordmeadow.events.event import Attendee, Event, EventTable, Stage
from wordmeadow.rooms.configuring import SettingsView, WireSettings, settings_view
from wordmeadow.rooms.plan import Member
from wordmeadow.rooms.structs import extended
from wordmeadow.rooms.tables.kinds import chosen_kind
from wordmeadow.rooms.views.glimpse import Glimpse
from wordmeadow.rules.reason import Reason

Glimpses = Mapping[int, Glimpse]
"""By the number of the table. One whose room is not yet made, or cannot be read, has none."""


class AnnouncementView(Struct, frozen=True):
    number: int
    text: str


class EventView(Struct, frozen=True):
    """What anyone who knows the event may see."""

    event: str
    code: str | None
    title: str
    kind: str
    """Of the game that would be dealt now."""
    stage: Stage
    round: int
    paused: bool
    locked: bool
    count: int
    """How many people have joined."""


class PlaceView(Struct, frozen=True):
    """Where a device's owner belongs. A phone follows it from round to round."""

    about: EventView
    name: str | None
    """None until the device has joined, and again if it is removed."""
    asking_for: str | None
    """The name of the person whom it has asked to be."""
    line: AnnouncementView | None
    table: int | None
    mates: tuple[str, ...]
    guests: tuple[str, ...]
    """Those who borrow this phone."""
    room: str | None
    """While its table has a game in this round."""
    deal: int


class AttendeeView(Struct, frozen=True):
    id: str
    name: str
    table: int | None
    computer: bool
    guest: bool
    lender: str | None
    away: bool
    playing: bool
    awaited: bool
    requested: bool
    """Whether another device asks to be this person."""


class EventTableView(Struct, frozen=True):
    number: int
    room: str | None
    names: tuple[str, ...]
    state: Literal["waiting", "playing", "finished"]
    progress: Reason | None
    since: float
    deal: int
    obstacles: tuple[Reason, ...]
    """To its next deal."""


class Overview(EventView, frozen=True):
    """For the organiser, and safe to project."""

    settings: SettingsView
    table_size: int | None
    sizes: tuple[int, int, int]
    """The fewest at a table, the size that lots aim for, and the most."""
    words_needed: int
    fewest_words: int
    line: AnnouncementView | None
    people: tuple[AttendeeView, ...]
    tables: tuple[EventTableView, ...]
    games: int
    """How many have been finished."""


WireOverview = extended(Overview, {"settings": WireSettings})


def about(event: Event) -> EventView:
    kind, count = chosen_kind(event.settings).name, sum(not person.computer for person in event.people)
    return EventView(
        event.key, event.code, event.title, kind, event.stage, event.round, event.paused, event.locked, count
    )


def places(event: Event, glimpses: Glimpses) -> dict[str | None, PlaceView]:
    """By device, and under None for any other."""
    general, line = about(event), _line(event)
    found: dict[str | None, PlaceView] = {None: PlaceView(general, None, None, None, None, (), (), None, 0)}
    for request in event.requests:
        asked = event.person(request.person).name
        found[request.device] = PlaceView(general, None, asked, None, None, (), (), None, 0)
    for table in (None, *event.occupied):
        number = table.number if table else None
        people, room = event.at(number), _room(event, table, glimpses) if table else None
        for person in filter(lambda each: each.device, people):
            found[person.device] = PlaceView(
                about=general,
                name=person.name,
                asking_for=None,
                line=line,
                table=number,
                mates=tuple(each.name for each in people if each is not person) if table else (),
                guests=tuple(each.name for each in people if each.lender == person.id),
                room=room,
                deal=glimpses[number].deal if number and room else 0,
            )
    return found


def overview(event: Event, glimpses: Glimpses, silent: Collection[str]) -> Overview:
    """`silent` are the people whose phones have lost the event. In a game, their table knows better."""
    members, sizes = plans.members_by_table(event), seating.sizes(event)
    kind, requested = chosen_kind(event.settings), {request.person for request in event.requests}
    largest = max(map(len, members.values()), default=0) or sizes.best
    return WireOverview(
        **{name: getattr(about(event), name) for name in EventView.__struct_fields__},
        settings=settings_view(event.settings),
        table_size=event.table_size,
        sizes=sizes,
        words_needed=kind.words_needed(event.settings, largest),
        fewest_words=kind.fewest_words(event.settings, largest),
        line=_line(event),
        people=tuple(
            _attendee(person, glimpses.get(person.table or 0), silent, person.id in requested)
            for person in event.people
        ),
        tables=tuple(_table(event, table, members[table.number], glimpses) for table in event.occupied),
        games=sum(len(each.rounds) - bool(each.progress) for each in glimpses.values()),
    )


def _line(event: Event) -> AnnouncementView | None:
    return AnnouncementView(event.line.number, event.line.text) if event.line else None


def _room(event: Event, table: EventTable, glimpses: Glimpses) -> str | None:
    """Nobody is sent to a room before it has been dealt."""
    seen = glimpses.get(table.number)
    return table.room if seen and seen.rounds[-1:] == (event.round,) and event.is_dealt(table) else None


def _attendee(
    person: Attendee, seen: Glimpse | None, silent: Collection[str], requested: bool
) -> AttendeeView:
    in_game = seen if seen and seen.progress else None
    return AttendeeView(
        id=person.id,
        name=person.name,
        table=person.table,
        computer=bool(person.computer),
        guest=person.guest,
        lender=person.lender,
        away=person.id in in_game.away if in_game else (person.lender or person.id) in silent,
        playing=bool(in_game and person.id in in_game.seats),
        awaited=bool(in_game and person.id in in_game.awaited),
        requested=requested,
    )


def _table(event: Event, table: EventTable, members: list[Member], glimpses: Glimpses) -> EventTableView:
    room = _room(event, table, glimpses)
    seen = glimpses[table.number] if room else None
    progress = seen.progress if seen else None
    return EventTableView(
        number=table.number,
        room=room,
        names=tuple(member.name for member in members),
        state="playing" if progress else "finished" if seen else "waiting",
        progress=progress,
        since=seen.since if seen else 0,
        deal=table.deal.number if table.deal else 0,
        obstacles=() if progress else plans.obstacles(event, members),
    )
