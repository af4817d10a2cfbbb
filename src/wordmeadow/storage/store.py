"""What the server asks of a database."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

FOR_GOOD = 1e12
"""An expiry that never comes."""


class StoreError(Exception):
    """The database cannot be read or written just now. The message names the cause in one line."""


@dataclass(frozen=True, slots=True)
class Stored:
    """A room's snapshot. Its version is 1 when the room is new, and rises by one with each save."""

    version: int
    snapshot: bytes


@dataclass(slots=True)
class Write:
    """One save of a room: all of it happens, or none."""

    room: str
    version: int
    """The version that this save replaces, or 0 for a new room."""
    snapshot: bytes
    saved_at: float
    expires_at: float
    entries: Sequence[tuple[str, bytes]] = ()
    """Entries to append, each with the name of its log."""
    joined: Sequence[str] = ()
    """Devices to add to the index from device to rooms."""
    left: Sequence[str] = ()
    keeps: Sequence[str] = ()
    """Keys of blobs that live, from now on, for as long as this room does."""
    releases: Sequence[str] = ()
    """Prefixes of the keys that the room no longer keeps, unless `keeps` names them again."""
    lasting: Sequence[tuple[str, bytes]] = ()
    """Blobs to store for good, each with its key, unless that key is taken."""


class Listener(Protocol):
    """Hears what other nodes did. A node never hears its own saves and hints."""

    def room_changed(self, room: str, version: int) -> None:
        """Another node saved `room`, or deleted it (version 0)."""

    def hint_arrived(self, room: str, hint: bytes) -> None: ...

    def news_missed(self) -> None:
        """The channel was down for a while, so any room may have changed."""


class Store(Protocol):
    """Every method may raise `StoreError`, and works again once the cause is mended."""

    shared: bool
    """Whether other nodes may use this database too."""

    async def load(self, room: str) -> Stored | None: ...

    async def save(self, write: Write) -> bool:
        """Commit `write`, or return False if the room's version is no longer the one that it replaces."""

    async def versions(self, rooms: Sequence[str]) -> dict[str, int]:
        """The current versions of those `rooms` that exist."""

    async def delete(self, room: str) -> None:
        """Remove a room with its logs, notes, code and index rows, and the blobs that it alone wants."""

    async def entries(self, room: str, log: str, *, last: int | None = None, skip: int = 0) -> list[bytes]:
        """A log's entries, oldest first: all, or the `last` few, after leaving out the newest `skip`."""

    async def rooms_of(self, device: str, limit: int) -> list[str]:
        """The rooms that a device has joined, the latest saved first."""

    async def put_note(self, room: str, seat: str, note: bytes) -> None:
        """Replace a note, without a new version of the room. Nothing happens if the room is gone.

        `seat` is its name: a seat's id, or for any other note a name with a colon.
        """

    async def note(self, room: str, seat: str) -> bytes | None: ...

    async def lease_code(self, code: str, room: str, now: float, until: float) -> bool:
        """Take or renew a join code, unless another room's lease on it still runs."""

    async def room_with_code(self, code: str, now: float) -> str | None: ...

    async def count_codes(self, now: float) -> int: ...

    async def count_rooms(self) -> int: ...

    async def put_blob(self, key: str, blob: bytes, expires_at: float) -> bytes:
        """Insert if absent, and return what `key` holds. Either way it lives until at least `expires_at`."""

    async def blob(self, key: str) -> bytes | None: ...

    async def hold_blob(self, key: str, room: str | None, until: float) -> None:
        """Until then, deleting any room but `room` leaves the blob alone. It does not put off its expiry."""

    async def count_blobs(self, prefix: str) -> dict[bytes, int]:
        """How often each content occurs among the blobs whose keys are `prefix`, a digit and any more."""

    async def keep_blobs(self, prefix: str, until: float) -> None:
        """Let every blob whose key begins with `prefix` live at least so long."""

    async def expire(self, now: float, ran: float) -> int:
        """Mark quiet rooms and expired blobs, and erase those that have waited and expired (see `expiry`).

        `ran` is how many seconds this node has run since its last call. A blob that a room keeps is not
        erased. Lapsed leases go at the second call that finds them. Returns the number of rooms erased.
        """

    async def listen(self, listener: Listener) -> None: ...

    def publish(self, room: str, hint: bytes) -> None:
        """Pass a small UTF-8 hint to the other nodes, if possible. It is not stored; it never raises."""

    async def ping(self) -> None:
        """Commit a small write, to learn whether a save would work."""

    async def close(self) -> None: ...
