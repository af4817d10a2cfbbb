"""The ways in which a new room begins."""

from msgspec.structs import replace

from wordmeadow.rooms import actions, games
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import hosting, seating
from wordmeadow.rooms.room import Room, Split
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.tables.kinds import GAMES, KINDS

SOLO = {name: kind for kind in KINDS.values() for name in kind.solo}
"""The ways to play alone, by the names that a request may ask for."""

_SAME_EVENING = 12 * 3600


def empty(key: str, code: str | None) -> Room:
    return Room(key=key, code=code, settings=Settings(GAMES[0]))


def hosted(room: Room, name: str | None, game: str, context: Context) -> Change:
    """The device that opens a room hosts it: from a seat, or with no name as a big screen."""
    room = replace(room, settings=Settings(game))
    if name is None:
        entered = seating.join_as_screen(room, actions.JoinAsScreen(), context)
    else:
        entered = seating.join(room, actions.Join(name), context)
    return entered.then(hosting.keep_hosted, context)


def solo(room: Room, name: str, way: str, context: Context) -> Change:
    """One person and computers, with the game dealt."""
    kind = SOLO[way]
    seated = hosted(room, name, kind.game, context).then(kind.solo[way], context)
    return seated.then(games.start, actions.Start(), context)


def like(room: Room, context: Context, model: Room) -> Change:
    """Another table: the same settings and words, hosted by whoever comes first."""
    options = {k: v for k, v in model.settings.options.items() if all(v != seat.id for seat in model.seats)}
    settings = replace(model.settings, options=options, locked=False)
    return Change(replace(room, settings=settings, split=Split(model.key, context.world.clock())))


def left_behind(room: Room, device: str, now: float) -> str | None:
    """The room that a device has moved over from. On a later day, its owner may well play in both."""
    moved = room.split and room.own_seat(device) and now - room.split.at < _SAME_EVENING
    return room.split.room if room.split and moved else None
