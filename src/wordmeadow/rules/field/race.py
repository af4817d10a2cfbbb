"""Turns against a key (F6–F14, F19). It knows no words or seats: a real table uses it too."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal

from wordmeadow.rules.field.key import Key
from wordmeadow.rules.field.variants.variant import Number as Number
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.rules.teams import Team, other
from wordmeadow.rules.verdict import Verdict

Phase = Literal["clue", "guessing", "challenge", "over"]
Ending = Literal["stopped", "used_up", "neutral", "opponent", "stop_card", "struck", "won", "unfinished"]
StopReason = Literal["found_all", "unknown_clue", "no_link", "too_risky"]
"""Why a computer stops guessing. None of them says anything of a key."""


@dataclass(frozen=True, slots=True)
class Clue:
    word: str
    number: Number
    verdict: Verdict = "unjudged"
    meant: tuple[int, ...] = ()
    """The cards that the captain had in mind, if they said: a secret until the debrief."""
    by: str | None = None
    """The person who gave it (B6)."""


@dataclass(frozen=True, slots=True)
class Turn:
    team: Team
    clue: Clue | None = None
    challenge: Literal["open", "rejected"] | None = None
    struck: tuple[Clue, ...] = ()
    guesses: tuple[int, ...] = ()
    ending: Ending | None = None
    guessed_by: tuple[str | None, ...] = ()
    """The person who made each guess (B6)."""
    stopped_by: str | None = None


@dataclass(frozen=True, slots=True)
class Race:
    key: Key
    turns: tuple[Turn, ...]

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def phase(self) -> Phase:
        # A turn that ends is followed by another at once, unless the game ended with it.
        if self.turn.ending:
            return "over"
        if self.turn.clue is None:
            return "clue"
        return "challenge" if self.turn.challenge == "open" else "guessing"

    @property
    def revealed(self) -> frozenset[int]:
        return frozenset(card for turn in self.turns for card in turn.guesses)

    def needs(self, team: Team) -> int:
        """How many of a team's cards are still hidden."""
        return self.key.roles.count(team) - sum(self.key.roles[card] == team for card in self.revealed)

    @property
    def winner(self) -> Team | None:
        """The opponents of a team that hit the stop card (F9), or a team with all its cards out (F13)."""
        teams = self.key.variant.teams
        if self.turn.ending == "stop_card":
            return next((team for team in teams if team != self.turn.team), None)
        return next((team for team in teams if not self.needs(team)), None)

    @property
    def guesses_left(self) -> int | None:
        """Up to the number (F8), or one more on the large field (F19). None when there is no cap."""
        clue = self.turn.clue
        if clue is None:
            return 0
        if isinstance(clue.number, str) or clue.number == 0:
            return None
        return clue.number + self.key.variant.bonus_guesses - len(self.turn.guesses)

    @property
    def may_stop(self) -> bool:
        """At any time (F8), but on the large field only after a guess (F19)."""
        return self.phase == "guessing" and len(self.turn.guesses) >= self.key.variant.least_guesses

    @property
    def may_challenge(self) -> bool:
        """Once for each clue, until the turn's first reveal (F12)."""
        return self.phase == "guessing" and not self.turn.guesses and self.turn.challenge is None


def start(key: Key) -> Race:
    return Race(key, (Turn(key.begins),))


def give_clue(race: Race, clue: Clue) -> Race:
    """After a strike it must be a different word, whatever its number (F12)."""
    struck = {_letters(each.word) for each in race.turn.struck}
    require(race.phase != "clue" or _letters(clue.word) not in struck, "struck_clue")
    return note_clue(race, clue)


def note_clue(race: Race, clue: Clue) -> Race:
    """Enter a clue that a real table has already accepted."""
    _require_phase(race, "clue")
    require(clue.word, "empty_clue")
    require(clue.number in race.key.variant.numbers, race.key.variant.wrong_number)
    require(all(card in range(len(race.key.roles)) for card in clue.meant), "no_such_card")
    return _with_turn(race, replace(race.turn, clue=clue))


def reveal(race: Race, card: int, by: str | None = None) -> Race:
    """Turn over one card, and end the turn or the game if its role says so (F8, F9, F13)."""
    _require_phase(race, "guessing")
    require(card in range(len(race.key.roles)), "no_such_card")
    require(card not in race.revealed, "already_revealed")
    turn = race.turn
    race = _with_turn(race, replace(turn, guesses=(*turn.guesses, card), guessed_by=(*turn.guessed_by, by)))
    role = race.key.roles[card]
    if role == "stop":
        return _end_game(race, "stop_card")
    if race.winner:
        return _end_game(race, "won")
    if role != race.turn.team:
        return _end_turn(race, "neutral" if role == "neutral" else "opponent")
    return _end_turn(race, "used_up") if race.guesses_left == 0 else race


def stop(race: Race, by: str | None = None) -> Race:
    _require_phase(race, "guessing")
    require(race.may_stop, "guess_once")
    return _end_turn(_with_turn(race, replace(race.turn, stopped_by=by)), "stopped")


def challenge(race: Race) -> Race:
    _require_phase(race, "guessing")
    require(race.may_challenge, "challenge_too_late")
    return _with_turn(race, replace(race.turn, challenge="open"))


def settle_challenge(race: Race, *, upheld: bool) -> Race:
    """An upheld challenge strikes the clue out, and a second strike ends the turn (F12)."""
    _require_phase(race, "challenge")
    turn = race.turn
    if not upheld or turn.clue is None:
        return _with_turn(race, replace(turn, challenge="rejected"))
    race = _with_turn(race, Turn(turn.team, struck=(*turn.struck, turn.clue)))
    return _end_turn(race, "struck") if turn.struck else race


def end_unfinished(race: Race) -> Race:
    """No winner, and no forced guesses (F14)."""
    require(race.phase != "over", "game_over")
    return _end_game(race, "unfinished")


def _require_phase(race: Race, phase: Phase) -> None:
    if race.phase != phase:
        raise Refusal(_NOT_NOW[race.phase])


_NOT_NOW: dict[Phase, str] = {
    "clue": "wait_for_clue",
    "guessing": "team_is_guessing",
    "challenge": "challenge_open",
    "over": "game_over",
}


def _letters(word: str) -> str:
    """Capitals, spaces and punctuation do not make another word. Accents may."""
    folded = unicodedata.normalize("NFKC", word).casefold()
    return "".join(sign for sign in folded if unicodedata.category(sign)[0] in "LMNS")


def _with_turn(race: Race, turn: Turn) -> Race:
    return replace(race, turns=(*race.turns[:-1], turn))


def _end_game(race: Race, ending: Ending) -> Race:
    return _with_turn(race, replace(race.turn, ending=ending))


def _end_turn(race: Race, ending: Ending) -> Race:
    """The other captain gives a fresh clue (F11)."""
    ended = replace(race.turn, ending=ending)
    team = other(ended.team) if other(ended.team) in race.key.variant.teams else ended.team
    return replace(race, turns=(*race.turns[:-1], ended, Turn(team)))
