"""Starting, pausing and ending play at all the tables, and speaking to them."""

from collections.abc import Iterable

from msgspec.structs import replace

from wordmeadow.events import actions, plans, seating
from wordmeadow.events.event import Announcement, Context, Event, EventTable
from wordmeadow.rooms.plan import Deal
from wordmeadow.rooms.tables.kinds import chosen_kind
from wordmeadow.rooms.typed_text import LONGEST_LINE, bounded, tidy
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.text import say


def draw_tables(event: Event, action: actions.DrawTables, context: Context) -> Event:
    require(event.people, "event.nobody")
    return replace(seating.redrawn(event, context.world.rng), stage="gathering", paused=False)


def start(event: Event, action: actions.Start, context: Context) -> Event:
    if action.round is None:
        require(not context.playing, "game_under_way")
    elif action.round == event.round:
        return event
    require(action.round in (None, event.round + 1), "late")
    require(event.people, "event.nobody")
    seat = seating.redrawn if action.new_tables else seating.with_everyone_seated
    event = replace(seat(event, context.world.rng), stage="playing", round=event.round + 1, paused=False)
    return _dealt(replace(event, line=None), event.occupied)


def deal_again(event: Event, action: actions.DealAgain, context: Context) -> Event:
    table = event.table(action.table)
    require(event.stage == "playing", "event.no_round")
    return _dealt(event, [table]) if action.after == _deals_at(table) else event


def seat_latecomers(event: Event, action: actions.SeatLatecomers, context: Context) -> Event:
    seated = seating.with_everyone_seated(event, context.world.rng)
    if event.stage != "playing":
        return seated
    opened = [table for table in seated.occupied if not event.at(table.number)]
    return _dealt(seated, opened)


def end_round(event: Event, action: actions.EndRound, context: Context) -> Event:
    return replace(event, stage="ended", paused=False) if event.stage == "playing" else event


def pause(event: Event, action: actions.Pause, context: Context) -> Event:
    require(event.stage == "playing" or not action.paused, "event.no_round")
    return replace(event, paused=action.paused)


def announce(event: Event, action: actions.Announce, context: Context) -> Event:
    if not tidy(action.text):
        return replace(event, line=None)
    line = Announcement(event.serial + 1, bounded(action.text, "line", LONGEST_LINE))
    return replace(event, line=line, serial=line.number)


def _dealt(event: Event, tables: Iterable[EventTable]) -> Event:
    """All of `tables` are dealt, or none."""
    event = seating.with_lenders(event)
    members = plans.members_by_table(event)
    for table in tables:
        for cause in plans.obstacles(event, members[table.number]):
            if len(event.occupied) == 1:
                raise Refusal.of(cause)
            why = {**cause.details, "cause": say(cause.reason, **cause.details), "cause_key": cause.reason}
            raise Refusal("event.not_ready", table=table.number, **why)
        event = event.with_table(table, deal=Deal(_deals_at(table) + 1, event.round, event.settings))
    return replace(event, settings=chosen_kind(event.settings).after_deal(event.settings))


def _deals_at(table: EventTable) -> int:
    return table.deal.number if table.deal else 0
