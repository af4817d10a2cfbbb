"""A key for Field cards that are already on the table, and the record of guesses (F2–F15, F19)."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordmeadow.rooms.typed_text import LONGEST_CLUE, bounded
from wordmeadow.rules.field import race
from wordmeadow.rules.field.key import Key, Size, deal_key, is_fair
from wordmeadow.rules.field.race import Clue, Number, Race
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.field.variants import BY_SIZE, LARGE, SMALL
from wordmeadow.rules.field.view import FieldView, field_view
from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import TEAMS, Lineup
from wordmeadow.server.http.companion.companion import Companion, Dispute
from wordmeadow.server.http.companion.words import card_words
from wordmeadow.words.judge import Ruling, judge_field
from wordmeadow.words.languages import Language


class _Step(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Give(_Step, frozen=True):
    word: str
    number: Number
    checked: bool = False
    """Whether a struck clue is refused. The first release allowed one, and its games must still open."""


class Reveal(_Step, frozen=True):
    card: int


class Stop(_Step, frozen=True):
    pass


class Strike(_Step, frozen=True):
    """The table has upheld a challenge (F12)."""


class End(_Step, frozen=True):
    pass


Step = Give | Reveal | Stop | Strike | End


class FieldGame(Struct, frozen=True, forbid_unknown_fields=True):
    size: Size = SMALL.size
    words: tuple[str, ...] = ()
    """By rows. They are for the judge and the record, and may be left out or blank."""
    key: Key | None = None
    """With none, a fresh one is dealt."""
    steps: Annotated[tuple[Step, ...], Meta(max_length=400)] = ()


def replay(game: FieldGame, rng: Random) -> tuple[FieldGame, FieldView]:
    """The game as the phone should keep it, and what the whole table may see of it."""
    cards, key = BY_SIZE[game.size].cards, game.key or deal_key(game.size, rng)
    require(len(key.roles) == cards and is_fair(key), "companion.bad_key")
    require(len(game.words) in (0, cards), "companion.word_count", count=cards, typed=len(game.words))
    words = card_words(game.words or [""] * cards)
    played = race.start(key)
    for step in game.steps:
        played = _take(played, step)
    # The people at a real table hold no seats.
    teams = dict.fromkeys(TEAMS, Lineup("", ()))
    return replace(game, words=words, key=key), field_view(Game(words, teams, played, turn=len(game.steps)))


def _take(played: Race, step: Step) -> Race:
    match step:
        case Give(word, number, checked):
            give = race.give_clue if checked else race.note_clue
            return give(played, Clue(bounded(word, "clue", LONGEST_CLUE), number))
        case Reveal(card):
            return race.reveal(played, card)
        case Stop():
            return race.stop(played)
        case Strike():
            return race.settle_challenge(race.challenge(played), upheld=True)
        case End():
            return race.end_unfinished(played)


class FieldDispute(Dispute, frozen=True, tag="field"):
    """Its words are those still showing."""

    size: Size = SMALL.size

    def judge(self, language: Language) -> Ruling:
        require(len(self.words) <= LARGE.cards, "companion.too_many_showing")
        return judge_field(self.clue, [*filter(None, self.words)], language, size=self.size)


COMPANION = Companion(FieldGame, replay, FieldDispute, longest=64 * 1024)
