"""The messages of a room's socket. `docs/protocol.md` explains them."""

from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from wordmeadow.rooms.actions import Act, Id, Quarter, Tagged
from wordmeadow.rooms.entries import Line
from wordmeadow.rooms.hints import Hint, Point, React
from wordmeadow.rooms.room import Draft
from wordmeadow.rooms.views import DoorView, RoomView, TableView, YouView
from wordmeadow.rules.clover.view import CloverView
from wordmeadow.rules.field.view import FieldView
from wordmeadow.rules.refusal import Refusal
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
    """Ask for a ruling on a clue as it is typed. `side` is for Clover."""

    id: Id
    seat: Id
    clue: Typed
    side: Quarter = 0


class Ping(Tagged, frozen=True):
    """Ask for the server's time, to learn that the link is alive."""


ClientMessage = Act | Look | Note | Judge | Point | React | Ping


class Problem(Struct, frozen=True):
    """Why something was refused: a key of the text catalogue, and the details for its sentence."""

    reason: str
    details: dict[str, str | int]

    @classmethod
    def of(cls, refusal: Refusal) -> "Problem":
        return cls(refusal.reason, refusal.details)


class Answer(Struct, frozen=True, omit_defaults=True):
    """To an `act` or a `judge`, by its id."""

    id: str
    refusal: Problem | None = None
    ruling: Ruling | None = None


class Frame(Struct, frozen=True):
    """One message from the server: the parts that have changed, each whole."""

    now: float | UnsetType = UNSET
    door: DoorView | UnsetType | None = UNSET
    room: RoomView | UnsetType = UNSET
    clover: CloverView | UnsetType | None = UNSET
    field: FieldView | UnsetType | None = UNSET
    table: TableView | UnsetType | None = UNSET
    draft: Draft | UnsetType | None = UNSET
    you: YouView | UnsetType = UNSET
    lines: tuple[Line, ...] | UnsetType = UNSET
    hints: tuple[Hint, ...] | UnsetType = UNSET
    note: Note | UnsetType = UNSET
    answer: Answer | UnsetType = UNSET
    problem: Problem | UnsetType = UNSET
    """About a message that has no id."""
    closed: Problem | UnsetType = UNSET
    """The last frame of a socket that should not be reopened at once."""


encode = msgspec.json.Encoder().encode


def part(name: str, value: object) -> str:
    """One field of a `Frame`, encoded on its own so that every viewer who shares it can be sent the same."""
    return f'"{name}":{encode(value).decode()}'


def frame(*parts: str) -> str:
    return "{" + ",".join(parts) + "}"


def schema() -> dict[str, object]:
    """The JSON Schema of both directions."""
    (client, server), definitions = msgspec.json.schema_components([ClientMessage, Frame])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Wordmeadow's room socket",
        "$defs": {"ClientMessage": client, "ServerMessage": server, **definitions},
    }
