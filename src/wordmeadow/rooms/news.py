"""In a slow room every move goes into the log, so that whoever returns can be shown what they missed."""

from wordmeadow.rooms.change import Change
from wordmeadow.rooms.room import Room


def report(room: Room, before: Room) -> Change:
    change, table = Change(room), room.table
    if table is None or not room.settings.slow:
        return change
    if before.table is None or before.game_number != room.game_number:
        return change.announcing("news.dealt")
    people = room.people

    def name_of(seat_or_person: str | None) -> str:
        return people[table.holders.get(seat_or_person or "", (seat_or_person or "",))[-1]].name

    for item in table.news(before.table, name_of):
        change = change.announcing(item.reason, **item.details)
    return change.announcing("news.over") if table.over and not before.table.over else change
