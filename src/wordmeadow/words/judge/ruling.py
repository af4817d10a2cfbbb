"""What the judge answers."""

from dataclasses import dataclass, field
from typing import Literal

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
