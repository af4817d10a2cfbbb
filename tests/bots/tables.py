"""Games with a computer in every seat, played by the real rules. The benchmarks use them too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from wordmeadow.bots import clover, field
from wordmeadow.bots.strength import Strength
from wordmeadow.rules.clover.cards import Arrangement, Card, rightly_placed
from wordmeadow.rules.clover.deal import deal_puzzle, keywords_needed
from wordmeadow.rules.clover.state import Puzzle
from wordmeadow.rules.clover.view import AttemptView, HandView, PuzzleView
from wordmeadow.rules.field import play
from wordmeadow.rules.field.deal import deal
from wordmeadow.rules.field.key import Size
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.field.view import field_view, key_view
from wordmeadow.rules.teams import Lineup
from wordmeadow.words.languages import DEFAULT, Language

TEAMS = {"A": Lineup("ada", ("abe",)), "B": Lineup("bea", ("bob",))}


def clover_puzzle(rng: Random, decoys: int = 1, words: Sequence[str] = ()) -> Puzzle:
    return deal_puzzle(
        0, "maker", rng.sample(words or DEFAULT.decks["deck"], keywords_needed(1, decoys)), rng
    )


def hand(square: tuple[Card, ...]) -> HandView:
    return HandView(0, square, (), finished=False)


def posed(cards: Sequence[Card], clues: Sequence[str]) -> PuzzleView:
    return PuzzleView(0, "maker", tuple(cards), tuple(clues), ())


def checked(view: PuzzleView, arrangement: Arrangement, layout: Arrangement) -> PuzzleView:
    return replace(view, attempts=(AttemptView(arrangement, rightly_placed(arrangement, layout), "C18"),))


def clover_points(view, layout, strength, rng):
    first = clover.solve(view, strength, rng, DEFAULT)
    if first == layout:
        return 6
    return sum(rightly_placed(clover.solve(checked(view, first, layout), strength, rng, DEFAULT), layout))


def field_game(rng: Random, size: Size = 3, words: Sequence[str] = ()) -> Game:
    return deal(TEAMS, words or DEFAULT.decks["deck"], rng, size=size)


def field_move(game: Game, strength: Strength, rng: Random, language: Language = DEFAULT) -> Game:
    seat, view = game.awaited[0], field_view(game)
    if game.phase == "clue":
        word, number, meant = field.give_clue(view, key_view(game, seat), strength, rng, language)
        return play.give_clue(game, seat, Clue(word, number, meant=meant))
    card = field.guess(view, strength, rng, language)
    return play.reveal(game, seat, card) if isinstance(card, int) else play.stop(game, seat)


def field_positions(game: Game, rng: Random, a: Strength = "sharp", b: Strength = "sharp") -> Iterator[Game]:
    """Each position of a game between teams of these strengths, from the first to the last."""
    yield game
    while game.phase != "over":
        game = field_move(game, a if game.race.turn.team == "A" else b, rng)
        yield game
