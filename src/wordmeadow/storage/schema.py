"""The tables, which are the same in SQLite and PostgreSQL."""

from wordmeadow.storage.store import StoreError
from wordmeadow.text import say

VERSION = 1

TABLES = {
    "rooms": "id, version, saved_at, expires_at, review_at, snapshot",
    "entries": "room, log, version, place, entry",
    "devices": "device, room",
    "notes": "room, seat, note",
    "keeps": "room, key",
    "codes": "code, room, expires_at",
    "blobs": "key, expires_at, content",
}
"""Each table's columns, in an order in which the tables can be filled."""

# A move changes `saved_at` and `expires_at`, so neither has an index. `review_at` has: it is never later
# than `expires_at`, and the sweep moves it on when it finds that the room has been played in since.
# A code may be leased before its room is first saved, so it has no foreign key.
_DEFINITION = """
CREATE TABLE rooms (
    id TEXT NOT NULL PRIMARY KEY, version BIGINT NOT NULL, saved_at FLOAT NOT NULL,
    expires_at FLOAT NOT NULL, review_at FLOAT NOT NULL, snapshot {bytes} NOT NULL);
CREATE INDEX rooms_to_review ON rooms (review_at);

CREATE TABLE entries (
    room {room}, log TEXT NOT NULL, version BIGINT NOT NULL, place INTEGER NOT NULL, entry {bytes} NOT NULL,
    PRIMARY KEY (room, log, version, place));

CREATE TABLE devices (device TEXT NOT NULL, room {room}, PRIMARY KEY (device, room));
CREATE INDEX devices_by_room ON devices (room);

CREATE TABLE notes (room {room}, seat TEXT NOT NULL, note {bytes} NOT NULL, PRIMARY KEY (room, seat));

CREATE TABLE keeps (room {room}, key TEXT NOT NULL, PRIMARY KEY (room, key));
CREATE INDEX keeps_by_key ON keeps (key);

CREATE TABLE codes (code TEXT NOT NULL PRIMARY KEY, room TEXT NOT NULL, expires_at FLOAT NOT NULL);
CREATE INDEX codes_by_room ON codes (room);

CREATE TABLE blobs (key TEXT NOT NULL PRIMARY KEY, expires_at FLOAT NOT NULL, content {bytes} NOT NULL);
CREATE INDEX blobs_by_expiry ON blobs (expires_at);
"""


def definition(bytes_type: str) -> str:
    """The statements that create the tables, in a database whose type for bytes is `bytes_type`."""
    return _DEFINITION.format(bytes=bytes_type, room="TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE")


def refuse_newer(version: int) -> None:
    if version > VERSION:
        raise StoreError(say("storage.newer", found=version, known=VERSION))
