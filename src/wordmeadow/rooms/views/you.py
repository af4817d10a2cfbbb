"""The `you` part: a connection's own place in the room, and the one secret that it may see."""

from msgspec import Struct
from msgspec.structs import asdict

from wordmeadow.rooms import access
from wordmeadow.rooms.people import secrecy
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.structs import defaults_of, extended, fields_of
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rooms.views.people import claimed_by, lost_by


class YouView(Struct, frozen=True):
    """This connection's own place in the room."""

    own: str | None
    """The seat of the person whose device this is."""
    seats: tuple[str, ...]
    """Every seat that this device holds."""
    acts_for: tuple[str, ...]
    """The seats for which it may make public moves."""
    host: bool
    screen: bool
    shared: bool
    """Whether it is lent or a big screen, or has been in this game. It shows a secret only when asked."""
    claiming: str | None
    lost: str | None
    subscriptions: tuple[str, ...]
    """The addresses at which it is told of its turn."""
    second_devices: int
    device_link: str | None
    """The token that adds another, until it is used."""
    looking: str | None
    """The seat whose secret this part holds, or None for the table."""


WireYou = extended(YouView, fields_of(kind.you_fields for kind in KINDS.values()))
_DEFAULTS = defaults_of(kind.you_fields for kind in KINDS.values())


def you_view(room: Room, device: str, looking: str | None) -> YouView:
    """`looking` counts only while the device holds that seat: hosting, or being a screen, grants nothing."""
    held, own, table = tuple(seat.id for seat in room.seats_of(device)), room.own_seat(device), room.table
    seat, screen = looking if looking in held else None, room.is_screen(device)
    state = room.devices[device]
    return WireYou(
        own=own.id if own else None,
        seats=held,
        acts_for=tuple(each.id for each in room.seats if access.may_act_for(room, device, each))
        if screen
        else held,
        host=device == room.host,
        screen=screen,
        shared=secrecy.is_shared(room, device),
        claiming=claimed_by(room, device),
        lost=lost_by(room, device),
        subscriptions=tuple(each.endpoint for each in state.subscriptions),
        second_devices=len(state.seconds),
        device_link=state.link.token if state.link else None,
        looking=seat,
        **_DEFAULTS | (asdict(KINDS[table.kind].show_you(room, table, device, seat)) if table else {}),
    )
