"""Which devices have seen each secret, and so which seats they may still take."""

from collections.abc import Collection

from msgspec.structs import replace

from wordmeadow.rooms.room import COMPUTER, Room, Seat
from wordmeadow.rules.refusal import require

KEY = "key"


def secret_of(room: Room, seat: str) -> str | None:
    """The name of the secret that a seat holds now: the key, or the layout of one puzzle."""
    if room.field and room.playing and seat in room.field.captains:
        return KEY
    if room.clover and (puzzle := room.clover.secret_of(seat)):
        return f"layout {puzzle.number}"
    return None


def guessed_at_by(room: Room, seat: str) -> set[str]:
    """The secrets that a seat has still to work out."""
    if seat not in room.players:
        return set()
    return {secret for other in room.seats if (secret := secret_of(room, other.id))} - {secret_of(room, seat)}


def has_seen(room: Room, device: str | None, secret: str) -> bool:
    return device in room.sitting.seen.get(secret, ())


def is_knowing_watcher(room: Room, seat: Seat) -> bool:
    """Whether someone who no longer plays has seen the secret that is being guessed at now."""
    if seat.guest or seat.id in room.players:
        return False
    solving = room.clover is not None and room.clover.phase == "solving"
    secret = secret_of(room, room.clover.puzzle.maker) if room.clover and solving else KEY
    return secret is not None and has_seen(room, seat.device, secret)


def note_sightings(room: Room) -> Room:
    """Remember every device that holds a secret now, and forget the secrets that are out."""
    seen: dict[str, tuple[str, ...]] = {}
    for seat in room.seats:
        if secret := secret_of(room, seat.id):
            devices = seen.get(secret, room.sitting.seen.get(secret, ()))
            seen[secret] = (
                devices if seat.device in (None, COMPUTER, *devices) else (*devices, str(seat.device))
            )
    return room if seen == room.sitting.seen else replace(room, sitting=replace(room.sitting, seen=seen))


def require_fair_takeover(room: Room, device: str, seats: Collection[str]) -> None:
    """A secret never goes to someone still guessing at it, nor a guesser's seat to one who has seen it."""
    secrets = {secret for seat in seats if (secret := secret_of(room, seat))}
    for held in room.seats_of(device):
        require(not secrets & guessed_at_by(room, held.id), "still_guessing")
    for seat in seats:
        for secret in guessed_at_by(room, seat) - secrets:
            require(not has_seen(room, device, secret), "seen_key" if secret == KEY else "seen_layout")
