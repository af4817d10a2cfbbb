"""The entries of a room's two append-only logs. They hold nothing secret."""

from msgspec import Struct

from wordmeadow.rules.clover.records import Comparison
from wordmeadow.rules.clover.view import CloverView
from wordmeadow.rules.field.view import FieldView


class Line(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A line of chat (`seat`, `name`, `text`), or a notice from the room itself (`notice`, `details`)."""

    number: int
    at: float
    seat: str | None = None
    name: str | None = None
    text: str | None = None
    notice: str | None = None
    details: dict[str, str] | None = None


class Player(Struct, frozen=True):
    name: str
    computer: bool


class FinishedGame(Struct, frozen=True, kw_only=True):
    """A game as its table last saw it. Results are stored, so that no later rules fix can alter them."""

    format: int = 1
    number: int
    """Its place in the room's history, from 1."""
    ended_at: float
    players: dict[str, Player]
    language: str
    clover: CloverView | None = None
    field: FieldView | None = None
    abandoned: bool = False
    comparison: Comparison | None = None
    """None for a game that counts for no record."""
