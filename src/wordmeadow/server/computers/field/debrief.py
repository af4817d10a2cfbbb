"""The computer's comments on a game of Field."""

from collections.abc import Iterator
from random import Random

from wordmeadow import bots
from wordmeadow.bots import field
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.tables.field.result import FieldResult
from wordmeadow.rules.field.key import Key
from wordmeadow.rules.field.race import Clue, Race, Turn
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.field.view import field_view
from wordmeadow.rules.teams import Lineup
from wordmeadow.server.computers.comment import Comment
from wordmeadow.words.languages import Language


def comments(game: FinishedGame, result: FieldResult, language: Language) -> Iterator[Comment]:
    key, played = Key(result.key, result.turns[0].team), list[Turn]()
    teams = {team: Lineup(each.captain, each.guessers) for team, each in result.teams.items()}
    for index, turn in enumerate(result.turns):
        if turn.clue is None:
            played.append(Turn(turn.team, ending=turn.ending))
            continue
        clue, meant = turn.clue.word, turn.clue.meant
        own = game.players[turn.clue.by or teams[turn.team].captain].computer and bool(meant)
        if not own:
            then = field_view(Game(result.words, teams, Race(key, (*played, Turn(turn.team)))))
            clue, _, meant = field.give_clue(then, key.roles, "sharp", Random(0), language)
        words = tuple(result.words[card] for card in meant)
        if words and not bots.unknown_words(words, language):
            yield Comment(
                turn=index, own=own, clue=clue, words=words, why=bots.explain(clue, words, language)
            )
        played.append(
            Turn(turn.team, Clue(turn.clue.word, turn.clue.number), None, (), turn.guesses, turn.ending)
        )
