"""Field, for programs: two teams, one clue for several words, and a hidden stop card.

>>> game = deal(seed=1)
>>> while not game.over:
...     seat = game.awaited[0]
...     game = game.play(seat, computer(game.view(seat)))
>>> game.winner in ("A", "B")
True
"""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

import msgspec

from wordmeadow import library
from wordmeadow.library import IllegalMove, Ruling, Strength
from wordmeadow.rules.field import deal as dealing
from wordmeadow.rules.field import play, race, state
from wordmeadow.rules.field.key import Role, Size
from wordmeadow.rules.field.race import Number
from wordmeadow.rules.field.variants import BY_SIZE
from wordmeadow.rules.field.view import FieldView, field_view, key_view
from wordmeadow.rules.teams import TEAMS, Lineup, Team
from wordmeadow.text import say
from wordmeadow.words.judge import judge_field
from wordmeadow.words.languages import DEFAULT, language_for

__all__ = [
    "Clue", "Game", "IllegalMove", "Move", "Reveal", "Ruling", "Stop", "Turn", "View",
    "action", "computer", "deal", "judge",
]  # fmt: skip


@dataclass(frozen=True)
class Clue:
    word: str
    number: Number


@dataclass(frozen=True)
class Reveal:
    card: int
    """Its index in `words`."""


@dataclass(frozen=True)
class Stop:
    """End the team's turn."""


Move = Clue | Reveal | Stop


@dataclass(frozen=True)
class Turn:
    team: Team
    """The team whose clue it is."""
    clue: Clue
    guesses: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class View:
    """All that one seat may know."""

    seat: str
    team: Team
    language: str
    phase: Literal["clue", "guessing", "challenge", "over"]
    """Only a live room has challenges."""
    awaited: tuple[str, ...]
    words: tuple[str, ...]
    revealed: tuple[Role | None, ...]
    key: tuple[Role, ...] | None
    """For a captain, and for everyone once the game is over."""
    turns: tuple[Turn, ...]
    """One for each clue so far."""
    numbers: tuple[Number, ...]
    """Those that a clue may have."""
    may_stop: bool
    _table: FieldView = dataclasses.field(repr=False)

    @property
    def hidden(self) -> tuple[int, ...]:
        """The cards that are not yet revealed."""
        return tuple(card for card, role in enumerate(self.revealed) if role is None)

    def judge(self, clue: str) -> Ruling:
        showing = [self.words[card] for card in self.hidden]
        return judge(clue, showing, size=self._table.size, language=self.language)

    @staticmethod
    def from_frames(parts: Mapping[str, Any]) -> "View":
        """A live room's game, from the latest value of each part that its socket has sent."""
        you = parts.get("you") or {}
        table = msgspec.convert(parts.get("field"), FieldView | None)
        if table is None or _team_of(you.get("own"), table) is None:
            raise ValueError(say("cli_library.no_game"))
        key = tuple(you["key"]) if you.get("key") else None
        return _view(you["own"], table, key, parts["table"]["language"])


@dataclass(frozen=True, repr=False)
class Game(library.Position[state.Game]):
    """A position, key and all. `deal` makes one, and it never changes."""

    @property
    def winner(self) -> Team | None:
        return self._state.race.winner

    def view(self, seat: str) -> View:
        library.require_seat(seat, self.seats)
        return _view(seat, field_view(self._state), key_view(self._state, seat), self.language)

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
    size: Size = 3,
    language: str = DEFAULT.code,
) -> Game:
    """A game on a field of `size` by `size` cards, drawn from `words` or from the language's deck."""
    library.require_choice("size", size, BY_SIZE)
    teams = {team: Lineup(f"captain_{team}", (f"guesser_{team}",)) for team in TEAMS}
    with library.refusals_as_errors():
        return Game(
            dealing.deal(teams, library.words_to_deal(words, language), Random(seed), size=size), language
        )


def judge(clue: str, words: Sequence[str], *, size: Size = 3, language: str = DEFAULT.code) -> Ruling:
    """Judge a clue beside the `words` that are showing on a field of that `size`."""
    library.require_choice("size", size, BY_SIZE)
    return library.worded(judge_field(clue, words, language_for(language), size=size))


def computer(view: View, strength: Strength = "sharp", *, seed: int = 0) -> Move:
    """The move that a room's computer player would make in this seat."""
    from wordmeadow.bots import field as bot  # It brings in NumPy.

    manner = library.manner(view.seat, view.awaited, strength, f"{seed}.{view._table.turn}", view.language)
    if view.phase == "clue" and view.key:
        word, number, _ = bot.give_clue(view._table, view.key, *manner)
        return Clue(word, number)
    guess = bot.guess(view._table, *manner)
    return Reveal(guess) if isinstance(guess, int) else Stop()


def action(move: Move) -> dict[str, object]:
    """A move as the `action` of an `act` message, for a live room."""
    names = {Clue: "give_clue", Reveal: "reveal", Stop: "stop"}
    return {"type": names[type(move)], **dataclasses.asdict(move)}


def _team_of(seat: str | None, table: FieldView) -> Team | None:
    return next((team for team, each in table.teams.items() if seat in (each.captain, *each.guessers)), None)


def _view(seat: str, table: FieldView, key: tuple[Role, ...] | None, language: str) -> View:
    team = _team_of(seat, table)
    assert team
    return View(
        seat=seat,
        team=team,
        language=language,
        phase=table.phase,
        awaited=table.awaited,
        words=table.words,
        revealed=table.revealed,
        key=key or table.key,
        turns=tuple(Turn(x.team, Clue(x.clue.word, x.clue.number), x.guesses) for x in table.turns if x.clue),
        numbers=table.numbers,
        may_stop=table.may_stop,
        _table=table,
    )
