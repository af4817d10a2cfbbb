"""The settings on the wire: the room's own and every game's options, side by side."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from wordmeadow.rooms.actions import HostAction
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import JudgeMode, LanguageCode, Mix, Pack, Seconds, Settings
from wordmeadow.rooms.structs import defaults_of, extended, fields_of
from wordmeadow.rooms.tables.kinds import GAMES, KINDS
from wordmeadow.rules.refusal import require
from wordmeadow.words.languages import language_for

GameName: Any = Literal[GAMES]


class _RoomSettings(Struct, frozen=True):
    language: LanguageCode
    pack: Pack
    judge: JudgeMode
    timer: Seconds
    chat: bool
    reactions: bool
    screen_moves: bool
    locked: bool
    slow: bool


_OWN = {"game": GameName, **fields_of([_RoomSettings])}
OPTIONS = fields_of(kind.options for kind in KINDS.values())
"""The types of every game's options, by name."""
_DEFAULT_OPTIONS = defaults_of(kind.options for kind in KINDS.values())


class Configure(HostAction, frozen=True):
    """Change the settings that are given. Those of a game take effect at the next deal."""


class OwnWordsView(Struct, frozen=True):
    id: str
    name: str
    count: int
    language: str
    mix: Mix
    meanings: int
    """How many of the words have one."""
    show_meanings: bool


class SettingsView(Struct, frozen=True):
    own_words: OwnWordsView | None


WireConfigure = extended(
    Configure, {name: shape | UnsetType for name, shape in (_OWN | OPTIONS).items()}, UNSET
)
WireSettings = extended(SettingsView, _OWN | OPTIONS)


def configure(room: Room, action: Configure, context: Context) -> Change:
    chosen = {name: value for name, value in asdict(action).items() if value is not UNSET}
    options = {name: value for name, value in chosen.items() if name in OPTIONS}
    for kind in KINDS.values():
        kind.require_options(room, options)
    settings = replace(room.settings, **{name: value for name, value in chosen.items() if name in _OWN})
    if settings.language != room.settings.language:
        require(language_for(settings.language).decks, "no_such_deck")
        require(not room.playing, "words_in_play")
    return Change(replace(room, settings=settings.choosing(**options)))


def settings_view(settings: Settings) -> SettingsView:
    own = settings.own_words
    return WireSettings(
        own_words=OwnWordsView(**asdict(own)) if own else None,
        **{name: getattr(settings, name) for name in _OWN},
        **{name: settings.options.get(name, default) for name, default in _DEFAULT_OPTIONS.items()},
    )
