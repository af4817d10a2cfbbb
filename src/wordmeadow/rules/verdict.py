"""What the judge called a clue (B3). The rules keep the verdict; they never compute it."""

from typing import Literal

Verdict = Literal["ok", "doubtful", "illegal", "unjudged"]
