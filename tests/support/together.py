"""A board of Field together whose words say what they are: `TN2` is a target on A's key, neutral on B's."""

from dataclasses import replace

from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.teams import TEAMS, other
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
        game = clued(game, "zqxv")
        closed = game.search.closed_to(game.search.to_move[0])
        card = next(card for card, word in enumerate(WORDS) if word[:2] == "NN" and card not in closed)
        game = play.reveal(game, game.awaited[0], card)
    return game


def with_other_keys(game, seat, rng):
    """The game with every key redrawn that `seat` may not see, and with other meanings behind its clues."""
    search = game.search
    for side in (side for side in TEAMS if side != game.side_of(seat)):
        search = _with_other_key(search, side, rng)
    turns = [replace(each, clue=replace(each.clue, meant=(8,), verdict="doubtful")) for each in search.turns]
    return replace(game, search=replace(search, turns=tuple(turns)))


def _with_other_key(search, side, rng):
    """It keeps the overlap, the results of the guesses against it, and whether it is cleared."""
    shown = {guess.card for guess in search.guesses if guess.side != side}
    while True:
        key = list(search.keys[side])
        for role in ROLES.values():
            cards = [
                card
                for card, each in enumerate(search.keys[other(side)])
                if each == role and card not in shown
            ]
            for card, source in zip(cards, rng.sample(cards, len(cards)), strict=True):
                key[card] = search.keys[side][source]
        redrawn = replace(search, keys={**search.keys, side: tuple(key)})
        if redrawn.cleared == search.cleared:
            return redrawn
