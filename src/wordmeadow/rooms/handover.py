"""Seats that change hands, and players who leave for good."""

from msgspec.structs import replace

from wordmeadow.rooms import actions, seating
from wordmeadow.rooms.chat import announce
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.room import COMPUTER, Claim, Device, Room, Seat
from wordmeadow.rooms.secrecy import require_fair_takeover
from wordmeadow.rooms.settings import Strength
from wordmeadow.rules.clover import play as clover
from wordmeadow.rules.field import play as field
from wordmeadow.rules.field.state import Game as FieldGame
from wordmeadow.rules.refusal import Refusal, require

_MOST_CLAIMS = 4


def claim_seat(room: Room, action: actions.ClaimSeat, context: Context) -> Room:
    seat, device = room.seat(action.player), context.device
    _require_claimable(room, seat, device)
    if seat.guest and device in room.devices and not room.playing:
        return room.with_seat(replace(seat, device=device))
    require(any(_may_consent(room, other, device) for other in room.devices), "nobody_to_consent")
    others = [claim for claim in room.claims if claim.device != device][-(_MOST_CLAIMS - 1) :]
    return replace(room, claims=(*others, Claim(room.serial + 1, seat.id, device)), serial=room.serial + 1)


def answer_claim(room: Room, action: actions.AnswerClaim, context: Context) -> Room:
    claim = next((claim for claim in room.claims if claim.number == action.claim), None)
    if claim is None:
        raise Refusal("no_such_claim")
    room = replace(room, claims=tuple(other for other in room.claims if other is not claim))
    if not action.consent:
        return room
    require(_may_consent(room, context.device, claim.device), "another_must_consent")
    seat = room.seat(claim.seat)
    _require_claimable(room, seat, claim.device)
    # Whoever came in under a new name to ask for their seat has no more use for that name.
    if not seat.guest and (stand_in := room.own_seat(claim.device)):
        room = _without_seat(room, stand_in)
    for moved in _moving_with(room, seat):
        room = room.with_seat(replace(moved, device=claim.device, marked_away=False))
    if not seat.guest and room.host == seat.device:
        room = replace(room, host=claim.device)
    room = room.with_device(
        claim.device, room.devices.get(claim.device, Device()) if seat.guest else Device()
    )
    return announce(room, context, "seat_moved", name=seat.name)


def hand_over(room: Room, action: actions.HandOver, context: Context) -> Room:
    seat = room.seat(action.player)
    require(seat.id in room.players, "not_playing")
    require(room.is_away(seat) or seat.guest or seat.computer, "still_here", name=seat.name)
    if action.to is None:
        require(room.language == "en", "computers_need_english")
        room = _to_computer(room, seat, action.strength, context)
    else:
        heir = room.seat(action.to)
        require(heir.id not in room.players, "already_playing")
        require(not heir.computer, "not_a_person")
        require(heir.device != context.device, "another_must_consent")
        require_fair_takeover(room, heir.device or "", [seat.id])
        taken = replace(heir, id=seat.id, team=seat.team, captain=seat.captain, watching=False)
        room = _without_seat(room, heir).with_seat(taken)
        room = announce(_without_opinions(room, seat), context, "handed_over", old=seat.name, name=heir.name)
    if seat.computer:
        return room
    # The former holder stays in the room, as a watcher, in case they come back.
    room = seating.add_person(room, seat.name, seat.device)
    return room.with_seat(replace(seat, id=room.seats[-1].id, captain=False))


def remove(room: Room, action: actions.Remove, context: Context) -> Room:
    seat = room.seat(action.player)
    room = announce(room, context, "left" if seat.device == context.device else "removed", name=seat.name)
    if room.clover and seat.id in room.players:
        room = replace(room, clover=clover.leave(room.clover, seat.id))
    elif room.field and seat.id in room.players:
        if _is_needed(room.field, seat) and room.language == "en" and not seat.computer:
            return _to_computer(room, seat, "steady", context)
        room = replace(room, field=field.leave(room.field, seat.id))
    return _without_seat(_without_opinions(room, seat), seat)


def _require_claimable(room: Room, seat: Seat, device: str) -> None:
    require(not seat.computer, "not_a_person")
    require(seat.device != device, "already_seated")
    own = room.own_seat(device)
    require_fair_takeover(room, device, [moved.id for moved in _moving_with(room, seat)])
    require(seat.guest or own is None or own.id not in room.players, "already_playing")


def _moving_with(room: Room, seat: Seat) -> tuple[Seat, ...]:
    """A player's guests follow them to a new phone."""
    return (seat,) if seat.guest else room.seats_of(seat.device or "")


def _may_consent(room: Room, device: str, claimant: str) -> bool:
    """The host, or a player: in a game under way, one who plays in it."""
    voices = [seat for seat in room.seats_of(device) if not room.playing or seat.id in room.players]
    return device != claimant and (device == room.host or bool(voices))


def _is_needed(game: FieldGame, seat: Seat) -> bool:
    """A team cannot do without its captain or its only guesser (F1)."""
    return any(seat.id == team.captain or (seat.id,) == team.guessers for team in game.teams.values())


def _to_computer(room: Room, seat: Seat, strength: Strength, context: Context) -> Room:
    name = seating.computer_name(room)
    computer = Seat(seat.id, name, COMPUTER, seat.team, seat.captain, computer=strength)
    room = _without_opinions(room.with_seat(computer), seat)
    return announce(room, context, "handed_over", old=seat.name, name=name)


def _without_opinions(room: Room, seat: Seat) -> Room:
    """An agreement or a vote was the person's, not the seat's."""

    def others(seats: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(other for other in seats if other != seat.id)

    if room.draft:
        room = replace(room, draft=replace(room.draft, agreed=others(room.draft.agreed)))
    if room.vote:
        room = replace(room, vote=replace(room.vote, yes=others(room.vote.yes), no=others(room.vote.no)))
    return room


def _without_seat(room: Room, seat: Seat) -> Room:
    """The seat is gone, but its name stays for as long as the game on the table may need it."""
    if seat.id in room.named_in_game:
        return room.with_seat(replace(seat, device=None))
    return replace(room, seats=tuple(other for other in room.seats if other.id != seat.id))
