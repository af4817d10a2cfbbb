"""What the routes need of a game's companion."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from wordmeadow.rooms.settings import LanguageTag
from wordmeadow.server.ops.limits import LONGEST_MESSAGE
from wordmeadow.words.judge import Ruling
from wordmeadow.words.languages import DEFAULT, Language

Kept = TypeVar("Kept")


class Dispute(Struct, frozen=True, forbid_unknown_fields=True, tag_field="game", kw_only=True):
    """A clue that the table wants judged. A game's subclass is tagged with the game's name."""

    clue: str
    words: tuple[str, ...]
    language: LanguageTag = DEFAULT.code

    def judge(self, language: Language) -> Ruling:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Companion(Generic[Kept]):
    kept: type[Kept]
    """The game as the phone keeps it."""
    replay: Callable[[Kept, Random], tuple[Kept, object]]
    """Gives the game as the phone should keep it from now on, and a view of how it stands."""
    dispute: type[Dispute]
    longest: int = LONGEST_MESSAGE
    """In bytes."""
