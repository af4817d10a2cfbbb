"""How the rules, and the room around them, say no."""


class Refusal(Exception):
    """An action that is not allowed. It changes nothing.

    `reason` is a key of the text catalogue; a bare name stands for one in its `refusal` area.
    """

    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason if "." in reason else f"refusal.{reason}"
        self.details = details


def require(allowed: object, reason: str, /, **details: str | int) -> None:
    """Refuse with `reason` unless `allowed` is true."""
    if not allowed:
        raise Refusal(reason, **details)
