"""Field together, for programs: two sides, each with a key for the other, against a number of turns.

>>> game = deal(seed=1)
>>> game = game.play("side_A", computer(game.view("side_A")))
>>> game.awaited
('side_B',)
"""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from wordmeadow import field, library
from wordmeadow.field import Clue, Move, Reveal, Stop, Turn
from wordmeadow.library import IllegalMove, Ruling, Strength
from wordmeadow.rules.field import race
from wordmeadow.rules.field.race import Number
from wordmeadow.rules.teams import TEAMS, Team, other
from wordmeadow.rules.together import deal as dealing
from wordmeadow.rules.together import play, state
from wordmeadow.rules.together.keys import SIZE, Role
from wordmeadow.rules.together.search import TURNS, Difficulty, Phase
from wordmeadow.rules.together.view import SideKey, TogetherView, together_view
from wordmeadow.words.languages import DEFAULT

__all__ = [
    "Clue",
    "Game",
    "IllegalMove",
    "Move",
    "Reveal",
    "Ruling",
    "Stop",
    "Turn",
    "View",
    "computer",
    "deal",
]


@dataclass(frozen=True, kw_only=True)
class View:
    """All that one side may know."""

    seat: str
    team: Team
    language: str
    phase: Phase
    awaited: tuple[str, ...]
    words: tuple[str, ...]
    key: tuple[Role, ...]
    """This side's own, against which the other side's guesses are checked."""
    guessed: tuple[Role | None, ...]
    """What each card turned out to be when this side guessed it."""
    guessed_by_partner: tuple[Role | None, ...]
    hidden: tuple[int, ...]
    """The cards that this side may still guess."""
    turns: tuple[Turn, ...]
    turns_left: int
    numbers: tuple[Number, ...]
    may_stop: bool
    _table: TogetherView = dataclasses.field(repr=False)

    def judge(self, clue: str) -> Ruling:
        showing = {*self.hidden, *self._table.open_to(other(self.team))}
        return field.judge(
            clue, [self.words[card] for card in sorted(showing)], size=SIZE, language=self.language
        )


@dataclass(frozen=True, repr=False)
class Game(library.Position[state.Game]):
    """A position, with both keys. `deal` makes one, and it never changes."""

    @property
    def won(self) -> bool:
        return self._state.search.outcome == "won"

    def view(self, seat: str) -> View:
        library.require_seat(seat, self.seats)
        side, table = play.side_of(self._state, seat), together_view(self._state)
        return View(
            seat=seat,
            team=side,
            language=self.language,
            phase=table.phase,
            awaited=table.awaited,
            words=table.words,
            key=self._state.search.keys[side],
            guessed=table.guessed[side],
            guessed_by_partner=table.guessed[other(side)],
            hidden=tuple(table.open_to(side)),
            turns=tuple(Turn(x.giver, Clue(x.clue.word, x.clue.number), x.guesses) for x in table.turns),
            turns_left=table.turns_left,
            numbers=table.numbers,
            may_stop=table.may_stop,
            _table=table,
        )

    def play(self, seat: str, move: Move) -> "Game":
        """The position after `move`. Raises `IllegalMove` if the rules or the judge refuse it."""
        library.require_seat(seat, self.seats)
        with library.refusals_as_errors():
            match move:
                case Clue(word, number):
                    after = play.give_clue(self._state, seat, race.Clue(word, number))
                    library.require_legal(self.view(seat).judge(word))
                case Reveal(card):
                    after = play.reveal(self._state, seat, card)
                case Stop():
                    after = play.stop(self._state, seat)
                case _:
                    raise library.not_a_move(move)
        return Game(after, self.language)


def deal(
    seed: int | None = None,
    *,
    words: Iterable[str] | None = None,
    difficulty: Difficulty = "standard",
    language: str = DEFAULT.code,
) -> Game:
    """A game on 25 cards, drawn from `words` or from the language's deck."""
    library.require_choice("difficulty", difficulty, TURNS)
    sides = {side: [f"side_{side}"] for side in TEAMS}
    with library.refusals_as_errors():
        return Game(
            dealing.deal(sides, library.words_to_deal(words, language), Random(seed), difficulty), language
        )


def computer(view: View, strength: Strength = "sharp", *, seed: int = 0) -> Move:
    """The move that a room's computer player would make in this seat."""
    from wordmeadow.bots import together as bot  # It brings in NumPy.

    manner = library.manner(view.seat, view.awaited, strength, f"{seed}.{view._table.turn}", view.language)
    key = SideKey(view.team, view.key)
    if view.phase == "clue":
        word, number, _ = bot.give_clue(view._table, key, *manner)
        return Clue(word, number)
    guess = bot.guess(view._table, key, *manner)
    return Reveal(guess) if isinstance(guess, int) else Stop()
