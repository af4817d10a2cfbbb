"""A device speaks for people, and a person holds a seat."""

from typing import Literal

from msgspec import Struct

from wordmeadow.rooms.settings import Strength
from wordmeadow.rules.teams import Team

COMPUTER = "computer"
"""The device that speaks for every computer player. No cookie hashes to it."""

Avatar = Literal[
    "fox", "fish", "bee", "frog", "butterfly", "toadstool", "rabbit", "moon",
    "tulip", "snail", "acorn", "bird", "apple", "star", "fir", "cherries",
]  # fmt: skip
"""In the order in which they are handed out, so that a small group gets the colours least alike."""


class DeviceLink(Struct, frozen=True):
    """Whoever brings this token becomes a second device."""

    token: str
    until: float


Occasion = Literal["turn", "nudge", "over"]


class Alert(Struct, frozen=True, omit_defaults=True):
    """A notification that has yet to be sent."""

    occasion: Occasion
    number: int
    """Tells it from the one before."""
    due: float = 0
    tries: int = 0


class Subscription(Struct, frozen=True, omit_defaults=True):
    """Where one browser takes notifications, and the keys to encrypt them for it."""

    endpoint: str
    p256dh: str
    auth: str
    alert: Alert | None = None
    language: str = ""


class Device(Struct, frozen=True, omit_defaults=True):
    screen: int | None = None
    """Its number, if it has asked to be a big screen."""
    cut_off: bool = False
    seconds: tuple[str, ...] = ()
    """Its owner's other devices. The room takes each of them for this one."""
    link: DeviceLink | None = None
    subscriptions: tuple[Subscription, ...] = ()


class Person(Struct, frozen=True, omit_defaults=True):
    """Someone who has come into the room, or a computer player. Their moves are theirs for good (B6)."""

    id: str
    name: str
    device: str | None
    """None for a guest whose lender has been put out, until somebody else lends them a phone."""
    guest: bool = False
    """A player with no phone, who borrows `device`."""
    computer: Strength | None = None
    stand_in: bool = False
    """A computer that took a person's seat over, and gives way to a person between games."""
    marked_away: bool = False
    muted: bool = False
    nudged_at: float = 0
    former_devices: tuple[str, ...] = ()
    """Devices that lost this person with nobody's consent, and may take them back."""
    avatar: Avatar | None = None


class Seat(Struct, frozen=True, omit_defaults=True):
    """A place to play or watch from. A game knows its players by their seats, whoever holds them."""

    id: str
    holder: Person
    team: Team
    captain: bool = False
    watching: bool = False
    dealt_in: bool = False
    """Whether it had a place in the last deal."""

    @property
    def name(self) -> str:
        return self.holder.name

    @property
    def device(self) -> str | None:
        return self.holder.device

    @property
    def computer(self) -> Strength | None:
        return self.holder.computer
