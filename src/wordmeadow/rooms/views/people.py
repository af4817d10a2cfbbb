"""The people in a room, as members and visitors see them."""

from msgspec import Struct

from wordmeadow.rooms.people import avatars, claims, roster, seating
from wordmeadow.rooms.person import Avatar, Person, Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Strength
from wordmeadow.rules.teams import Team


class SeatView(Struct, frozen=True):
    id: str
    person: str
    """Who holds it. Clues, guesses and lines of chat name a person, and stay theirs (B6)."""
    name: str
    avatar: Avatar | None
    """None once they have left."""
    team: Team
    watching: bool
    computer: Strength | None
    guest: bool
    lender: str | None
    """The seat whose phone a guest borrows, unless it is a big screen."""
    needs_phone: bool
    """A guest whose lender has been put out."""
    away: bool
    muted: bool
    gone: bool
    """Left for good; listed so that the game on the table can still name them."""


class PersonView(Struct, frozen=True):
    id: str
    name: str
    computer: bool


class ScreenView(Struct, frozen=True):
    number: int
    name: str | None
    """Of the person who last had a seat on this device."""
    host: bool
    away: bool


class ClaimView(Struct, frozen=True):
    number: int
    seat: str


class DoorSeat(Struct, frozen=True):
    id: str
    name: str
    avatar: Avatar
    away: bool


class DoorView(Struct, frozen=True):
    """All that a device sees of a room that it has not joined."""

    code: str | None
    people: tuple[DoorSeat, ...]
    playing: bool
    locked: bool
    full: bool
    slow: bool
    sent_by: str | None
    """Whose puzzle it is, if the room is one that was sent to friends."""
    claiming: str | None
    """The seat that this device has asked for."""
    lost: str | None
    """A seat that left this device with nobody's consent. A claim on it is granted at once."""
    posed: bool
    """The room is one person's try at a puzzle, and lets nobody else in."""
    event: str | None
    """The event whose table this is. The way in is through that."""


def seat_views(room: Room) -> tuple[SeatView, ...]:
    """The seats, and then those of the game on the table that have been given up."""
    held = {seat.id for seat in room.seats}
    vacated = (
        {seat: each[-1] for seat, each in room.table.holders.items() if seat not in held}
        if room.table
        else {}
    )
    gone = (Seat(seat, room.people[person], "A") for seat, person in vacated.items())
    faces = avatars.by_seat(room)
    return tuple(
        _seat_view(room, seat, faces.get(seat.id), gone=seat.id in vacated) for seat in (*room.seats, *gone)
    )


def departed_views(room: Room) -> tuple[PersonView, ...]:
    named = roster.named_by_table(room) if room.departed else ()
    return tuple(
        PersonView(each.id, each.name, bool(each.computer)) for each in room.departed if each.id in named
    )


def screen_views(room: Room) -> tuple[ScreenView, ...]:
    return tuple(
        ScreenView(state.screen, _last_name_on(room, device), device == room.host, state.cut_off)
        for device, state in room.devices.items()
        if state.screen is not None and room.is_screen(device)
    )


def claim_views(room: Room) -> tuple[ClaimView, ...]:
    return tuple(ClaimView(claim.number, claims.seat_claimed(room, claim).id) for claim in room.claims)


def door_view(room: Room, device: str) -> DoorView:
    faces = avatars.by_seat(room)
    return DoorView(
        code=room.code,
        people=tuple(
            DoorSeat(s.id, s.name, faces[s.id], room.is_away(s)) for s in room.seats if not s.computer
        ),
        playing=room.playing,
        locked=seating.is_locked_to(room, device),
        slow=room.settings.slow,
        sent_by=room.sent_by,
        full=roster.is_full(room),
        claiming=claimed_by(room, device),
        lost=lost_by(room, device),
        posed=room.origin is not None,
        event=room.event.event if room.event else None,
    )


def claimed_by(room: Room, device: str) -> str | None:
    return next(
        (claims.seat_claimed(room, claim).id for claim in room.claims if claim.device == device), None
    )


def lost_by(room: Room, device: str) -> str | None:
    lost = [seat for seat in room.seats if device in seat.holder.former_devices]
    return min(lost, key=lambda seat: seat.holder.guest).id if lost else None


def _last_name_on(room: Room, device: str) -> str | None:
    owners: list[Person] = [each for each in room.people.values() if each.device == device and not each.guest]
    return owners[-1].name if owners else None


def _seat_view(room: Room, seat: Seat, avatar: Avatar | None, *, gone: bool) -> SeatView:
    holder = seat.holder
    lender = room.own_seat(holder.device) if holder.guest and not gone else None
    return SeatView(
        id=seat.id,
        person=holder.id,
        name=holder.name,
        avatar=avatar,
        team=seat.team,
        watching=seat.watching,
        computer=holder.computer,
        guest=holder.guest,
        lender=lender.id if lender else None,
        needs_phone=not gone and holder.device is None,
        away=not gone and room.is_away(seat),
        muted=holder.muted,
        gone=gone,
    )
