"""The entries of a room's two append-only logs, as they are stored. They hold nothing secret."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from wordmeadow.rules.records import Comparison

Cells = dict[str, str | int | None]
"""Part of a spreadsheet's row, by the names of its columns."""


class ChatLine(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a person said (`person`, `seat`, `name`, `text`), or a notice (`notice`, `details`)."""

    number: int = 0
    at: float = 0
    person: str | None = None
    seat: str | None = None
    name: str | None = None
    text: str | None = None
    notice: str | None = None
    details: dict[str, str | int] | None = None


class Player(Struct, frozen=True):
    name: str
    computer: bool


class Result(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """How a game of some kind went. It is stored whole, so that no later change to the rules can alter it."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def view(self) -> object:
        """As the table saw it at the end."""
        raise NotImplementedError

    def summary(self, game: "FinishedGame") -> Cells:
        """The cells that every row of this game has in the spreadsheet."""
        raise NotImplementedError

    def rows(self, name_of: Callable[[str | None], str | None]) -> Iterator[Cells]:
        raise NotImplementedError


class FinishedGame(Struct, frozen=True, kw_only=True):
    format: int = 2
    number: int
    """Its place in the room's history, from 1."""
    ended_at: float
    players: dict[str, Player]
    """Everyone who played (B6): under their last seat, or their own id if another took that over."""
    language: str
    result: Result
    abandoned: bool = False
    comparison: Comparison | None = None
    """None for a game that counts for no record."""


Entry = ChatLine | FinishedGame
