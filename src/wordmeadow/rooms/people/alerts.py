"""Telling people who are elsewhere that a slow room wants them.

An alert is saved with the move that causes it, and stays in the room until it has been sent. So none is
lost in a restart, and the version check lets only one node take it.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people.waiting import is_turn_of
from wordmeadow.rooms.person import Alert, Occasion, Subscription
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import require

_MOST_SUBSCRIPTIONS = 4
"""For each member: one for each of their devices."""
_MOST_TRIES = 7


def subscribe(room: Room, action: actions.Subscribe, context: Context) -> Change:
    require(context.world.is_push_service(action.endpoint), "unknown_push_service")
    room = _without(room, action.endpoint)
    state = room.devices[context.device]
    added = (
        *state.subscriptions,
        Subscription(action.endpoint, action.p256dh, action.auth, language=action.language),
    )
    return Change(
        room.with_device(context.device, replace(state, subscriptions=added[-_MOST_SUBSCRIPTIONS:]))
    )


def unsubscribe(room: Room, action: actions.Unsubscribe, context: Context) -> Change:
    own = any(each.endpoint == action.endpoint for each in room.devices[context.device].subscriptions)
    return Change(_without(room, action.endpoint) if own else room)


def raise_alerts(room: Room, before: Room, context: Context) -> Change:
    """Nobody is told of their own move, and an alert that has not gone out ends with its reason."""
    for device, state in room.devices.items():
        if not state.subscriptions:
            continue
        occasion = (
            _occasion(room, before, device) if room.settings.slow and device != context.device else None
        )
        waited_for = is_turn_of(room, device)
        for each in state.subscriptions:
            if occasion:
                room = _with(room, replace(each, alert=Alert(occasion, room.lines_logged)))
            elif each.alert and each.alert.occasion != "over" and not waited_for:
                room = _with(room, replace(each, alert=None))
    return Change(room)


def unsent(room: Room) -> Iterator[tuple[Subscription, Alert]]:
    subscriptions = (each for state in room.devices.values() for each in state.subscriptions)
    return ((each, each.alert) for each in subscriptions if each.alert)


def take(room: Room, now: float, lease: float) -> tuple[Room, list[Subscription]]:
    """The alerts that are due. If nothing more is heard of one, it is due again later, and later still."""
    taken = []
    for subscription, alert in unsent(room):
        if alert.due <= now:
            again = replace(alert, due=now + lease * 2**alert.tries, tries=alert.tries + 1)
            taken.append(replace(subscription, alert=again))
            room = _with(room, taken[-1] if again.tries < _MOST_TRIES else replace(subscription, alert=None))
    return room, taken


def sent(room: Room, taken: Subscription) -> Room:
    """A newer alert may have taken its place meanwhile, and then stays."""
    return _with(room, replace(taken, alert=None)) if taken in (each for each, _ in unsent(room)) else room


def gone(room: Room, taken: Subscription) -> Room:
    return _without(room, taken.endpoint)


def _occasion(room: Room, before: Room, device: str) -> Occasion | None:
    seats = room.seats_of(device)
    if not is_turn_of(room, device):
        played = any(seat.id in before.players for seat in seats)
        return "over" if played and not room.playing else None
    if room.game_number != before.game_number or not is_turn_of(before, device):
        return "turn"
    earlier = {seat.holder.id: seat.holder.nudged_at for seat in before.seats}
    return "nudge" if any(seat.holder.nudged_at > earlier.get(seat.holder.id, 0) for seat in seats) else None


def _with(room: Room, subscription: Subscription) -> Room:
    devices = {
        device: replace(
            state,
            subscriptions=tuple(
                subscription if each.endpoint == subscription.endpoint else each
                for each in state.subscriptions
            ),
        )
        for device, state in room.devices.items()
    }
    return replace(room, devices=devices)


def _without(room: Room, endpoint: str) -> Room:
    devices = {
        device: replace(
            state, subscriptions=tuple(each for each in state.subscriptions if each.endpoint != endpoint)
        )
        for device, state in room.devices.items()
    }
    return replace(room, devices=devices)
