"""Whose turn it is, in a game that has a part for only some of its players (C26).

The rota is kept by person, so it outlasts a change of seats. It holds only people whom the room remembers.
"""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room, Wait


def queue(room: Room, players: Sequence[Seat]) -> list[str]:
    """Their seats, the longest wait first. Of equals, the least picked, and people before computers."""
    newcomer = _newcomer(room)

    def place(seat: Seat) -> tuple[int, int, bool]:
        wait = room.rota.get(seat.holder.id, newcomer)
        return wait.since, wait.picked, bool(seat.computer)

    return [seat.id for seat in sorted(players, key=place)]


def dealt(room: Room, players: Sequence[Seat], picked: Collection[str]) -> Room:
    """Note a deal. The `picked` seats keep their places until they have had their turn."""
    people, newcomer = room.people, _newcomer(room)
    rota = {person: wait for person, wait in room.rota.items() if person in people}
    for seat in players:
        wait = rota.get(seat.holder.id, newcomer)
        rota[seat.holder.id] = replace(wait, picked=wait.picked + (seat.id in picked))
    return replace(room, rota=rota)


def served(room: Room, people: Collection[str]) -> Room:
    """Send those who have had their turn to the back."""
    waits = {person: Wait(room.game_number, room.rota.get(person, Wait(0, 1)).picked) for person in people}
    return replace(room, rota=room.rota | waits)


def _newcomer(room: Room) -> Wait:
    """Behind all who have been passed over, and ahead of those who have just had their turn."""
    return Wait(max((wait.since for wait in room.rota.values()), default=0), 0)
