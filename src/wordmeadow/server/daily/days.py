"""The calendar. A day begins at each player's own midnight, so two or three are today at any moment."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from wordmeadow.rooms.table import FIRST_DAILY

_ONE_DAY = timedelta(days=1)
_EASTMOST, _WESTMOST = timedelta(hours=14), timedelta(hours=-12)


def in_utc(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def latest(now: float) -> date:
    return (datetime.fromtimestamp(now, UTC) + _EASTMOST).date()


def has_begun(day: date, now: float) -> bool:
    return FIRST_DAILY <= day <= latest(now)


def has_ended(day: date, now: float) -> bool:
    """Everywhere on Earth."""
    return day < (datetime.fromtimestamp(now, UTC) + _WESTMOST).date()


def streaks(played: Iterable[date], today: date) -> tuple[int, int]:
    """The run of days that is still alive, which today need not have joined yet, and the longest."""
    runs: dict[date, int] = {}
    for day in sorted(played):
        runs[day] = runs.get(day - _ONE_DAY, 0) + 1
    alive = [run for day, run in runs.items() if day >= today - _ONE_DAY]
    return max(alive, default=0), max(runs.values(), default=0)
