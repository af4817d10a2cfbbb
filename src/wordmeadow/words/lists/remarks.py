"""What the steps of one reading have dropped and assumed so far."""

from collections import Counter

from wordmeadow.words.lists.reading import Notice
from wordmeadow.words.lists.table import Row

DUPLICATE = "lists.dropped_duplicate"
_LISTED_PER_REASON = 1000
# These cannot be put back, so a few examples will do.
_LISTED_DUPLICATES = 20


class Remarks:
    def __init__(self) -> None:
        self.dropped: list[tuple[Row, str]] = []
        self.totals: Counter[str] = Counter()
        self.notices: dict[str, Notice] = {}

    def drop(self, part: str | Row, reason: str) -> None:
        """Record that a text or a row was left out. A row stays whole until its word's column is known."""
        if not part:
            return
        self.totals[reason] += 1
        if self.totals[reason] <= (_LISTED_DUPLICATES if reason == DUPLICATE else _LISTED_PER_REASON):
            self.dropped.append(({0: part} if isinstance(part, str) else part, reason))

    def notice(self, reason: str, **details: str | int) -> None:
        """Record an assumption. Its first example stands for the rest."""
        self.notices.setdefault(reason, Notice(reason, details))
