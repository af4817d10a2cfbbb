"""What a device can ask of an event. An organiser may also send a room's `configure` and `use_words`."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from wordmeadow.rooms.actions import Id, Tagged
from wordmeadow.rooms.settings import Strength

TableNumber = Annotated[int, Meta(ge=1)]


class OpenAction(Tagged, frozen=True):
    """Open to any device that knows the event. All other actions are for organisers."""


class Join(OpenAction, frozen=True):
    """Joining again under the same name changes nothing."""

    name: str


class Leave(OpenAction, frozen=True):
    """Also withdraws a request for a seat."""


class AskForSeat(OpenAction, frozen=True):
    """Ask the organiser to move the person of this name to this device."""

    name: str


class Organise(OpenAction, frozen=True):
    """Become an organiser, by the private link."""

    secret: Id


class RenewLink(Tagged, frozen=True):
    """Make a new private link, and shut every other device out of organising."""


class Arrange(Tagged, frozen=True):
    """Change those of the event's own settings that are given."""

    title: str | UnsetType = UNSET
    table_size: Annotated[int, Meta(ge=2, le=12)] | UnsetType | None = UNSET
    locked: bool | UnsetType = UNSET


# People


class AnswerRequest(Tagged, frozen=True):
    person: Id
    consent: bool


class AddGuest(Tagged, frozen=True):
    """Someone with no device, who borrows one at their table."""

    name: str
    table: TableNumber | None = None


class AddComputer(Tagged, frozen=True):
    strength: Strength = "steady"
    table: TableNumber | None = None


class Rename(Tagged, frozen=True):
    person: Id
    name: str


class Remove(Tagged, frozen=True):
    person: Id


class Move(Tagged, frozen=True):
    """With no table, to an empty one."""

    person: Id
    table: TableNumber | None = None


class SeatLatecomers(Tagged, frozen=True):
    """In a round, they get tables of their own if there are enough of them, and are dealt in at once."""


# Rounds


class DrawTables(Tagged, frozen=True):
    """Form new tables by lot. Any game under way is ended."""


class Start(Tagged, frozen=True):
    """Deal a round at every table. Whoever has no table is given one first."""

    round: int | None = None
    """The round to begin. It ends any games under way, and a repeat changes nothing."""
    new_tables: bool = False


class DealAgain(Tagged, frozen=True):
    """Another game at one table, in the same round."""

    table: TableNumber
    after: int
    """The number of the table's last deal, so that a repeat changes nothing."""


class EndRound(Tagged, frozen=True):
    """End the games that are under way, which puts their clues into the results."""


class Pause(Tagged, frozen=True):
    paused: bool = True


class Announce(Tagged, frozen=True):
    """A line for every phone. An empty one takes the last one down."""

    text: str
