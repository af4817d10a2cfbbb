"""What the host chooses."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from wordmeadow.words.languages import DEFAULT, Language, language_for
from wordmeadow.words.languages.choosing import topping_up

JudgeMode = Literal["enforce", "advise", "off"]
Pack = Literal["deck", "children", "learners", "abstract"]
Mix = Literal["alone", "mixed", "top_up"]
Strength = Literal["gentle", "steady", "sharp"]
Seconds = Annotated[int, Meta(ge=0, le=3600)]
LanguageCode = Annotated[str, Meta(pattern=r"^[a-z]{2,3}$", max_length=3)]
LanguageTag = Annotated[str, Meta(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,4}$", max_length=40)]
"""A language as a browser may name it, with a region or a script."""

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
    language: str = DEFAULT.code
    """That of the packs and the starter board. A host's list has its own."""

    @property
    def supply_language(self) -> Language:
        """The language of the words that the room draws on."""
        return language_for(self.own_words.language if self.own_words else self.language)

    @property
    def deck_language(self) -> Language:
        """The language whose packs, if it has any, supply what a host's list does not."""
        return topping_up(self.supply_language.code, language_for(self.language))

    @property
    def only_list(self) -> OwnWords | None:
        """The host's list, if a deal takes no other words: by choice, or because there is no deck."""
        own = self.own_words
        return own if own and (own.mix == "alone" or not self.deck_language.decks) else None

    def read(self, options: type[Options]) -> Options:
        """One game's options, with its defaults for those that were not chosen."""
        return msgspec.convert(self.options, options)

    def choosing(self, **options: Option) -> "Settings":
        return replace(self, options={**self.options, **options})
