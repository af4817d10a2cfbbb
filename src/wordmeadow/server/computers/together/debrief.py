"""The computer's comments on a game of Field together."""

from collections.abc import Iterator
from random import Random

from wordmeadow import bots
from wordmeadow.bots import together
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.tables.together.result import TogetherResult
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.teams import other
from wordmeadow.rules.together.search import Guess, Search, Turn
from wordmeadow.rules.together.state import Game
from wordmeadow.rules.together.view import SideKey, together_view
from wordmeadow.server.computers.comment import Comment
from wordmeadow.words.languages import Language


def comments(game: FinishedGame, result: TogetherResult, language: Language) -> Iterator[Comment]:
    played: tuple[Turn, ...] = ()
    for index, turn in enumerate(result.turns):
        clue, meant = turn.clue.word, turn.clue.meant
        own = bool(turn.clue.by and game.players[turn.clue.by].computer and meant)
        if not own:
            then = Game(result.words, result.sides, Search(result.keys, result.difficulty, turns=played))
            key = SideKey(turn.giver, result.keys[turn.giver])
            clue, _, meant = together.give_clue(together_view(then), key, "sharp", Random(0), language)
        words = tuple(result.words[card] for card in meant)
        if words and not bots.unknown_words(words, language):
            why = bots.explain(clue, words, language)
            yield Comment(turn=index, own=own, clue=clue, words=words, why=why)
        guesses = tuple(Guess(card, other(turn.giver)) for card in turn.guesses)
        played += (Turn(turn.giver, Clue(turn.clue.word, turn.clue.number), guesses, stopped=True),)
