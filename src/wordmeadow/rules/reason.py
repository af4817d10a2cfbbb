"""The one shape in which anything is explained: a refusal, a warning, a computer's comment."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Reason:
    """A sentence of the text catalogue, by its key, with the details that fill its braces."""

    reason: str
    details: dict[str, str | int] = field(default_factory=dict)
