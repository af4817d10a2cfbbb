"""The one shape in which anything is explained: a refusal, a warning, a computer's comment."""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Reason:
    """A sentence of the text catalogue, by its key, with the details that fill its braces."""

    reason: str
    details: dict[str, str | int] = field(default_factory=dict)


def listing(name: str, items: Sequence[str]) -> dict[str, str | int]:
    """The details for a list: with commas for programs, and an item a line for each language to join."""
    return {name: ", ".join(items), f"{name}_lines": "\n".join(items)}
