"""What the host chooses."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

JudgeMode = Literal["enforce", "advise", "off"]
Pack = Literal["deck", "children", "learners", "abstract"]
Mix = Literal["alone", "mixed", "top_up"]
Strength = Literal["gentle", "steady", "sharp"]
Seconds = Annotated[int, Meta(ge=0, le=3600)]
LanguageCode = Annotated[str, Meta(pattern=r"^[a-z]{2,3}$", max_length=3)]

Option = bool | int | str | None
Options = TypeVar("Options", bound=Struct)


class OwnWords(Struct, frozen=True):
    """A host's word list. The words themselves are stored once, under `id`."""

    id: str
    name: str
    count: int
    language: str
    mix: Mix
    """Alone, half and half with the pack, or topped up from it by the shortfall."""
    meanings: int = 0
    """How many of the words have one."""
    show_meanings: bool = False


class Settings(Struct, frozen=True):
    game: str
    options: dict[str, Option] = {}
    """The games' own options, by name, where the host has chosen one."""
    pack: Pack = "deck"
    own_words: OwnWords | None = None
    judge: JudgeMode = "enforce"
    timer: int = 0
    """Seconds after which a turn is nudged, or 0. Nothing else happens then (B2)."""
    chat: bool = True
    reactions: bool = True
    screen_moves: bool = True
    """Whether a big screen may move on players' behalf (B1)."""
    locked: bool = False
    slow: bool = False
    """For people who are not there at the same time (B7)."""

    def read(self, options: type[Options]) -> Options:
        """One game's options, with its defaults for those that were not chosen."""
        return msgspec.convert(self.options, options)

    def choosing(self, **options: Option) -> "Settings":
        return replace(self, options={**self.options, **options})
