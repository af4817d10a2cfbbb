"""The parts that show the game: its own, `table` and `draft`."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from wordmeadow.rooms.people import leaving
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.structs import defaults_of, extended, fields_of
from wordmeadow.rooms.table import Origin
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rooms.tables.votes import VoteView, VotingTable, vote_view
from wordmeadow.rooms.views.history import ComparisonView, comparison_view
from wordmeadow.rules.reason import Reason


class OriginView(Struct, frozen=True):
    """Where a ready-made game came from."""

    kind: Literal["daily", "shared"]
    day: str | None
    number: int | None
    """A daily's, counted from the first."""


class TableView(Struct, frozen=True):
    """What the room adds to the rules' view of a game."""

    kind: str
    """The name of the part that holds the game."""
    since: float
    language: str
    present: tuple[str, ...]
    """The players who are people and not away: those whose agreement counts."""
    silenced: tuple[str, ...]
    leaving: dict[str, Reason]
    """By seat, what its player's leaving would do, where that is more than the game going on without them."""
    vote: VoteView | None
    unknown_words: tuple[str, ...]
    """Words on the table that the computers do not know."""
    comparison: ComparisonView | None
    """Once a game that counts for a record is over."""
    posed: OriginView | None


WireTable = extended(TableView, fields_of(kind.table_fields for kind in KINDS.values()))
_DEFAULTS = defaults_of(kind.table_fields for kind in KINDS.values())


class Roles(Struct, frozen=True):
    """The fields of `table` that go through all the players, and that few moves change."""

    present: tuple[str, ...] = ()
    silenced: tuple[str, ...] = ()
    leaving: dict[str, Reason] = {}


def roles_view(room: Room) -> Roles:
    table, players = room.table, room.players
    if table is None:
        return Roles()
    foretold = ((seat.id, leaving.foretell(room, table, seat)) for seat in room.seats if seat.id in players)
    return Roles(
        present=room.people_present(players),
        silenced=tuple(filter(table.is_silenced, players)),
        leaving={seat: effect for seat, effect in foretold if effect},
    )


def table_view(room: Room, roles: Roles) -> TableView | None:
    table = room.table
    if table is None:
        return None
    vote = table.vote if isinstance(table, VotingTable) else None
    return WireTable(
        kind=table.kind,
        since=table.since,
        language=room.language.code,
        **asdict(roles),
        vote=vote_view(room, vote) if vote else None,
        unknown_words=table.unknown_words if table.unknown_words_turn == table.turn else (),
        comparison=comparison_view(table.comparison),
        posed=origin_view(table.origin),
        **_DEFAULTS | asdict(KINDS[table.kind].show_table(room, table)),
    )


def game_part(kind: str, room: Room) -> object:
    """The game as the whole table sees it, if it is of this kind."""
    return KINDS[kind].show(room.table) if room.table and room.table.kind == kind else None


def draft_part(room: Room) -> object:
    return KINDS[room.table.kind].show_draft(room, room.table) if room.table else None


def origin_view(origin: Origin | None) -> OriginView | None:
    return OriginView(origin.kind, origin.day, origin.number) if origin else None
