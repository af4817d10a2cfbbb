"""What may be known of a game of Field together: one view for the whole table, and a key for each side.

How many targets are left on one key is not in the table's view. It would tell a side which of the cards
that it gave clues for were on the other key too.
"""

from dataclasses import dataclass

from wordmeadow.rules.field.race import Number
from wordmeadow.rules.field.variants import LARGE
from wordmeadow.rules.field.view import ClueView, clue_view
from wordmeadow.rules.teams import TEAMS, Team
from wordmeadow.rules.together.keys import CARDS, TARGETS, Key, Keys, Role
from wordmeadow.rules.together.record import TogetherRow, record
from wordmeadow.rules.together.search import TURNS, Difficulty, Outcome, Phase, Search
from wordmeadow.rules.together.state import Game


@dataclass(frozen=True, slots=True)
class TogetherTurn:
    giver: Team
    clue: ClueView
    guesses: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TogetherView:
    phase: Phase
    turn: int
    difficulty: Difficulty
    words: tuple[str, ...]
    """By rows. A card is named by its index here, which is one less than its printed number."""
    guessed: dict[Team, tuple[Role | None, ...]]
    """For each side, what every card turned out to be when that side guessed it."""
    sides: dict[Team, tuple[str, ...]]
    to_move: tuple[Team, ...]
    awaited: tuple[str, ...]
    to_find: int
    """Of the 15 targets."""
    cleared: tuple[Team, ...]
    """The sides whose keys have no target left."""
    turns: tuple[TogetherTurn, ...]
    """One for each clue so far."""
    turns_allowed: int
    turns_left: int
    """With the one under way."""
    numbers: tuple[Number, ...]
    may_stop: bool
    offers_to_end: tuple[Team, ...]
    record: tuple[TogetherRow, ...]
    outcome: Outcome | None
    score: int | None
    keys: Keys | None
    """Only once the game is over (F20)."""

    @property
    def found(self) -> set[int]:
        return {
            card for roles in self.guessed.values() for card, role in enumerate(roles) if role == "target"
        }

    def open_to(self, side: Team) -> list[int]:
        """The cards that a side may still guess (F21)."""
        found = self.found
        return [card for card, role in enumerate(self.guessed[side]) if role is None and card not in found]


@dataclass(frozen=True, slots=True)
class SideKey:
    """What one side knows and the other does not."""

    side: Team
    roles: Key


def together_view(game: Game) -> TogetherView:
    search = game.search
    over = search.phase == "over"
    return TogetherView(
        phase=search.phase,
        turn=game.turn,
        difficulty=search.difficulty,
        words=game.words,
        guessed={side: _guessed(search, side) for side in TEAMS},
        sides=game.sides,
        to_move=search.to_move,
        awaited=game.awaited,
        to_find=TARGETS - len(search.found),
        cleared=search.cleared,
        turns=tuple(
            TogetherTurn(turn.giver, clue_view(turn.clue, over), tuple(guess.card for guess in turn.guesses))
            for turn in search.turns
        ),
        turns_allowed=TURNS[search.difficulty],
        turns_left=search.turns_left,
        numbers=LARGE.numbers,
        may_stop=search.may_stop,
        offers_to_end=game.offers_to_end,
        record=record(search),
        outcome=search.outcome,
        score=search.score,
        keys=search.keys if over else None,
    )


def key_view(game: Game, seat: str) -> SideKey | None:
    """Each side sees its own key, and never the other's (F20)."""
    side = game.side_of(seat)
    return SideKey(side, game.search.keys[side]) if side and game.phase != "over" else None


def _guessed(search: Search, side: Team) -> tuple[Role | None, ...]:
    roles = {guess.card: search.role_of(guess) for guess in search.guesses if guess.side == side}
    return tuple(map(roles.get, range(CARDS)))
