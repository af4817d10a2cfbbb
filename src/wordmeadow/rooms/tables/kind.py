"""What a room needs of a kind of game, beyond its `Table`: who can play, the deal, its moves and views."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from wordmeadow.rooms.actions import Action
from wordmeadow.rooms.change import Change, Context, Handler
from wordmeadow.rooms.history.entries import Result
from wordmeadow.rooms.lobby.offer import Offer
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.table import Table
from wordmeadow.rooms.tables.outline import Outline
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import Refusal
from wordmeadow.words.judge import Ruling
from wordmeadow.words.languages import Language

AnyTable = TypeVar("AnyTable", bound=Table)


class NoFields(Struct, frozen=True):
    pass


class Kind(ABC, Generic[AnyTable]):
    name: str
    """The tag of its table and its result, and the name of its part of a frame."""
    game: str
    """The value of the `game` setting under which it is chosen."""

    table: type[AnyTable]
    result: type[Result]
    options: type[Struct] = NoFields
    """Its fields join those of `configure` and of the settings on the wire."""
    moves: ClassVar[Mapping[type[Action], Handler]]
    solo: ClassVar[Mapping[str, Callable[[Room, Context], Change]]] = {}
    """By the names that a request may ask for, ways to set a room up for one person and computers."""

    view: type
    draft_view: type | None = None
    table_fields: type[Struct] = NoFields
    """What it adds to the `table` part. The defaults are sent while another kind is played."""
    you_fields: type[Struct] = NoFields
    """What it adds to the `you` part, likewise: the only place for a secret."""

    outline: Outline[Any]
    """How an event seats it and sums it up. Only a kind that no event can choose may have none."""

    # In the lobby

    def is_chosen(self, settings: Settings) -> bool:
        return settings.game == self.game

    def require_options(self, room: Room, chosen: Mapping[str, Any]) -> None:
        """Refuse options that have the right type but make no sense in this room."""
        return

    @abstractmethod
    def most_players(self, settings: Settings) -> int | None: ...

    @abstractmethod
    def words_needed(self, settings: Settings, players: int) -> int: ...

    def language(self, settings: Settings) -> Language:
        """That of the words which the next deal puts on the table."""
        return settings.supply_language

    def fewest_words(self, settings: Settings, players: int) -> int:
        """The shortest list that can serve with no other words. `deal` is then given the whole of it."""
        return self.words_needed(settings, players)

    def picked(self, room: Room, players: Sequence[Seat]) -> Sequence[str]:
        """The seats whose turn it is for a part that not all the players may get."""
        return ()

    @abstractmethod
    def missing(self, players: Sequence[Seat]) -> tuple[Reason, ...]:
        """Why these players cannot start."""

    full_refusal: str | None = None
    """Why nobody can choose a team once `most_players` have, if it has teams."""

    def offers(self, settings: Settings, people: int) -> Iterator[Offer]:
        """The ways in which it suits that many people."""
        yield from ()

    def warnings(self, room: Room, players: Sequence[Seat]) -> tuple[Reason, ...]:
        """About the game under way, or else the one that `players` would start. They stop nothing."""
        return ()

    @abstractmethod
    def draw_lots(self, room: Room, players: Sequence[Seat], rng: Random) -> Room: ...

    @abstractmethod
    def deal(self, room: Room, players: Sequence[Seat], words: Sequence[str], rng: Random) -> Room:
        """The room with a new table."""

    def after_deal(self, settings: Settings) -> Settings:
        """The settings for the game after, where an option lasts for one deal."""
        return settings

    # At the table

    def settle(self, room: Room, table: AnyTable, context: Context) -> Change:
        """What follows by itself from a move, or from someone's coming or going."""
        return Change(room)

    @abstractmethod
    def ruling(self, room: Room, table: AnyTable, seat: str, clue: str, side: int) -> Ruling:
        """The judge's, on a clue that `seat` is writing. It sees only what the seat sees (B3)."""

    judge_sees_secret = False
    """If so, a big screen cannot ask for a ruling on a player's behalf."""

    @abstractmethod
    def show(self, table: AnyTable) -> object:
        """The game as everyone may see it: a `view`."""

    def show_draft(self, room: Room, table: AnyTable) -> object:
        return None

    def show_table(self, room: Room, table: AnyTable) -> Struct:
        return self.table_fields()

    @abstractmethod
    def show_you(self, room: Room, table: AnyTable, device: str, seat: str | None) -> Struct:
        """`you_fields`, with the secret of `seat` and no other."""


def table_of(room: Room, kind: type[AnyTable]) -> AnyTable:
    """The room's table, for a move that only this kind has."""
    if not isinstance(room.table, kind):
        raise Refusal("other_game")
    return room.table


def too_few(players: Sequence[Seat], fewest: int) -> tuple[Reason, ...]:
    return (
        (Reason("refusal.needs_players", {"count": fewest - len(players)}),) if len(players) < fewest else ()
    )
