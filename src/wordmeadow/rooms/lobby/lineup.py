"""Who would play the next game."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from wordmeadow.rooms.change import Change
from wordmeadow.rooms.people import roster
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rules.reason import Reason, listing
from wordmeadow.rules.teams import TEAMS, Lineup, Team


def willing(room: Room) -> tuple[Seat, ...]:
    """The seats that want to play.

    Phones fall asleep while a group gathers, so being cut off costs no seat in the first game. After it,
    whoever is cut off has more likely gone home.
    """
    wanting = (seat for seat in room.seats if not seat.watching and not seat.holder.marked_away)
    return tuple(seat for seat in wanting if room.game_number == 0 or not room.is_away(seat))


def next_players(room: Room, most: int | None) -> tuple[Seat, ...]:
    """As many of the willing as a game takes: people who are here, then computers. The rest watch."""
    seats = willing(room)
    chosen = {
        seat.id for seat in sorted(seats, key=lambda seat: (room.is_away(seat), bool(seat.computer)))[:most]
    }
    return tuple(seat for seat in seats if seat.id in chosen)


def sitting_out(room: Room) -> tuple[Seat, ...]:
    """Those who would play if they were not away."""
    wanted = {seat.id for seat in willing(room)}
    return tuple(seat for seat in room.seats if not seat.watching and seat.id not in wanted)


def teams_of(players: Sequence[Seat]) -> dict[Team, Lineup]:
    """The teams that have anyone in them. Where nobody was made captain, the first seat is."""
    teams = {}
    for team in TEAMS:
        members = sorted((seat for seat in players if seat.team == team), key=lambda seat: not seat.captain)
        if members:
            teams[team] = Lineup(members[0].id, tuple(seat.id for seat in members[1:]))
    return teams


def with_seats_by_lot(room: Room, rng: Random) -> Room:
    return replace(room, seats=tuple(rng.sample(room.seats, len(room.seats))))


def with_teams_by_lot(room: Room, players: Sequence[Seat], rng: Random) -> Room:
    room = replace(room, seats=tuple(replace(seat, captain=False) for seat in room.seats))
    for lot, seat in enumerate(rng.sample(players, len(players))):
        room = room.with_seat(replace(seat, team=TEAMS[lot % 2], captain=lot < 2))
    return room


def give_way(room: Room) -> Change:
    """Between games, a computer that stood in gives its place to a person who has none."""
    stand_in = next((seat for seat in room.seats if seat.holder.stand_in), None)
    if stand_in is None or room.playing:
        return Change(room)
    heir = next((seat for seat in willing(room) if not seat.dealt_in and not seat.computer), None)
    if heir is None:
        return Change(room)
    placed = replace(heir, team=stand_in.team, captain=stand_in.captain, dealt_in=True)
    seats = tuple(placed if seat.id == stand_in.id else seat for seat in room.seats if seat.id != heir.id)
    room = roster.with_departed(replace(room, seats=seats), stand_in.holder)
    return Change(room).announcing("gave_way", old=stand_in.name, name=heir.name).then(give_way)


def about(seats: Sequence[Seat], notice: str) -> tuple[Reason, ...]:
    """A notice that names `seats`, if there are any."""
    names = listing("names", [seat.name for seat in seats])
    return (Reason(f"notice.{notice}", {**names, "count": len(seats)}),) if seats else ()
