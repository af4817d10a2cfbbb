"""Games of Field together between two computers, played by the real rules. The benchmarks use them too."""

from wordmeadow.bots import together
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.together import play
from wordmeadow.rules.together.deal import deal
from wordmeadow.rules.together.view import key_view, together_view
from wordmeadow.words.languages import DEFAULT


def together_game(rng, difficulty="standard", words=None):
    return deal({"A": ["A"], "B": ["B"]}, words or DEFAULT.decks["deck"], rng, difficulty)


def together_move(game, rng, strength="sharp", language=DEFAULT):
    seat = game.awaited[0]
    mind = together_view(game), key_view(game, seat), strength, rng, language
    if game.phase == "clue":
        word, number, meant = together.give_clue(*mind)
        return play.give_clue(game, seat, Clue(word, number, meant=meant))
    card = together.guess(*mind)
    return play.reveal(game, seat, card) if isinstance(card, int) else play.stop(game, seat)


def together_positions(game, rng, strength="sharp", languages=None):
    """Each position of a game, from the first to the last. `languages` gives a side other word data."""
    yield game
    while game.phase != "over":
        game = together_move(game, rng, strength, (languages or {}).get(game.awaited[0], DEFAULT))
        yield game
