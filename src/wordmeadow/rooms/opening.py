"""The ways in which a new room begins."""

from collections.abc import Mapping

from msgspec.structs import replace

from wordmeadow.rooms import actions, configuring, games
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import hosting, seating
from wordmeadow.rooms.room import Room, Split
from wordmeadow.rooms.settings import Option, Settings, Strength
from wordmeadow.rooms.tables.kinds import GAMES, KINDS, chosen_kind
from wordmeadow.rules.refusal import require
from wordmeadow.words.languages import DEFAULT, Language
from wordmeadow.words.languages.choosing import deck_language

SOLO = {name: kind for kind in KINDS.values() for name in kind.solo}
"""The ways to play alone, by the names that a request may ask for."""

_SAME_EVENING = 12 * 3600


def empty(key: str, code: str | None) -> Room:
    return Room(key=key, code=code, settings=Settings(GAMES[0]))


def hosted(room: Room, name: str | None, game: str, context: Context, language: Language = DEFAULT) -> Change:
    """The device that opens a room hosts it: from a seat, or with no name as a big screen."""
    room = replace(room, settings=Settings(game, language=deck_language(language.code).code))
    if name is None:
        entered = seating.join_as_screen(room, actions.JoinAsScreen(), context)
    else:
        entered = seating.join(room, actions.Join(name), context)
    return entered.then(hosting.keep_hosted, context)


def choosing(room: Room, options: Mapping[str, Option], context: Context) -> Change:
    return configuring.configure(room, configuring.WireConfigure(**options), context)


def solo(room: Room, way: str, strength: Strength | None, context: Context) -> Change:
    """Computers for a room's one person, and the game dealt. `strength` is that of the other team."""
    kind = SOLO[way]
    seated = kind.solo[way](replace(room, settings=replace(room.settings, game=kind.game)), context)
    require(chosen_kind(seated.room.settings) is kind, "other_options")
    for seat in seated.room.seats:
        if strength and seat.team != room.seats[0].team:
            seated = seated.then(seating.set_strength, actions.SetStrength(seat.id, strength), context)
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
