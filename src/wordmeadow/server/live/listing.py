"""How the store lists a device's rooms. Games played alone are listed apart, so they crowd out no group's."""

from wordmeadow.rooms.room import Room

WITH_WORK = "work"
"""The list of rooms in which the server has something to do. No cookie hashes to its name."""


def is_played_alone(room: Room) -> bool:
    people = sum(not seat.computer for seat in room.seats)
    return people == 1 and (room.origin is not None or len(room.seats) > 1)


def lists_of(device: str) -> tuple[str, str]:
    """The names of a device's two lists: of rooms with other people, and of games played alone."""
    return device, f"{device}:alone"


def changes(before: Room, after: Room) -> tuple[list[str], list[str]]:
    """The lists that a room joins, and those that it leaves."""
    were, are = _lists_holding(before), _lists_holding(after)
    # Both are cleared, since the first release kept every room in the first.
    moved = (device for device in before.known_devices if not were & are & set(lists_of(device)))
    return sorted(are - were), sorted({name for device in moved for name in lists_of(device)} - are)


def _lists_holding(room: Room) -> set[str]:
    alone = is_played_alone(room)
    return {lists_of(device)[alone] for device in room.known_devices}
