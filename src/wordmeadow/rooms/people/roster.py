"""Adding and taking away people and their seats, and remembering who has held which (B6)."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from wordmeadow.rooms.person import COMPUTER, Person, Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Strength
from wordmeadow.rooms.table import Table
from wordmeadow.rooms.typed_text import LONGEST_NAME, bounded
from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import TEAMS
from wordmeadow.text import catalogue_for

MOST_PEOPLE = 40
_DEPARTED_KEPT = 40
"""Besides those whom the game on the table names. Chat and history keep their own copies of names."""
MOST_DEPARTED = 400
"""So that coming and going in one endless game cannot swell a snapshot without limit."""


def is_full(room: Room) -> bool:
    people = sum(not seat.computer for seat in room.seats)
    return people >= MOST_PEOPLE or len(room.departed) >= MOST_DEPARTED


def free_name(room: Room, typed: str, *, for_seat: str | None = None) -> str:
    name = bounded(typed, "name", LONGEST_NAME)
    taken = {seat.name.casefold() for seat in room.seats if seat.id != for_seat}
    require(name.casefold() not in taken, "name_taken", name=name)
    return name


def add_person(room: Room, typed: str, device: str, *, guest: bool = False) -> Room:
    """The room with one more seat, at the end. Whoever comes back on the same device is who they were."""
    name = free_name(room, typed)
    require(not is_full(room), "room_full", most=MOST_PEOPLE)
    namesakes = [each for each in room.departed if each.name.casefold() == name.casefold()]
    earlier = next((each.id for each in namesakes if each.device == device), None)
    same_owner = [each for each in room.departed if each.device == device and not (each.guest or guest)]
    # The host's last word on a device's owner stands, whatever names they have had.
    muted = any(each.muted for each in same_owner[-1:] or namesakes)
    person = Person(earlier or f"p{room.serial + 1}", name, device, guest, muted=muted)
    return add_seat(
        replace(room, departed=tuple(each for each in room.departed if each.id != earlier)), person
    )


def new_computer(room: Room, strength: Strength, *, stand_in: bool = False) -> Person:
    """With the room's next serial number, which the caller must use up."""
    name = computer_name((person.name for person in room.people.values()), room.language.code)
    return Person(f"p{room.serial + 1}", name, COMPUTER, computer=strength, stand_in=stand_in)


def computer_name(others: Iterable[str], language: str) -> str:
    """A meadow plant in the language of the words, which is the one that the whole table shares."""
    plants = catalogue_for(language).say("names.computers").split()
    taken = {name.casefold() for name in others}
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in plants)
    return next(name for name in names if name.casefold() not in taken)


def add_seat(room: Room, holder: Person) -> Room:
    """At the end, in the smaller team."""
    teams = [seat.team for seat in room.seats if not seat.watching]
    seat = Seat(f"s{room.serial + 1}", holder, min(TEAMS, key=teams.count))
    return replace(room, seats=(*room.seats, seat), serial=room.serial + 1)


def without_seat(room: Room, seat: Seat) -> Room:
    return replace(room, seats=tuple(other for other in room.seats if other.id != seat.id))


def with_departed(room: Room, person: Person) -> Room:
    return replace(room, departed=(*room.departed, person))


def with_holders(room: Room, table: Table) -> Table:
    """Note who holds each of the game's seats now."""
    holders, players = dict(table.holders), table.players
    for seat in room.seats:
        if seat.id in players and holders.get(seat.id, ())[-1:] != (seat.holder.id,):
            earlier = (person for person in holders.get(seat.id, ()) if person != seat.holder.id)
            holders[seat.id] = (*earlier, seat.holder.id)
    had_computer = table.had_computer or any(seat.computer and seat.id in players for seat in room.seats)
    return replace(table, holders=holders, had_computer=had_computer)


def named_by_table(room: Room) -> set[str]:
    return {person for holders in room.table.holders.values() for person in holders} if room.table else set()


def without_forgotten(room: Room) -> Room:
    """Keep those departed whom the table names, and the latest of the other people, the muted first."""
    named = named_by_table(room)
    others = [person for person in room.departed if person.id not in named and not person.computer]
    kept = named | {person.id for person in sorted(others, key=lambda each: each.muted)[-_DEPARTED_KEPT:]}
    return replace(room, departed=tuple(person for person in room.departed if person.id in kept))
