"""The messages of a room's socket. `docs/protocol.md` explains them."""

from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from wordmeadow.rooms.actions import Id, Quarter, Tagged
from wordmeadow.rooms.apply import WireAct
from wordmeadow.rooms.hints import Hint, Point, Progress, React
from wordmeadow.rooms.structs import any_of, extended
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rooms.views.history import ChatLineView, WireFinishedGame
from wordmeadow.rooms.views.people import DoorView
from wordmeadow.rooms.views.room import WireRoom
from wordmeadow.rooms.views.table import WireTable
from wordmeadow.rooms.views.you import WireYou
from wordmeadow.rules.reason import Reason
from wordmeadow.words.judge import Ruling

Typed = Annotated[str, Meta(max_length=200)]


class Look(Tagged, frozen=True):
    """Look on as one of this device's seats, or with null as the table."""

    seat: Id | None


class Note(Tagged, frozen=True):
    """Half-written clues, kept for a seat until the turn ends."""

    seat: Id
    game: int
    turn: int
    clues: Annotated[tuple[Typed, ...], Meta(max_length=4)]


class Judge(Tagged, frozen=True):
    """Ask for a ruling on a clue as it is typed. `side` is for a game in which a player writes several."""

    id: Id
    seat: Id
    clue: Typed
    side: Quarter = 0


class Meanings(Tagged, frozen=True):
    """Ask what the words mean that are on the cards which this socket is shown."""

    id: Id


class Ping(Tagged, frozen=True):
    """Ask for the server's time, to learn that the link is alive."""


ClientMessage = any_of((WireAct, Look, Note, Judge, Meanings, Point, React, Ping))


class Answer(Struct, frozen=True, omit_defaults=True):
    """To an `act`, a `judge` or a `meanings`, by its id."""

    id: str
    refusal: Reason | None = None
    ruling: Ruling | None = None
    meanings: dict[str, str] | None = None


class Frame(Struct, frozen=True):
    """One message from the server: the parts that have changed, each whole."""

    now: float | UnsetType = UNSET
    door: DoorView | UnsetType | None = UNSET
    lines: tuple[ChatLineView, ...] | UnsetType = UNSET
    hints: tuple[Hint, ...] | UnsetType = UNSET
    progress: tuple[Progress, ...] | UnsetType = UNSET
    note: Note | UnsetType = UNSET
    answer: Answer | UnsetType = UNSET
    problem: Reason | UnsetType = UNSET
    """About a message that has no id."""
    closed: Reason | UnsetType = UNSET
    """The last frame of a socket that should not be reopened at once."""


_VIEWS = {
    "room": WireRoom,
    **{name: kind.view | None for name, kind in KINDS.items()},
    "table": WireTable | None,
    "draft": any_of(kind.draft_view for kind in KINDS.values() if kind.draft_view) | None,
    "you": WireYou,
}
WireFrame = extended(Frame, {name: view | UnsetType for name, view in _VIEWS.items()}, UNSET)

encode = msgspec.json.Encoder().encode


def part(name: str, value: object) -> str:
    """One field of a `Frame`, encoded on its own so that every viewer who shares it can be sent the same."""
    return f'"{name}":{encode(value).decode()}'


def frame(*parts: str) -> str:
    return "{" + ",".join(parts) + "}"


def schema(*others: type) -> dict[str, object]:
    """The JSON Schema of both directions, of a game in the history, and of `others`."""
    (client, server, *_), definitions = msgspec.json.schema_components(
        [ClientMessage, WireFrame, WireFinishedGame, *others]
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Wordmeadow's room socket",
        "$defs": {"ClientMessage": client, "ServerMessage": server, **definitions},
    }
