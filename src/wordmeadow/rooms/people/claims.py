"""A person who moves to another device, with their seat and their guests."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import roster
from wordmeadow.rooms.people.secrecy import require_fair_takeover
from wordmeadow.rooms.person import Device, Seat
from wordmeadow.rooms.room import Claim, Room
from wordmeadow.rules.refusal import Refusal, require

_MOST_CLAIMS = 4
_FORMER_DEVICES_KEPT = 3


def claim_seat(room: Room, action: actions.ClaimSeat, context: Context) -> Change:
    seat, device = room.seat(action.player), context.device
    room = without_claim_by(room, device)
    if device in seat.holder.former_devices:
        lost = tuple(each for each in room.seats if device in each.holder.former_devices)
        return Change(_moved(room, lost, device)).announcing("seat_taken_back", name=seat.name)
    _require_claimable(room, _moving_with(room, seat), device)
    if seat.holder.guest and device in room.devices and not room.playing:
        return Change(room.with_holder(seat, device=device))
    claims = (*room.claims[-(_MOST_CLAIMS - 1) :], Claim(room.serial + 1, seat.holder.id, device))
    return Change(replace(room, claims=claims, serial=room.serial + 1))


def withdraw_claim(room: Room, action: actions.WithdrawClaim, context: Context) -> Change:
    return Change(without_claim_by(room, context.device))


def answer_claim(room: Room, action: actions.AnswerClaim, context: Context) -> Change:
    claim = next((claim for claim in room.claims if claim.number == action.claim), None)
    if claim is None:
        raise Refusal("no_such_claim")
    room = without_claim_by(room, claim.device)
    if not action.consent:
        return Change(room)
    require(context.device in _may_consent(room, claim), "another_must_consent")
    seat = seat_claimed(room, claim)
    return Change(_moved(room, _moving_with(room, seat), claim.device)).announcing(
        "seat_moved", name=seat.name
    )


def grant_unanswerable(room: Room, context: Context) -> Change:
    """An unlocked room grants a claim by itself once everyone who could consent is cut off."""
    for claim in () if room.settings.locked else room.claims:
        if not any(map(room.is_connected, _may_consent(room, claim))):
            granted = _granted(without_claim_by(room, claim.device), claim, context.world.clock())
            return granted.then(grant_unanswerable, context)
    return Change(room)


def without_claim_by(room: Room, device: str) -> Room:
    return replace(room, claims=tuple(claim for claim in room.claims if claim.device != device))


def seat_claimed(room: Room, claim: Claim) -> Seat:
    return room.seat(next((seat.id for seat in room.seats if seat.holder.id == claim.person), None))


def _granted(room: Room, claim: Claim, now: float) -> Change:
    try:
        seat = seat_claimed(room, claim)
        # Guests who shared a screen have nobody to follow, so they stay together.
        together = seat.device and room.own_seat(seat.device) is None
        moving = room.seats_of(seat.device or "") if together else _moving_with(room, seat)
        room = _moved(room, moving, claim.device)
    except Refusal:
        # It was fair when it was made, and is no longer.
        return Change(room)
    for each in moving:
        former = (*each.holder.former_devices, *filter(None, [each.device]))
        kept = tuple(device for device in former if device != claim.device)[-_FORMER_DEVICES_KEPT:]
        room = room.with_holder(room.seat(each.id), former_devices=kept)
    if claim.device in (room.host, room.owner):
        room = replace(room, lent_at=now)
    return Change(room).announcing("seat_granted", name=seat.name)


def _moved(room: Room, seats: tuple[Seat, ...], device: str) -> Room:
    _require_claimable(room, seats, device)
    owner = next((seat for seat in seats if not seat.holder.guest), None)
    # Whoever came in under a new name to ask for their seat has no more use for that name.
    if owner and (alias := room.own_seat(device)):
        room = roster.with_departed(roster.without_seat(room, alias), alias.holder)
    for seat in seats:
        former = seat.holder.former_devices
        kept = former[: former.index(device)] if device in former else former
        room = room.with_holder(seat, device=device, marked_away=False, former_devices=kept)
    if owner is None:
        return room.with_device(device, replace(room.devices.get(device, Device()), cut_off=False))
    host, room_owner = (device if each == owner.device else each for each in (room.host, room.owner))
    return replace(room.with_device(device, Device()), host=host, owner=room_owner)


def _require_claimable(room: Room, seats: tuple[Seat, ...], device: str) -> None:
    require(not any(seat.computer for seat in seats), "not_a_person")
    require(any(seat.device != device for seat in seats), "already_seated")
    # Those who came from the same dead phone a moment ago shared its secrets already.
    phones = {seat.device for seat in seats}
    reunited = (held for held in room.seats_of(device) if phones.intersection(held.holder.former_devices))
    require_fair_takeover(room, device, [seat.id for seat in (*seats, *reunited)])
    own = room.own_seat(device)
    only_guests = all(seat.holder.guest for seat in seats)
    require(only_guests or own is None or own.id not in room.players, "already_playing")


def _moving_with(room: Room, seat: Seat) -> tuple[Seat, ...]:
    """A player's guests follow them to a new phone."""
    return (seat,) if seat.holder.guest else room.seats_of(seat.device or "")


def _may_consent(room: Room, claim: Claim) -> set[str | None]:
    """The host, the person's present device, or a player's: in a game under way, one who plays in it."""
    players = room.players or [seat.id for seat in room.seats]
    voices = (seat for seat in room.seats if seat.id in players or seat.holder.id == claim.person)
    return {room.host, *(seat.device for seat in voices)} - {claim.device}
