"""Logs on standard error. They never hold a cookie, a room's whole key, or anything that a player typed."""

import json
import logging
from datetime import UTC, datetime
from enum import StrEnum

_FIELDS = ("room", "reason", "cause", "job", "count")


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def about(room: str, **fields: object) -> dict[str, object]:
    """A record's `extra`. The start of a key finds a room in the database, but does not open it."""
    return {"room": room[:8], **fields}


def configure(form: LogFormat, level: LogLevel) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if form is LogFormat.JSON else _Text())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)


def _fields(record: logging.LogRecord) -> dict[str, object]:
    return {name: getattr(record, name) for name in _FIELDS if hasattr(record, name)}


class _Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        fields = (f"{name}={json.dumps(value, default=str)}" for name, value in _fields(record).items())
        return " ".join((self.formatTime(record), record.levelname.lower(), record.message, *fields))


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **_fields(record),
        }
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        return json.dumps(entry, default=str)
