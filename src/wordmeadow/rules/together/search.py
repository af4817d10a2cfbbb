"""Turns against the two keys (F21–F23). It knows no words or seats: a real table uses it too."""

from dataclasses import dataclass, replace
from typing import Literal

from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.variants import LARGE
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.rules.teams import TEAMS, Team, other
from wordmeadow.rules.together.keys import CARDS, TARGETS, Keys, Role

Difficulty = Literal["easy", "standard", "hard"]
Phase = Literal["clue", "guessing", "last_chance", "over"]
Outcome = Literal["won", "lost", "unfinished"]

TURNS: dict[Difficulty, int] = {"easy": 11, "standard": 9, "hard": 8}


@dataclass(frozen=True, slots=True)
class Guess:
    card: int
    side: Team
    """The side that guessed."""
    by: str | None = None
    """The person who made it (B6)."""


@dataclass(frozen=True, slots=True)
class Turn:
    giver: Team
    clue: Clue
    guesses: tuple[Guess, ...] = ()
    stopped: bool = False
    stopped_by: str | None = None


@dataclass(frozen=True, slots=True)
class Search:
    keys: Keys
    difficulty: Difficulty = "standard"
    begins: Team | None = None
    """The side that has been asked to give the first clue. With none, either may."""
    turns: tuple[Turn, ...] = ()
    """One for each clue that has been given."""
    last_guesses: tuple[Guess, ...] = ()
    """Those made after the turns were used up (F23)."""
    unfinished: bool = False

    def role_of(self, guess: Guess) -> Role:
        """A guess is checked against the other side's key alone (F21, F23)."""
        return self.keys[other(guess.side)][guess.card]

    @property
    def guesses(self) -> tuple[Guess, ...]:
        return (*(guess for turn in self.turns for guess in turn.guesses), *self.last_guesses)

    @property
    def found(self) -> frozenset[int]:
        """A target is found for both sides (F21)."""
        return frozenset(guess.card for guess in self.guesses if self.role_of(guess) == "target")

    def closed_to(self, side: Team) -> frozenset[int]:
        """The cards that a side may not guess: those found, and its own misses, but not the other's (F21)."""
        return self.found | {guess.card for guess in self.guesses if guess.side == side}

    @property
    def cleared(self) -> tuple[Team, ...]:
        """The sides whose keys have no target left. They give no more clues (F22)."""
        found = self.found
        return tuple(
            side
            for side in TEAMS
            if all(card in found for card, role in enumerate(self.keys[side]) if role == "target")
        )

    @property
    def outcome(self) -> Outcome | None:
        if self.unfinished:
            return "unfinished"
        if any(self.role_of(guess) == "stop" for guess in self.guesses):
            return "lost"
        if any(self.role_of(guess) != "target" for guess in self.last_guesses):
            return "lost"
        return "won" if len(self.found) == TARGETS else None

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return "over"
        if self.turns and self._goes_on(self.turns[-1]):
            return "guessing"
        return "clue" if self.turns_left else "last_chance"

    @property
    def turns_left(self) -> int:
        """With the one under way. A turn uses exactly one, however it ends (F22)."""
        return TURNS[self.difficulty] - len(self.turns) + self._is_mid_turn

    @property
    def score(self) -> int | None:
        """For the records: the targets found, and for a win each turn to spare. An early end has none."""
        if self.outcome == "won":
            return TARGETS + self.turns_left
        return len(self.found) if self.outcome == "lost" else None

    @property
    def to_move(self) -> tuple[Team, ...]:
        """The sides that may give the next clue, or make the next guess."""
        match self.phase:
            case "clue" if not self.turns:
                return (self.begins,) if self.begins else TEAMS
            case "clue":
                last = self.turns[-1].giver
                return (last if other(last) in self.cleared else other(last),)
            case "guessing":
                return (other(self.turns[-1].giver),)
            case "last_chance":
                return tuple(side for side in TEAMS if other(side) not in self.cleared)
            case "over":
                return ()

    @property
    def may_stop(self) -> bool:
        """Only after a guess (F21)."""
        return self.phase == "guessing" and bool(self.turns[-1].guesses)

    @property
    def _is_mid_turn(self) -> bool:
        return bool(self.turns) and not self.outcome and self._goes_on(self.turns[-1])

    def _goes_on(self, turn: Turn) -> bool:
        return not turn.stopped and all(self.role_of(guess) == "target" for guess in turn.guesses)


def require_giver(search: Search, side: Team) -> None:
    _require_phase(search, "clue")
    require(side not in search.cleared, "together.key_is_cleared")
    require(side in search.to_move, "together.not_your_clue")


def require_guesser(search: Search, side: Team) -> None:
    _require_phase(search, "guessing", "last_chance")
    require(search.phase == "last_chance" or side in search.to_move, "together.not_your_guess")


def let_begin(search: Search, side: Team) -> Search:
    """One side leaves the first clue to the other (F21)."""
    _require_phase(search, "clue")
    require(not search.turns and side in search.to_move, "together.has_begun")
    return replace(search, begins=other(side))


def give_clue(search: Search, side: Team, clue: Clue) -> Search:
    require_giver(search, side)
    require(clue.word, "empty_clue")
    require(clue.number in LARGE.numbers, LARGE.wrong_number)
    require(all(card in range(CARDS) for card in clue.meant), "no_such_card")
    return replace(search, turns=(*search.turns, Turn(side, clue)))


def reveal(search: Search, guess: Guess) -> Search:
    """Check one card. Whether that ends the turn or the game follows from its role."""
    require_guesser(search, guess.side)
    require(guess.card in range(CARDS), "no_such_card")
    require(guess.card not in search.found, "together.already_found")
    require(guess.card not in search.closed_to(guess.side), "together.already_tried")
    if search.phase == "last_chance":
        return replace(search, last_guesses=(*search.last_guesses, guess))
    turn = search.turns[-1]
    return _with_turn(search, replace(turn, guesses=(*turn.guesses, guess)))


def stop(search: Search, side: Team, by: str | None = None) -> Search:
    _require_phase(search, "guessing")
    require_guesser(search, side)
    require(search.may_stop, "together.guess_once")
    return _with_turn(search, replace(search.turns[-1], stopped=True, stopped_by=by))


def end_unfinished(search: Search) -> Search:
    """Nobody has won or lost, and nobody has to guess (F14)."""
    require(search.phase != "over", "game_over")
    return replace(search, unfinished=True)


def _with_turn(search: Search, turn: Turn) -> Search:
    return replace(search, turns=(*search.turns[:-1], turn))


def _require_phase(search: Search, *phases: Phase) -> None:
    if search.phase not in phases:
        raise Refusal(_NOT_NOW[search.phase])


_NOT_NOW: dict[Phase, str] = {
    "clue": "together.wait_for_clue",
    "guessing": "together.still_guessing",
    "last_chance": "together.no_turns_left",
    "over": "game_over",
}
