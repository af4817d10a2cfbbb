"""What an event wants of one of its tables, and what the table's room remembers of that."""

from msgspec import Struct

from wordmeadow.rooms.settings import Settings, Strength


class Member(Struct, frozen=True):
    """Someone whom the event has put at the table. In the room, `id` names them as a person."""

    id: str
    name: str
    device: str | None
    guest: bool = False
    computer: Strength | None = None


class Deal(Struct, frozen=True):
    """A game that the organiser has asked for. A table deals each number once."""

    number: int
    round: int
    settings: Settings


class Plan(Struct, frozen=True, kw_only=True):
    """The whole of what a table should be, never a step towards it. So following it twice does no harm."""

    event: str
    table: int
    revision: int
    """Rises with each change, so that a node which is behind cannot undo a later plan."""
    settings: Settings
    members: tuple[Member, ...]
    organisers: tuple[str, ...]
    """Their devices, which may look in."""
    deal: Deal | None
    """The game that should be on the table. With none, a game under way is ended."""
    paused: bool


class Belonging(Struct, frozen=True):
    """A room's place in an event. Such a room has no host and no join code."""

    event: str
    table: int
    revision: int = 0
    paused: bool = False
    deal: int = 0
    rounds: tuple[int, ...] = ()
    """For each of the room's games, the event's round in which it was dealt."""
