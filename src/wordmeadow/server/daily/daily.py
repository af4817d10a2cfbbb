"""What the server needs of a game that has a daily."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Origin
from wordmeadow.words.languages import Language
from wordmeadow.words.languages.choosing import stored_name


class Daily(NamedTuple):
    prefix: str
    """With a day and a language, the key of that day's puzzle. With a device too, the key of its try."""
    make: Callable[[date, Language], bytes]
    """Runs in a worker. It draws on the system's randomness, so the source tells no day's answer."""
    pose: Callable[[Room, bytes, Origin, Language, Context], Change]
    level: Callable[[date], str] | None = None

    def key(self, day: date, language: Language) -> str:
        return stored_name(f"{self.prefix}:{day}", language)
