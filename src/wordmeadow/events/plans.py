"""What an event wants of each of its rooms, and what stands in the way of a deal."""

from msgspec.structs import replace

from wordmeadow.events import seating
from wordmeadow.events.event import Event, EventTable
from wordmeadow.rooms import following
from wordmeadow.rooms.plan import Member, Plan
from wordmeadow.rules.reason import Reason


def plans(event: Event) -> dict[str, Plan]:
    """By room, for the tables that have ever been dealt."""
    members = members_by_table(event)
    return {table.room: _plan(event, table, members[table.number]) for table in event.tables if table.deal}


def revised(before: Event, event: Event) -> Event:
    """`event`, with a new revision for each table whose plan is no longer what it was `before`."""
    old = plans(before)
    changed = {room for room, plan in plans(event).items() if plan != old.get(room)}
    tables = (replace(each, revision=each.revision + (each.room in changed)) for each in event.tables)
    return replace(event, tables=tuple(tables))


def members_by_table(event: Event) -> dict[int, list[Member]]:
    devices = {person.id: person.device for person in event.people}
    members: dict[int, list[Member]] = {table.number: [] for table in event.tables}
    for each in event.people:
        if each.table:
            device = devices.get(each.lender or each.id)
            members[each.table].append(Member(each.id, each.name, device, each.guest, each.computer))
    return members


def obstacles(event: Event, members: list[Member]) -> tuple[Reason, ...]:
    """Why a table of these people could not be dealt now."""
    most, reasons = seating.sizes(event).most, following.missing(event.settings, members)
    if len(members) > most:
        reasons += (Reason("event.crowded", {"most": most}),)
    if not any(member.device for member in members):
        reasons += (Reason("event.no_phone"),)
    return reasons


def _plan(event: Event, table: EventTable, members: list[Member]) -> Plan:
    in_play = event.stage == "playing" and event.is_dealt(table) and members
    return Plan(
        event=event.key,
        table=table.number,
        revision=table.revision,
        settings=event.settings,
        members=tuple(members),
        organisers=event.organisers,
        deal=table.deal if in_play else None,
        paused=event.paused,
    )
