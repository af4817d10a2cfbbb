"""A room: one small snapshot of the present. Finished games and chat lie beside it, in logs."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.history.records import Record
from wordmeadow.rooms.person import Device, Person, Seat
from wordmeadow.rooms.plan import Belonging
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.table import Origin, Table
from wordmeadow.rules.refusal import Refusal
from wordmeadow.words.languages import Language, language_for


class Claim(Struct, frozen=True):
    """A device's wish to speak for a person, waiting for another player's consent."""

    number: int
    person: str
    device: str


class Bookmark(Struct, frozen=True):
    """How far a room has come round its shuffle of a word list."""

    shuffle: str
    reached: str = ""
    """The hash of the last word drawn from a sorted shuffle."""
    steps: int = 0
    """Through a permuted one."""


class Wait(Struct, frozen=True, array_like=True):
    """A person's place in the rota."""

    since: int
    """The number of the game since which they have waited for a turn."""
    picked: int
    """How many deals have given them one."""


class Receipt(Struct, frozen=True, array_like=True, omit_defaults=True):
    """The answer to an action, kept in case it is sent again."""

    id: str
    refusal: str | None = None
    details: dict[str, str | int] | None = None


class Split(Struct, frozen=True):
    """The room from which another table was opened, and when."""

    room: str
    at: float


class Room(Struct, frozen=True, kw_only=True):
    format: int = 2
    key: str
    code: str | None = None
    settings: Settings
    host: str | None = None
    """A device, since the host need not play."""
    owner: str | None = None
    """The device that hosts whenever it is here. Any other host has only borrowed that."""
    lent_at: float = 0
    devices: dict[str, Device] = {}
    seats: tuple[Seat, ...] = ()
    departed: tuple[Person, ...] = ()
    """Those who have given up their seats, the latest last."""
    claims: tuple[Claim, ...] = ()
    records: tuple[Record, ...] = ()
    bookmarks: dict[str, Bookmark] = {}
    last_dealt: tuple[str, ...] = ()
    """Words that the next deal avoids, whichever list it draws on."""
    rota: dict[str, Wait] = {}
    game_number: int = 0
    table: Table | None = None
    """The game under way, or the last one until it is cleared away."""
    serial: int = 0
    """The last number given to a person, a seat, a screen or a claim."""
    has_work: bool = False
    """Whether the server has something to do here even if nobody is connected."""
    games_logged: int = 0
    lines_logged: int = 0
    receipts: dict[str, tuple[Receipt, ...]] = {}
    event: Belonging | None = None
    split: Split | None = None

    @property
    def paused(self) -> bool:
        return self.event is not None and self.event.paused

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.over

    @property
    def players(self) -> tuple[str, ...]:
        """The seats in the game under way."""
        return self.table.players if self.table and not self.table.over else ()

    @property
    def people(self) -> dict[str, Person]:
        """By id, whether they are seated or have left."""
        return {person.id: person for person in (*self.departed, *(seat.holder for seat in self.seats))}

    @property
    def language(self) -> Language:
        """The language of the words on the table."""
        code = self.table.language if self.table else None
        return language_for(code) if code else self.settings.supply_language

    @property
    def origin(self) -> Origin | None:
        """Set while the room holds one person's try at a ready-made game."""
        return self.table.origin if self.table else None

    @property
    def known_devices(self) -> set[str]:
        """The members with their second devices, and the devices that may take a seat back."""
        seconds = (second for state in self.devices.values() for second in state.seconds)
        return {
            *self.devices,
            *seconds,
            *(device for seat in self.seats for device in seat.holder.former_devices),
        }

    @property
    def sent_by(self) -> str | None:
        """The name of whoever has sent its puzzle to friends, if that is what the room is for."""
        if self.table is None or self.table.sender is None:
            return None
        return self.people[self.table.holders[self.table.sender][-1]].name

    def taken_for(self, device: str) -> str:
        """The member that a second device stands for. Any other device is itself."""
        if device in self.devices:
            return device
        return next((first for first, state in self.devices.items() if device in state.seconds), device)

    def seat(self, seat_id: str | None) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise Refusal("no_such_seat")

    def seats_of(self, device: str) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.holder.device == device)

    def own_seat(self, device: str | None) -> Seat | None:
        """The seat of the person whose device it is."""
        return next(
            (seat for seat in self.seats if seat.holder.device == device and not seat.holder.guest), None
        )

    def is_screen(self, device: str) -> bool:
        """A player may use their own device as the big screen only while they host."""
        asked = device in self.devices and self.devices[device].screen is not None
        return asked and (device == self.host or self.own_seat(device) is None)

    def is_connected(self, device: str | None) -> bool:
        """Whether a member has been heard of within the grace period."""
        state = self.devices.get(device or "")
        return state is not None and not state.cut_off

    def is_away(self, seat: Seat) -> bool:
        """Cut off for a minute, or marked so (C15)."""
        holder = seat.holder
        return not holder.computer and (holder.marked_away or not self.is_connected(holder.device))

    def people_present(self, among: Collection[str]) -> tuple[str, ...]:
        people = (seat for seat in self.seats if seat.id in among and not seat.holder.computer)
        return tuple(seat.id for seat in people if not self.is_away(seat))

    def with_seat(self, seat: Seat) -> "Room":
        return replace(self, seats=tuple(seat if old.id == seat.id else old for old in self.seats))

    def with_holder(self, seat: Seat, **changes: Any) -> "Room":
        """The room with something changed about the person in `seat`."""
        return self.with_seat(replace(seat, holder=replace(seat.holder, **changes)))

    def with_device(self, device_id: str, device: Device) -> "Room":
        return replace(self, devices={**self.devices, device_id: device})

    def with_table(self, table: Table | None) -> "Room":
        return replace(self, table=table)
