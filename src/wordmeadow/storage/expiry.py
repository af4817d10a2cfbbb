"""When a room or a blob may be erased.

The wall clock can be wrong, so it erases nothing by itself. A sweep first *marks* a row with a wait in
*running time*: the seconds for which any server has run on this database, which no clock's jump adds to.

A mark is a negative number, in a room's `review_at` or a blob's `expires_at`. It gives the running time at
which the wait ends. Saving the room or storing the blob again overwrites it.
"""

from msgspec import Struct

QUIET = 600.0
"""A room is marked once it has had no save for so long, since lifting a mark costs a move an index write."""

SHORTEST_BLOB_WAIT = 24 * 3600.0
LONGEST_BLOB_WAIT = 30 * SHORTEST_BLOB_WAIT

LAST_SWEEP = "sweep"
"""The key of the blob that holds the latest `Sweep`."""

Expression = tuple[str, tuple[float, ...]]
"""SQL, and the values that it takes."""


class Sweep(Struct, frozen=True):
    wall_clock: float = 0.0
    running_time: float = 0.0

    @property
    def mark(self) -> float:
        """The mark of a wait that ends now. Those that end later are lower."""
        return -1 - self.running_time


def room_mark(sweep: Sweep) -> Expression:
    """A room waits its whole lifetime. Both ends of that come from one reading, so any error cancels out."""
    return "? - abs(expires_at - saved_at)", (sweep.mark,)


def blob_mark(last: Sweep, sweep: Sweep) -> Expression:
    """A blob records no lifetime, so it is marked when it expires, with what it had left at the last sweep.

    If that sweep should have found it, it was stored by a clock that was behind, and it waits the longest.
    """
    left = "(expires_at - ?)"
    wait = (
        f"CASE WHEN {left} <= 0 OR {left} > {LONGEST_BLOB_WAIT} THEN {LONGEST_BLOB_WAIT}"
        f" WHEN {left} < {SHORTEST_BLOB_WAIT} THEN {SHORTEST_BLOB_WAIT} ELSE {left} END"
    )
    return f"? - {wait}", (sweep.mark, *[last.wall_clock] * wait.count("?"))
