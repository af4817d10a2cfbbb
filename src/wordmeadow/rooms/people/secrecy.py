"""Which devices have seen each secret, which are shared, and so what each may be shown or take over."""

from collections.abc import Collection

from msgspec.structs import replace

from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Table
from wordmeadow.rules.refusal import require

TABLE = "table"
"""What a connection chooses in order to look on as no seat."""


def looking_as(room: Room, device: str, chosen: str | None) -> str | None:
    """The seat whose secret a connection is sent: one that it chose, or its own on an unshared device."""
    if chosen == TABLE:
        return None
    if any(seat.id == chosen for seat in room.seats_of(device)):
        return chosen
    own = room.own_seat(device)
    return own.id if own and not is_shared(room, device) else None


def is_shared(room: Room, device: str) -> bool:
    """Whether a device is lent or a big screen, or has been in the game under way (B5)."""
    if room.table and room.playing and device in room.table.shared:
        return True
    return room.is_screen(device) or any(seat.holder.guest for seat in room.seats_of(device))


def has_seen_secret_in_play(room: Room, device: str | None) -> bool:
    table = room.table
    return table is not None and any(device in table.seen.get(secret, ()) for secret in table.secrets_in_play)


def is_knowing_watcher(room: Room, seat: Seat) -> bool:
    """Whether someone who no longer plays has seen a secret that is being guessed at now."""
    # A guest is a person of their own, whatever the phone that they borrow has shown.
    return (
        not seat.holder.guest and seat.id not in room.players and has_seen_secret_in_play(room, seat.device)
    )


def with_sightings(room: Room, table: Table) -> Table:
    """Remember every device that holds a secret or is shared now, and forget the secrets that are out."""
    # A maker who has left still knows the layout, so every seat that the game has had counts.
    secrets = {seat: secret for seat in table.holders if (secret := table.secret_of(seat))}
    seen = {secret: table.seen.get(secret, ()) for secret in secrets.values()}
    for seat in room.seats:
        if seat.id in secrets and seat.device and (state := room.devices.get(seat.device)):
            secret = secrets[seat.id]
            seen[secret] = tuple(dict.fromkeys((*seen[secret], seat.device, *state.seconds)))
    lent = (seat.device for seat in room.seats if seat.holder.guest and seat.device)
    shared = dict.fromkeys((*table.shared, *lent, *filter(room.is_screen, room.devices)))
    # One that has left matters only if it could come back to a secret.
    known = {*room.devices, *(device for devices in seen.values() for device in devices)}
    return replace(table, seen=seen, shared=tuple(device for device in shared if device in known))


def require_fair_takeover(room: Room, device: str, seats: Collection[str]) -> None:
    """A secret never goes to someone still guessing at it, nor a guesser's seat to one who has seen it."""
    table = room.table
    if table is None:
        return
    secrets = {secret for seat in seats if (secret := table.secret_of(seat))}
    for held in room.seats_of(device):
        require(held.id in seats or not secrets & _guessed_at_by(room, table, held.id), "still_guessing")
    for seat in seats:
        for secret in _guessed_at_by(room, table, seat) - secrets:
            require(device not in table.seen.get(secret, ()), table.seen_refusal)


def _guessed_at_by(room: Room, table: Table, seat: str) -> set[str]:
    """The secrets that a seat has still to work out."""
    if seat not in room.players:
        return set()
    return {secret for other in table.holders if (secret := table.secret_of(other))} - {table.secret_of(seat)}
