"""A board of Field together whose words say what they are: `TN2` is a target on A's key, neutral on B's."""

from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.together import play
from wordmeadow.rules.together.search import Search
from wordmeadow.rules.together.state import Game

DRAWING = """
    TT1 TT2 TT3 TN1 TN2
    TN3 TN4 TN5 TS1 NT1
    NT2 NT3 NT4 NT5 ST1
    NN1 NN2 NN3 NN4 NN5
    NN6 NN7 NS1 SN1 SS1
"""
WORDS = tuple(DRAWING.split())
ROLES = {"T": "target", "N": "neutral", "S": "stop"}
KEYS = {side: tuple(ROLES[word[at]] for word in WORDS) for at, side in enumerate("AB")}
SIDES = {"A": ("ann", "abe"), "B": ("bo",)}
ON_A = [word for word in WORDS if word[0] == "T"]
ONLY_ON_B = [word for word in WORDS if word[1] == "T" and word[0] != "T"]


def fresh(difficulty="standard", words=WORDS):
    return Game(tuple(words), SIDES, Search(KEYS, difficulty))


def clued(game, word="nature", number=2):
    return play.give_clue(game, game.awaited[0], Clue(word, number, "ok", meant=(0,)))


def guessed(game, *words, seat=None):
    for word in words:
        game = play.reveal(game, seat or game.awaited[0], game.words.index(word))
    return game


def stopped(game):
    return play.stop(game, game.awaited[0])


def turn(game, *words):
    """A clue and these guesses, and then a stop if the turn is not over."""
    game = guessed(clued(game), *words)
    return stopped(game) if game.phase == "guessing" else game


def wasted(game, turns):
    """Turns that each end on a card that is neutral on both keys."""
    for _ in range(turns):
        game = clued(game)
        closed = game.search.closed_to(game.search.to_move[0])
        card = next(card for card, word in enumerate(WORDS) if word[:2] == "NN" and card not in closed)
        game = play.reveal(game, game.awaited[0], card)
    return game
