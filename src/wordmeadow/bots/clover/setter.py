"""Setting a Clover puzzle of a chosen difficulty. Unlike a maker, a setter picks the keywords too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Literal

from wordmeadow.bots.clover.solver import WEAKEST_FIT, is_solvable
from wordmeadow.bots.clues import allowed, linking_clues
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.rules.clover.cards import SIDES, SLOTS, Card, Placement, keywords_from, turned
from wordmeadow.rules.clover.state import Clue, Puzzle
from wordmeadow.words.judge import judge_clover
from wordmeadow.words.languages import Language

Level = Literal["easy", "middling", "hard"]


@dataclass(frozen=True, slots=True)
class Recipe:
    weakest: float
    """The least that a clue may fit either of its keywords."""
    plainest: float
    """The most apt that it may be for either, so that neither gives itself away."""
    lures: int
    """How many unused keywords, on the decoy and on inner edges, are chosen to fit a clue."""


RECIPES: dict[Level, Recipe] = {
    "easy": Recipe(weakest=3.6, plainest=inf, lures=0),
    "middling": Recipe(weakest=3.2, plainest=6.5, lures=3),
    "hard": Recipe(weakest=3.0, plainest=5.0, lures=5),
}

_CARDS = 5
_CLUES_TRIED = 12
_LURES_EACH = 10
_LURES_TRIED = 4
# A puzzle that will not take a lure in so many places is quicker to set again.
_MOST_MISSES = 2
_DECOY = [(4, edge) for edge in SIDES]
_INNER = [(slot, (slot + step) % 4) for slot in SLOTS for step in (1, 2)]


def set_puzzle(level: Level, rng: Random, language: Language) -> Puzzle:
    """One decoy at every level, and clues that the judge calls ok and that single out the layout."""
    recipe = RECIPES[level]
    while True:
        puzzle = _plain_puzzle(recipe, rng, language)
        if _is_fair(puzzle, language) and (baited := _with_lures(puzzle, recipe.lures, rng, language)):
            return _shuffled(baited, rng)


def _plain_puzzle(recipe: Recipe, rng: Random, language: Language) -> Puzzle:
    """Its cards lie as they belong, with the decoy last."""
    deck = language.decks["deck"]
    sides: dict[str, list[str]] = {}
    while len(sides) < len(SIDES):
        pair = rng.sample(deck, 2)
        if not any(word in taken for taken in sides.values() for word in pair):
            offered = allowed(_fitting(pair, recipe, language), pair, judge_clover, language, taken=sides)
            if clue := next(offered, None):
                sides[clue] = pair
    outer = {word for pair in sides.values() for word in pair}
    spare = iter(rng.sample([word for word in deck if word not in outer], 4 * _CARDS))
    cards = [[next(spare) for _ in SIDES] for _ in range(_CARDS)]
    for side, pair in enumerate(sides.values()):
        cards[side][side], cards[(side + 1) % 4][side] = pair
    layout = tuple(Placement(slot, 0) for slot in SLOTS)
    return Puzzle(0, "", tuple(map(tuple, cards)), layout, tuple(Clue(text, "ok") for text in sides))


def _fitting(pair: Sequence[str], recipe: Recipe, language: Language) -> Iterator[str]:
    sense = sense_of(language)
    if clues := linking_clues(pair, (), language)[:_CLUES_TRIED]:
        for clue, fit, aptness in zip(clues, sense.fit(clues, pair), sense.aptness(clues, pair), strict=True):
            if fit.min() >= recipe.weakest and aptness.max() <= recipe.plainest:
                yield clue


def _with_lures(puzzle: Puzzle, count: int, rng: Random, language: Language) -> Puzzle | None:
    """The decoy is baited first. None if so many lures would leave the layout in doubt."""
    lures, misses = _lures(puzzle, language), 0
    for card, edge in (*rng.sample(_DECOY, len(_DECOY)), *rng.sample(_INNER, len(_INNER))):
        if not count or misses > _MOST_MISSES:
            break
        for lure in rng.sample(lures, min(len(lures), _LURES_TRIED)):
            if _is_fair(baited := _with_word(puzzle, card, edge, lure), language):
                puzzle, count = baited, count - 1
                lures.remove(lure)
                break
        else:
            misses += 1
    return None if count else puzzle


def _lures(puzzle: Puzzle, language: Language) -> list[str]:
    """For each clue, the unused keywords that fit it best, as long as a maker could have meant them."""
    used = {word for card in puzzle.cards for word in card}
    spare = [word for word in language.decks["deck"] if word not in used]
    fits = sense_of(language).fit([clue.text for clue in puzzle.clues], spare)
    best = (spare[at] for fit in fits for at in (-fit).argsort()[:_LURES_EACH] if fit[at] >= WEAKEST_FIT)
    return list(dict.fromkeys(best))


def _with_word(puzzle: Puzzle, card: int, edge: int, word: str) -> Puzzle:
    cards = [list(each) for each in puzzle.cards]
    cards[card][edge] = word
    return replace(puzzle, cards=tuple(map(tuple, cards)))


def _is_fair(puzzle: Puzzle, language: Language) -> bool:
    """The decoy is judged too, since a clue that is a form of one of its words would be a trap."""
    clues = [clue.text for clue in puzzle.clues]
    return is_solvable(puzzle.cards, clues, puzzle.layout, language) and all(
        judge_clover(clue, (*keywords_from(puzzle.square, side), *puzzle.cards[-1]), language).verdict == "ok"
        for side, clue in enumerate(clues)
    )


def _shuffled(puzzle: Puzzle, rng: Random) -> Puzzle:
    """So that neither a card's place nor its rotation tells where it belongs."""
    order, turns = rng.sample(range(_CARDS), _CARDS), [rng.randrange(4) for _ in range(_CARDS)]
    cards: tuple[Card, ...] = tuple(turned(puzzle.cards[card], -turns[card]) for card in order)
    layout = tuple(Placement(order.index(slot), turns[slot]) for slot in SLOTS)
    return replace(puzzle, cards=cards, layout=layout)
