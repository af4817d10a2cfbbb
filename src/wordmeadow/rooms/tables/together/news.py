"""The moves of Field together, in words, for a slow room's log."""

from collections.abc import Iterator

from wordmeadow.rooms.tables.field.news import NameOf, clue_news, guess_news
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.together.record import record
from wordmeadow.rules.together.state import Game


def news(before: Game, game: Game, name_of: NameOf) -> Iterator[Reason]:
    for turn in game.search.turns[len(before.search.turns) :]:
        yield clue_news(turn.clue, name_of)
    yield from guess_news(record(game.search)[len(record(before.search)) :], game.words, name_of)
