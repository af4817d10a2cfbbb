"""How the rules, and the room around them, say no."""

from wordmeadow.rules.reason import Reason


class Refusal(Exception):
    """An action that is not allowed. It changes nothing.

    `reason` is a key of the text catalogue; a bare name stands for one in its `refusal` area.
    """

    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason if "." in reason else f"refusal.{reason}"
        self.details = details

    @classmethod
    def of(cls, why: Reason) -> "Refusal":
        return cls(why.reason, **why.details)

    @property
    def why(self) -> Reason:
        return Reason(self.reason, self.details)


def require(allowed: object, reason: str, /, **details: str | int) -> None:
    """Refuse with `reason` unless `allowed` is true."""
    if not allowed:
        raise Refusal(reason, **details)
