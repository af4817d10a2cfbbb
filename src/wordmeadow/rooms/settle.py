"""What follows by itself from any change to a room."""

from msgspec.structs import replace

from wordmeadow.rooms import news
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.finishing import log_if_over
from wordmeadow.rooms.history.entries import ChatLine, Entry
from wordmeadow.rooms.lobby import lineup
from wordmeadow.rooms.people import alerts, avatars, claims, hosting, presence, roster, secrecy
from wordmeadow.rooms.reach import Reach, reach_of
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import current_kind


def settle(before: Room, change: Change, context: Context) -> Change:
    """`change`, which has just been made to `before`, with all that it entails."""
    if reach_of(before, change.room) is Reach.DRAFT:
        return _numbered(change, context)
    people_changed = _people(before) != _people(change.room) or before.game_number != change.room.game_number
    if people_changed:
        change = change.then(_settle_people, context)
    change = change.then(_settle_table, context).then(_note_on_table, before, context)
    change = change.then(news.report, before).then(log_if_over, context)
    if not change.room.playing or people_changed:
        change = change.then(lineup.give_way).then(_tidy)
    return _numbered(change, context).then(alerts.raise_alerts, before, context)


def _people(room: Room) -> tuple[object, ...]:
    return room.seats, room.devices, room.claims, room.host, room.owner, room.settings


def _settle_people(room: Room, context: Context) -> Change:
    if room.settings.slow:
        # Nobody is away for being offline (B7), so turns, votes, hosting and claims all wait.
        room = presence.set_cut_off(room, room.devices, False)
    room = avatars.with_avatars(presence.unlocked_if_deserted(presence.without_strangers(room)))
    change = hosting.keep_hosted(room, context)
    if not room.claims:
        return change
    granted = change.then(claims.grant_unanswerable, context).then(
        lambda room: Change(presence.without_strangers(room))
    )
    return granted.then(hosting.keep_hosted, context)


def _settle_table(room: Room, context: Context) -> Change:
    return current_kind(room).settle(room, room.table, context) if room.playing else Change(room)


def _note_on_table(room: Room, before: Room, context: Context) -> Change:
    """Who holds each seat, who has seen what, and when the turn began."""
    table = room.table
    if table is None or table.logged:
        return Change(room)
    if reach_of(before, room) >= Reach.ROLES:
        table = secrecy.with_sightings(room, roster.with_holders(room, table))
    if (
        before.table is None
        or before.game_number != room.game_number
        or before.table.timed_turn != table.timed_turn
    ):
        table = replace(table, since=context.world.clock())
    return Change(room.with_table(table))


def _tidy(room: Room) -> Change:
    return Change(roster.without_forgotten(presence.with_phones_for_guests(room)))


def _numbered(change: Change, context: Context) -> Change:
    """Give the new lines of chat their places in the log."""
    if not change.entries:
        return change
    number, now, entries = change.room.lines_logged, context.world.clock(), list[Entry]()
    for entry in change.entries:
        number += isinstance(entry, ChatLine)
        entries.append(replace(entry, number=number, at=now) if isinstance(entry, ChatLine) else entry)
    return Change(replace(change.room, lines_logged=number), tuple(entries))
