"""What the host chooses."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

GameName = Literal["clover", "field"]
Board = Literal["fresh", "starter", "large"]
JudgeMode = Literal["enforce", "advise", "off"]
Pack = Literal["deck", "children", "learners", "abstract"]
Mix = Literal["alone", "mixed", "top_up"]
Strength = Literal["gentle", "steady", "sharp"]
Decoys = Annotated[int, Meta(ge=1, le=4)]
Seconds = Annotated[int, Meta(ge=0, le=3600)]
Language = Annotated[str, Meta(pattern=r"^[a-z]{2,3}$", max_length=3)]


class OwnWords(Struct, frozen=True):
    """A host's word list. The words themselves are stored once, under `id`."""

    id: str
    name: str
    count: int
    language: str
    mix: Mix
    """Alone, half and half with the pack, or topped up from it by the shortfall."""


class Settings(Struct, frozen=True):
    game: GameName = "clover"
    decoys: int = 1
    remedy: bool = True
    puzzle_night: bool = False
    first: str | None = None
    """Clover's first presenter, or None to draw lots."""
    board: Board = "fresh"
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

    @property
    def language(self) -> str:
        """The language of the words that the next game deals."""
        starter = self.game == "field" and self.board == "starter"
        return self.own_words.language if self.own_words and not starter else "en"
