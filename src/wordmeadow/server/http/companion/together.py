"""Both keys for 25 cards that are already on the table, the turns, and the record (F20–F23)."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordmeadow.rooms.typed_text import LONGEST_CLUE, bounded
from wordmeadow.rules.field.key import Size
from wordmeadow.rules.field.race import Clue, Number
from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import TEAMS, Team
from wordmeadow.rules.together import search
from wordmeadow.rules.together.keys import CARDS, SIZE, Keys, are_fair, deal_keys
from wordmeadow.rules.together.search import Difficulty, Guess, Search
from wordmeadow.rules.together.state import Game
from wordmeadow.rules.together.view import TogetherView, together_view
from wordmeadow.server.http.companion import field
from wordmeadow.server.http.companion.companion import Companion
from wordmeadow.server.http.companion.words import card_words


class _Step(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    side: Team


class Give(_Step, frozen=True):
    word: str
    number: Number


class Reveal(_Step, frozen=True):
    card: int


class Stop(_Step, frozen=True):
    pass


Step = Give | Reveal | Stop | field.End


class TogetherGame(Struct, frozen=True, forbid_unknown_fields=True):
    difficulty: Difficulty = "standard"
    words: tuple[str, ...] = ()
    """By rows. They are for the judge and the record, and may be left out or blank."""
    keys: Keys | None = None
    """With none, fresh ones are dealt."""
    steps: Annotated[tuple[Step, ...], Meta(max_length=100)] = ()


def replay(game: TogetherGame, rng: Random) -> tuple[TogetherGame, TogetherView]:
    """The game as the phone should keep it, and what the whole table may see of it."""
    keys = deal_keys(rng) if game.keys is None else game.keys
    require(are_fair(keys), "companion.bad_key")
    require(len(game.words) in (0, CARDS), "companion.word_count", count=CARDS, typed=len(game.words))
    words = card_words(game.words or [""] * CARDS)
    played = Search(keys, game.difficulty)
    for step in game.steps:
        played = _take(played, step)
    # The people at a real table hold no seats.
    seatless = Game(words, dict.fromkeys(TEAMS, ()), played, turn=len(game.steps))
    return replace(game, words=words, keys=keys), together_view(seatless)


def _take(played: Search, step: Step) -> Search:
    match step:
        case Give(side, word, number):
            return search.give_clue(played, side, Clue(bounded(word, "clue", LONGEST_CLUE), number))
        case Reveal(side, card):
            return search.reveal(played, Guess(card, side))
        case Stop(side):
            return search.stop(played, side)
        case field.End():
            return search.end_unfinished(played)


class TogetherDispute(field.FieldDispute, frozen=True, tag="together"):
    size: Size = SIZE


COMPANION = Companion(TogetherGame, replay, TogetherDispute, longest=32 * 1024)
