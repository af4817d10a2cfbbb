"""An event is stored as a room is, under a key that no room can have.

So it has a room's versioned writes, join code, expiry, backups and news between nodes.
"""

_PREFIX = "event-"


def stored_as(event: str) -> str:
    return _PREFIX + event


def event_in(stored: str) -> str | None:
    """The event that a key of the store names, or None if it names a room."""
    return stored.removeprefix(_PREFIX) if stored.startswith(_PREFIX) else None
