"""Putting a game that is over into the room's history and its records (C21–C23, B6)."""

from msgspec.structs import replace

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.history import records
from wordmeadow.rooms.history.entries import FinishedGame, Player
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Table


def log_if_over(room: Room, context: Context) -> Change:
    table = room.table
    if table is None or table.logged or not table.over:
        return Change(room)
    people, listed = room.people, _listing(table)
    players = {key: Player(people[each].name, bool(people[each].computer)) for key, each in listed.items()}
    keys = {person: key for key, person in listed.items()}
    best, comparison = room.records, None
    if score := table.score():
        best, comparison = records.enter(best, table.kind, score)
    entry = FinishedGame(
        number=room.games_logged + 1,
        ended_at=context.world.clock(),
        players=players,
        language=room.language.code,
        result=table.result(keys.__getitem__),
        abandoned=table.abandoned,
        comparison=comparison,
    )
    table = replace(table, logged=True, comparison=comparison, language=entry.language)
    return Change(replace(room, table=table, records=best, games_logged=entry.number)).logging(entry)


def _listing(table: Table) -> dict[str, str]:
    """Everyone who played, under the seat that they held last, or their own id if another took it over."""
    listed = {seat: holders[-1] for seat, holders in table.holders.items()}
    earlier = (person for holders in table.holders.values() for person in holders)
    return listed | {person: person for person in earlier if person not in listed.values()}
