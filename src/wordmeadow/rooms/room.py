"""A room: one small snapshot of the present. Finished games and chat lie beside it, in logs."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.settings import Settings, Strength
from wordmeadow.rules.clover.cards import Arrangement, Placement
from wordmeadow.rules.clover.records import Comparison, Record
from wordmeadow.rules.clover.state import Game as CloverGame
from wordmeadow.rules.clover.state import RemakeReason
from wordmeadow.rules.field.state import Game as FieldGame
from wordmeadow.rules.refusal import Refusal
from wordmeadow.rules.teams import Team

COMPUTER = "computer"
"""The device that holds every computer's seat. No cookie hashes to it."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """A name in the room, whether it plays or watches."""

    id: str
    name: str
    device: str | None
    """None once its player has left for good: the name stays until the game is cleared away."""
    team: Team
    captain: bool = False
    watching: bool = False
    guest: bool = False
    """A player with no phone, who borrows `device`."""
    computer: Strength | None = None
    marked_away: bool = False
    muted: bool = False


class Device(Struct, frozen=True, omit_defaults=True):
    screen: bool = False
    cut_off: bool = False


class Draft(Struct, frozen=True):
    """The arrangement that solvers work on together (C13). The rules see it only when it is submitted."""

    slots: tuple[int | None, ...]
    """The card in each slot."""
    rotations: tuple[int, ...]
    """By card, loose or placed."""
    locked: tuple[int, ...] = ()
    """Slots that were right at the first attempt."""
    agreed: tuple[str, ...] = ()
    heard: tuple[str, ...] = ()
    """Solvers who have had a say in this attempt, by moving a card or agreeing."""
    mover: str | None = None
    changes: int = 0
    idea_asked: bool = False
    idea: Arrangement | None = None
    """A computer's suggestion."""

    @property
    def arrangement(self) -> Arrangement:
        return tuple(Placement(card, self.rotations[card]) for card in self.slots if card is not None)


class Vote(Struct, frozen=True):
    """On a remake (C24), which has a reason, or on a challenge (F12)."""

    proposer: str
    reason: RemakeReason | None = None
    yes: tuple[str, ...] = ()
    no: tuple[str, ...] = ()


class Claim(Struct, frozen=True):
    """A device's wish to take a seat over, waiting for another player's consent."""

    number: int
    seat: str
    device: str


class Bookmark(Struct, frozen=True):
    """How far a room has come through one shuffle of a word list."""

    shuffle: str
    reached: str = ""


class Receipt(Struct, frozen=True, array_like=True, omit_defaults=True):
    """The answer to an action, kept in case it is sent again."""

    id: str
    refusal: str | None = None
    details: dict[str, str | int] | None = None


class Posed(Struct, frozen=True):
    """Where a ready-made puzzle came from."""

    kind: Literal["daily", "shared"]
    day: str | None = None


class Sitting(Struct, frozen=True):
    """What the room knows about the game on its table, beyond the rules' own state."""

    since: float = 0
    """When this turn began."""
    computers: bool = False
    """Whether a computer has taken part (C22)."""
    seen: dict[str, tuple[str, ...]] = {}
    """For each secret, the devices that have been able to see it."""
    unknown_words: tuple[str, ...] = ()
    unknown_words_turn: int | None = None
    comparison: Comparison | None = None
    posed: Posed | None = None


class Room(Struct, frozen=True, kw_only=True):
    format: int = 1
    key: str
    code: str | None = None
    host: str | None = None
    """A device, since the host need not play."""
    devices: dict[str, Device] = {}
    seats: tuple[Seat, ...] = ()
    claims: tuple[Claim, ...] = ()
    settings: Settings = Settings()
    records: tuple[Record, ...] = ()
    bookmarks: dict[str, Bookmark] = {}
    game_number: int = 0
    clover: CloverGame | None = None
    field: FieldGame | None = None
    sitting: Sitting = Sitting()
    draft: Draft | None = None
    vote: Vote | None = None
    serial: int = 0
    """The last number given to a seat or a claim."""
    games_logged: int = 0
    lines_logged: int = 0
    receipts: dict[str, tuple[Receipt, ...]] = {}

    @property
    def game(self) -> CloverGame | FieldGame | None:
        return self.clover or self.field

    @property
    def playing(self) -> bool:
        game = self.game
        return game is not None and game.phase != "over"

    @property
    def players(self) -> tuple[str, ...]:
        """The seats in the game under way."""
        game = self.game
        return game.players if game and game.phase != "over" else ()

    @property
    def named_in_game(self) -> tuple[str, ...]:
        """The seats that the game on the table refers to, even once it is over or they have left."""
        return self.clover.sheet.seats if self.clover else self.field.players if self.field else ()

    @property
    def language(self) -> str:
        """The language of the words on the table."""
        own = self.settings.own_words
        ours = own is None or self.sitting.posed or (self.field and self.field.starter)
        return own.language if own and not ours else "en"

    def seat(self, seat_id: str | None) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id and seat.device:
                return seat
        raise Refusal("no_such_seat")

    def seats_of(self, device: str) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.device == device)

    def own_seat(self, device: str | None) -> Seat | None:
        """The seat of the person whose device it is."""
        return next(
            (seat for seat in self.seats if device and seat.device == device and not seat.guest), None
        )

    def is_away(self, seat: Seat) -> bool:
        """Cut off for a minute, or marked so (C15)."""
        device = self.devices.get(seat.device or "")
        return seat.marked_away or (device is not None and device.cut_off)

    def people_present(self, among: tuple[str, ...]) -> tuple[str, ...]:
        people = (seat for seat in self.seats if seat.id in among and seat.device and not seat.computer)
        return tuple(seat.id for seat in people if not self.is_away(seat))

    def with_seat(self, seat: Seat) -> "Room":
        return replace(self, seats=tuple(seat if old.id == seat.id else old for old in self.seats))

    def with_device(self, device_id: str, device: Device) -> "Room":
        return replace(self, devices={**self.devices, device_id: device})
