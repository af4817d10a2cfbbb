"""Who sits where: lots, latecomers, moves, and phones for those who have none."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from math import ceil
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from wordmeadow.events import actions
from wordmeadow.events.event import Attendee, Context, Event, EventTable
from wordmeadow.rooms.tables.kinds import chosen_kind
from wordmeadow.rules.refusal import require

MOST_TABLES = 150
_LARGEST_TABLE = 12


class Sizes(NamedTuple):
    fewest: int
    best: int
    most: int


def sizes(event: Event) -> Sizes:
    kind = chosen_kind(event.settings)
    fewest, most = kind.outline.fewest_players, kind.most_players(event.settings) or _LARGEST_TABLE
    return Sizes(fewest, max(fewest, min(most, event.table_size or kind.outline.best_players)), most)


def table_count(people: int, sizes: Sizes) -> int:
    """The number of tables that comes nearest to the best size. Between two, the one with smaller tables.

    >>> [table_count(people, Sizes(2, 5, 6)) for people in (1, 6, 7, 13, 30, 200)]
    [1, 1, 2, 3, 6, 40]
    """
    least = max(1, ceil(people / sizes.most))
    counts = range(least, max(least, people // sizes.fewest) + 1)
    return min(counts, key=lambda count: (abs(people / count - sizes.best), -count))


def by_lot(event: Event, people: Sequence[Attendee], rng: Random) -> Event:
    """Seat `people` at empty tables. Phones are dealt out first, so that every table has one to lend."""
    shuffled = sorted(rng.sample(people, len(people)), key=lambda each: (not each.device, not each.guest))
    phones = sum(bool(person.device) for person in people)
    limits = sizes(event)
    count = min(table_count(len(people), limits), max(phones, ceil(len(people) / limits.most)))
    event, numbers = _with_empty_tables(event, count, rng)
    lots = {person.id: number for person, number in zip(shuffled, cycle(numbers))}
    return replace(event, people=tuple(replace(p, table=lots.get(p.id, p.table)) for p in event.people))


def redrawn(event: Event, rng: Random) -> Event:
    people = tuple(replace(person, table=None) for person in event.people)
    return by_lot(replace(event, people=people), people, rng)


def with_everyone_seated(event: Event, rng: Random) -> Event:
    """Those who wait get tables of their own if they can fill them, and otherwise join the emptiest."""
    if len(event.at(None)) < max(sizes(event).fewest, sizes(event).best - 2):
        for person in event.at(None):
            event = event.with_person(person, table=emptiest_table(event))
    return by_lot(event, waiting, rng) if (waiting := event.at(None)) else event


def emptiest_table(event: Event) -> int | None:
    """Of those in use that have a free place."""
    heads = Counter(person.table for person in event.people if person.table)
    most = sizes(event).most
    return min((n for n in sorted(heads) if heads[n] < most), key=heads.__getitem__, default=None)


def move(event: Event, action: actions.Move, context: Context) -> Event:
    person, number = event.person(action.person), action.table
    if number is None:
        event, (number,) = _with_empty_tables(event, 1, context.world.rng)
    return moved(event, person, number)


def moved(event: Event, person: Attendee, number: int) -> Event:
    others, most = (
        [each for each in event.at(event.table(number).number) if each != person],
        sizes(event).most,
    )
    require(len(others) < most, "event.table_full", table=number, most=most)
    return event.with_person(person, table=number)


def with_lenders(event: Event) -> Event:
    """A guest keeps their lender while they sit together. Otherwise the one who lends least steps in."""
    for guest in event.people:
        if guest.guest:
            mates = [each.id for each in event.at(guest.table) if each.device and guest.table]
            if guest.lender not in mates:
                loans = Counter(each.lender for each in event.people)
                event = event.with_person(guest, lender=min(mates, key=loans.__getitem__, default=None))
        elif guest.lender:
            event = event.with_person(guest, lender=None)
    return event


def _with_empty_tables(event: Event, count: int, rng: Random) -> tuple[Event, list[int]]:
    taken = {person.table for person in event.people}
    numbers = [number for number in range(1, MOST_TABLES + 1) if number not in taken][:count]
    require(len(numbers) == count, "event.too_many_tables", most=MOST_TABLES)
    added = (EventTable(number, rng.randbytes(12).hex()) for number in numbers if number > len(event.tables))
    return replace(event, tables=(*event.tables, *added)), numbers
