"""A person's second device, which speaks for whatever their first does."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people.claims import without_claim_by
from wordmeadow.rooms.people.secrecy import require_fair_takeover
from wordmeadow.rooms.person import DeviceLink
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import Refusal, require

_LINK_LASTS = 3600
_MOST_SECOND_DEVICES = 3


def make_link(room: Room, action: actions.MakeDeviceLink, context: Context) -> Change:
    link = DeviceLink(context.world.rng.randbytes(12).hex(), context.world.clock() + _LINK_LASTS)
    return Change(room.with_device(context.device, replace(room.devices[context.device], link=link)))


def use_link(room: Room, action: actions.UseDeviceLink, context: Context) -> Change:
    """A link works once. It opens a locked room too, since a member has given it."""
    now, device = context.world.clock(), context.device
    links = (
        (key, state.link) for key, state in room.devices.items() if state.link and now < state.link.until
    )
    first = next((key for key, link in links if link.token == action.token), None)
    if first is None or (seat := room.own_seat(first)) is None:
        raise Refusal("no_such_device_link")
    if device == first:
        return Change(room)
    require(device not in room.devices, "already_a_member")
    require_fair_takeover(room, device, [each.id for each in room.seats_of(first)])
    state = room.devices[first]
    seconds = (*state.seconds, device)[-_MOST_SECOND_DEVICES:]
    room = without_claim_by(room, device).with_device(first, replace(state, link=None, seconds=seconds))
    return Change(room).announcing("device_added", name=seat.name)


def forget_devices(room: Room, action: actions.ForgetDevices, context: Context) -> Change:
    """Any notifications end too, since they may be going to one of those devices."""
    return Change(
        room.with_device(
            context.device, replace(room.devices[context.device], link=None, seconds=(), subscriptions=())
        )
    )
