"""A way to play that suits the people present, which the host can set up with one tap."""

from collections.abc import Mapping

from msgspec import Struct

from wordmeadow.rooms.settings import Option

FEW = range(2, 4)
"""Groups that are too small for some games, and so are always shown what they can play."""


class Offer(Struct, frozen=True, kw_only=True):
    name: str
    """The catalogue has its label as `offers.NAME`."""
    options: Mapping[str, Option] = {}
    computers: int | None = None
    """Exactly how many play. With None, the seats and teams stay as they are."""
    one_team: bool = False
    """Whether the people all play in one team. If not, they are shared out."""
