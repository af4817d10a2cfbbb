"""The part of a store that SQLite and PostgreSQL can run word for word."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

import msgspec

from wordmeadow.storage.expiry import LAST_SWEEP, QUIET, Expression, Sweep, blob_mark, room_mark
from wordmeadow.storage.store import FOR_GOOD, Stored, Write

Statement = tuple[str, tuple[object, ...]]

BATCH = 200
"""The most rooms that one statement handles, so that a large job never holds up moves."""

_MOST_BATCHES = 500
"""To mark in one sweep. If this node's clock is ahead, moves lift its marks as fast as it makes them."""

_NO_LIMIT = 2**62
_PROBE_BYTES = 4096
"""About as much as a move writes."""


def attachments(write: Write) -> Iterator[Statement]:
    """What a save does besides replacing the snapshot."""
    room = write.room
    for place, (log, entry) in enumerate(write.entries):
        yield "INSERT INTO entries VALUES (?, ?, ?, ?, ?)", (room, log, write.version + 1, place, entry)
    for device in write.joined:
        yield "INSERT INTO devices VALUES (?, ?) ON CONFLICT DO NOTHING", (device, room)
    for device in write.left:
        yield "DELETE FROM devices WHERE device = ? AND room = ?", (device, room)
    for prefix in write.releases:
        kept, values = "FROM keeps WHERE room = ? AND substr(key, 1, ?) = ?", (room, len(prefix), prefix)
        # The wait starts again, so that a host can go back to the list that they had.
        yield (
            f"UPDATE blobs SET expires_at = ? WHERE expires_at < 0 AND key IN (SELECT key {kept})",
            (write.saved_at, *values),
        )
        yield f"DELETE {kept}", values
    for key in write.keeps:
        yield "INSERT INTO keeps VALUES (?, ?) ON CONFLICT DO NOTHING", (room, key)
    for key, blob in write.lasting:
        yield "INSERT INTO blobs VALUES (?, ?, ?) ON CONFLICT DO NOTHING", (key, FOR_GOOD, blob)


def is_plain(write: Write) -> bool:
    """Whether `write` only replaces a snapshot, as most moves do."""
    return write.version > 0 and not (
        write.entries or write.joined or write.left or write.keeps or write.releases or write.lasting
    )


def removal(room: str) -> Iterator[Statement]:
    """What deletes a room. Its logs, notes and index rows follow by their foreign keys."""
    yield (
        "DELETE FROM blobs WHERE key IN (SELECT key FROM keeps WHERE room = ?)"
        " AND NOT EXISTS (SELECT 1 FROM keeps WHERE keeps.key = blobs.key AND room <> ?)"
        # The range is as in `count_blobs`.
        " AND NOT EXISTS (SELECT 1 FROM blobs AS hold"
        " WHERE hold.key >= 'hold:' || blobs.key || ':' AND hold.key < 'hold:' || blobs.key || ':z'"
        " AND hold.expires_at >= 0"
        " AND substr(hold.key, 6, length(blobs.key) + 1) = blobs.key || ':'"
        " AND hold.key <> 'hold:' || blobs.key || ':' || ?)",
        (room, room, _holder(room)),
    )
    yield "DELETE FROM codes WHERE room = ?", (room,)
    yield "DELETE FROM rooms WHERE id = ?", (room,)


def _holder(room: str | None) -> str:
    """A hold is an empty blob, `hold:KEY:HOLDER`. It may outlast its room, so it names that by a hash."""
    return "0" + (sha256(room.encode()).hexdigest()[:16] if room else "")


class SqlStore(ABC):
    """See `Store` for what each method promises."""

    _running_time: float | None = None
    """As of this node's last sweep."""

    @abstractmethod
    async def _read(self, query: str, *values: object) -> Sequence[Any]:
        """The rows of a query. A value that no database could hold matches nothing."""

    @abstractmethod
    async def _change(self, statement: str, *values: object) -> int:
        """Commit one statement, and return the number of rows that it changed."""

    @abstractmethod
    async def _delete_if_marked(self, rooms: Sequence[str], mark: float) -> int:
        """Delete those `rooms` whose marks are no lower than `mark`, with their codes, and count them."""

    async def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._read(query, *values)]

    async def _bytes(self, query: str, *values: object) -> bytes | None:
        return next(iter(await self._column(query, *values)), None)

    async def load(self, room: str) -> Stored | None:
        rows = await self._read("SELECT version, snapshot FROM rooms WHERE id = ?", room)
        return Stored(*rows[0]) if rows else None

    async def versions(self, rooms: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        for start in range(0, len(rooms), BATCH):
            batch = rooms[start : start + BATCH]
            places = ", ".join("?" * len(batch))
            rows = await self._read(f"SELECT id, version FROM rooms WHERE id IN ({places})", *batch)
            found.update((room, version) for room, version in rows)
        return found

    async def entries(self, room: str, log: str, *, last: int | None = None, skip: int = 0) -> list[bytes]:
        newest_first = await self._column(
            "SELECT entry FROM entries WHERE room = ? AND log = ?"
            " ORDER BY version DESC, place DESC LIMIT ? OFFSET ?",
            *(room, log, _NO_LIMIT if last is None else last, min(skip, _NO_LIMIT)),
        )
        return newest_first[::-1]

    async def rooms_of(self, device: str, limit: int) -> list[str]:
        return await self._column(
            "SELECT id FROM devices JOIN rooms ON id = room WHERE device = ? ORDER BY saved_at DESC LIMIT ?",
            *(device, limit),
        )

    async def put_note(self, room: str, seat: str, note: bytes) -> None:
        await self._change(
            "INSERT INTO notes SELECT id, ?, ? FROM rooms WHERE id = ?"
            " ON CONFLICT (room, seat) DO UPDATE SET note = excluded.note",
            *(seat, note, room),
        )

    async def note(self, room: str, seat: str) -> bytes | None:
        return await self._bytes("SELECT note FROM notes WHERE room = ? AND seat = ?", room, seat)

    async def lease_code(self, code: str, room: str, now: float, until: float) -> bool:
        leased = await self._change(
            "INSERT INTO codes VALUES (?, ?, ?)"
            " ON CONFLICT (code) DO UPDATE SET room = excluded.room, expires_at = excluded.expires_at"
            " WHERE codes.room = excluded.room OR codes.expires_at <= ?",
            *(code, room, until, now),
        )
        return leased == 1

    async def room_with_code(self, code: str, now: float) -> str | None:
        rooms = await self._column("SELECT room FROM codes WHERE code = ? AND expires_at > ?", code, now)
        return next(iter(rooms), None)

    async def count_codes(self, now: float) -> int:
        return int((await self._column("SELECT count(*) FROM codes WHERE expires_at > ?", now))[0])

    async def count_rooms(self) -> int:
        return int((await self._column("SELECT count(*) FROM rooms"))[0])

    async def put_blob(self, key: str, blob: bytes, expires_at: float) -> bytes:
        await self._change(
            "INSERT INTO blobs VALUES (?, ?, ?) ON CONFLICT (key)"
            " DO UPDATE SET expires_at = excluded.expires_at WHERE blobs.expires_at < excluded.expires_at",
            *(key, expires_at, blob),
        )
        held = await self.blob(key)
        return blob if held is None else held

    async def blob(self, key: str) -> bytes | None:
        return await self._bytes("SELECT content FROM blobs WHERE key = ?", key)

    async def hold_blob(self, key: str, room: str | None, until: float) -> None:
        await self.put_blob(f"hold:{key}:{_holder(room)}", b"", until)

    async def count_blobs(self, prefix: str) -> dict[bytes, int]:
        # The range lets the index help. Digits sort before z in any collation, but some ignore punctuation.
        rows = await self._read(
            "SELECT content, count(*) FROM blobs WHERE key >= ? AND key < ? AND substr(key, 1, ?) = ?"
            " GROUP BY content",
            *(prefix, f"{prefix}z", len(prefix), prefix),
        )
        return {row[0]: row[1] for row in rows}

    async def keep_blobs(self, prefix: str, until: float) -> None:
        await self._change(
            "UPDATE blobs SET expires_at = ? WHERE expires_at < ? AND substr(key, 1, ?) = ?",
            *(until, until, len(prefix), prefix),
        )

    async def expire(self, now: float, ran: float) -> int:
        last = await self._last_sweep()
        # Nodes run side by side, so their times are not added up: the one that is furthest on counts.
        own = 0.0 if self._running_time is None else self._running_time + ran
        sweep = Sweep(min(now, FOR_GOOD - 1), max(last.running_time, own))
        self._running_time = sweep.running_time
        deleted = await self._sweep_rooms(sweep)
        await self._sweep_blobs(last, sweep)
        await self._change("DELETE FROM codes WHERE expires_at <= ?", min(now, last.wall_clock))
        await self._replace_blob(LAST_SWEEP, msgspec.json.encode(sweep))
        return deleted

    async def ping(self) -> None:
        # Bytes that change, or SQLite would write nothing.
        await self._replace_blob("probe", secrets.token_bytes(_PROBE_BYTES))

    async def _last_sweep(self) -> Sweep:
        try:
            return msgspec.json.decode(await self.blob(LAST_SWEEP) or b"{}", type=Sweep)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return Sweep()  # Every wait is then longer, and none shorter.

    async def _mark(self, table: str, key: str, column: str, mark: Expression, due: Expression) -> None:
        (value, values), (condition, limits) = mark, due
        # The condition is repeated for PostgreSQL, where a save may change a row after it was chosen.
        statement = (
            f"UPDATE {table} SET {column} = {value}"
            f" WHERE {key} IN (SELECT {key} FROM {table} WHERE {condition} LIMIT {BATCH}) AND {condition}"
        )
        for _ in range(_MOST_BATCHES):
            if not await self._change(statement, *values, *limits, *limits):
                return

    async def _sweep_rooms(self, sweep: Sweep) -> int:
        now = sweep.wall_clock
        quiet = "review_at >= 0 AND (saved_at <= ? OR expires_at <= ?)", (now - QUIET, now)
        await self._mark("rooms", "id", "review_at", room_mark(sweep), quiet)
        deleted = 0
        while due := await self._column(
            "SELECT id FROM rooms WHERE review_at BETWEEN ? AND -1 AND expires_at <= ? LIMIT ?",
            *(sweep.mark, now, BATCH),
        ):
            deleted += await self._delete_if_marked(due, sweep.mark)
        return deleted

    async def _sweep_blobs(self, last: Sweep, sweep: Sweep) -> None:
        """A blob waits even while a room keeps it, so that it can go when the room does."""
        expired = "expires_at BETWEEN 0 AND ?", (sweep.wall_clock,)
        await self._mark("blobs", "key", "expires_at", blob_mark(last, sweep), expired)
        await self._change(
            "DELETE FROM blobs WHERE expires_at BETWEEN ? AND -1"
            " AND NOT EXISTS (SELECT 1 FROM keeps WHERE keeps.key = blobs.key)",
            sweep.mark,
        )

    async def _replace_blob(self, key: str, blob: bytes) -> None:
        await self._change(
            "INSERT INTO blobs VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE SET content = excluded.content",
            *(key, FOR_GOOD, blob),
        )
