"""The messages of an event's socket. It only tells: actions are HTTP requests."""

from msgspec import UNSET, Struct, UnsetType

from wordmeadow.events.views import PlaceView, WireOverview
from wordmeadow.rooms.structs import extended
from wordmeadow.rules.reason import Reason


class EventFrame(Struct, frozen=True):
    """One message from an event: the parts that have changed, each whole."""

    now: float | UnsetType = UNSET
    place: PlaceView | UnsetType = UNSET
    closed: Reason | UnsetType = UNSET


WireEventFrame = extended(EventFrame, {"overview": WireOverview | UnsetType | None}, UNSET)
