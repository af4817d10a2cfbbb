"""How a server is set up."""

from dataclasses import dataclass, field

from wordmeadow.server.ops.limits import Limits
from wordmeadow.server.ops.tunnel import Tunnel
from wordmeadow.words.lists import WordList

DAY = 24 * 3600


@dataclass(frozen=True, slots=True)
class OfferedList:
    """A word list that every room may use."""

    id: str
    name: str
    language: str
    entries: WordList


@dataclass(frozen=True, slots=True)
class Config:
    public_url: str | None = None
    """Where players reach the server, ending in a slash."""
    tunnel: Tunnel | None = None
    """While it is open, its address is the one in links and QR codes."""
    lan_url: str | None = None
    """Stands in for localhost in links and QR codes."""
    lists: tuple[OfferedList, ...] = ()
    limits: Limits = field(default_factory=Limits)
    grace: float = 60
    """Seconds of silence after which a device is away (C15)."""
    pace: float = 1
    """Scales the pauses that computer players make."""
    keep_empty: float = 14 * DAY
    """How long a quiet room is kept when no game has been finished in it."""
    keep_played: float = 400 * DAY
    code_lease: float = 3 * 3600
    """How long a quiet room keeps its join code."""
    proxies: tuple[str, ...] = ()
    """The networks whose forwarded headers are believed."""
    push_services: tuple[str, ...] = ()
    """Origins to which notifications may go, besides the browsers' own."""
    metrics: bool = False
    cores: int | None = None
    """How many the workers may use. None means all that the process has."""
