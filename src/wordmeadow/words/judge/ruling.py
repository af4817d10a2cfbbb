"""What the judge answers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

Verdict = Literal["ok", "doubtful", "illegal"]


@dataclass(frozen=True)
class Ruling:
    """A verdict, with the catalogue key of its reason and the details that the sentence names."""

    verdict: Verdict
    reason: str
    details: dict[str, str] = field(default_factory=dict)
    suggestion: str | None = None


OK = Ruling("ok", "judge.ok")


def doubtful(reason: str, **details: str) -> Ruling:
    return Ruling("doubtful", f"judge.{reason}", details)


def illegal(reason: str, **details: str) -> Ruling:
    return Ruling("illegal", f"judge.{reason}", details)


def strictest(rulings: Iterable[Ruling | None]) -> Ruling:
    """The first of the most severe rulings, or `OK` if there is none."""
    return max(filter(None, rulings), key=lambda ruling: get_args(Verdict).index(ruling.verdict), default=OK)
