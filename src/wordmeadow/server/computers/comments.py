"""The computer's part of a debrief: why it gave its own clues, and what it would have said for people's."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from wordmeadow import bots
from wordmeadow.bots import clover, field
from wordmeadow.rooms.entries import FinishedGame
from wordmeadow.rooms.lineup import Reason
from wordmeadow.rules.clover.cards import SIDES, keywords_from, square
from wordmeadow.rules.clover.view import CloverView
from wordmeadow.rules.field.key import Key
from wordmeadow.rules.field.race import Clue, Race, Turn
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.field.view import FieldView, field_view
from wordmeadow.rules.teams import TEAMS, Lineup


class Comment(Struct, frozen=True, kw_only=True):
    """On one side of a Clover puzzle, or on one turn of Field (an index into its turns)."""

    puzzle: int | None = None
    side: int | None = None
    turn: int | None = None
    own: bool
    """Whether `clue` is the one that a computer gave, or the one that it would have given."""
    clue: str
    words: tuple[str, ...]
    why: Reason


def comments_on(game: FinishedGame) -> list[Comment]:
    if game.language != "en":
        return []
    if game.clover:
        return [*_on_clover(game, game.clover)]
    return [*_on_field(game, game.field)] if game.field else []


def _on_clover(game: FinishedGame, view: CloverView) -> Iterator[Comment]:
    for puzzle in view.debrief:
        own = game.players[puzzle.maker].computer
        for side in SIDES:
            keywords = keywords_from(square(puzzle.cards, puzzle.layout or ()), side)
            if clue := puzzle.clues[side] if own else clover.second_opinion(keywords):
                words = keywords[:2]
                yield Comment(
                    puzzle=puzzle.number, side=side, own=own, clue=clue, words=words, why=_why(clue, words)
                )


def _on_field(game: FinishedGame, view: FieldView) -> Iterator[Comment]:
    key, played = Key(view.key or (), view.turns[0].team), list[Turn]()
    for index, turn in enumerate(view.turns):
        if turn.clue is None:
            played.append(Turn(turn.team, ending=turn.ending))
            continue
        clue, meant = turn.clue.word, turn.clue.meant or ()
        own = game.players[view.teams[turn.team].captain].computer and bool(meant)
        if not own:
            then = field_view(
                Game(view.words, dict.fromkeys(TEAMS, Lineup("", ())), Race(key, (*played, Turn(turn.team))))
            )
            clue, _, meant = field.give_clue(then, key.roles, "sharp", Random(0))
        words = tuple(view.words[card] for card in meant)
        if words and not bots.unknown_words(words):
            yield Comment(turn=index, own=own, clue=clue, words=words, why=_why(clue, words))
        played.append(
            Turn(turn.team, Clue(turn.clue.word, turn.clue.number), None, (), turn.guesses, turn.ending)
        )


def _why(clue: str, words: tuple[str, ...]) -> Reason:
    return Reason(*bots.explain(clue, words))
