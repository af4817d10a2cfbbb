"""What the public modules `clover`, `field` and `together` share. docs/library.md teaches them."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, Protocol, TypeVar, get_args

from wordmeadow.rules.refusal import Refusal
from wordmeadow.text import say
from wordmeadow.words import judge
from wordmeadow.words.languages import Language, language_for

Strength = Literal["gentle", "steady", "sharp"]


class IllegalMove(ValueError):
    """The rules or the judge refuse. `code` names the reason, as it does in the wire protocol."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Ruling:
    """What the judge says of a clue. Only an illegal one is refused."""

    verdict: Literal["ok", "doubtful", "illegal"]
    reason: str
    code: str


class _State(Protocol):
    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def awaited(self) -> tuple[str, ...]: ...
    @property
    def phase(self) -> str: ...


S = TypeVar("S", bound=_State)


@dataclass(frozen=True, repr=False)
class Position(Generic[S]):
    """What every module's `Game` can tell."""

    _state: S
    language: str

    @property
    def seats(self) -> tuple[str, ...]:
        return self._state.players

    @property
    def awaited(self) -> tuple[str, ...]:
        """The seats that may move now. Where there are several, any of them may go first."""
        return self._state.awaited

    @property
    def over(self) -> bool:
        return self._state.phase == "over"


def worded(ruling: judge.Ruling) -> Ruling:
    return Ruling(ruling.verdict, say(ruling.reason, **ruling.details), ruling.reason)


def require_legal(ruling: Ruling) -> None:
    if ruling.verdict == "illegal":
        raise IllegalMove(ruling.reason, ruling.code)


@contextmanager
def refusals_as_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise IllegalMove(say(refusal.reason, **refusal.details), refusal.reason) from None


def words_to_deal(words: Iterable[str] | None, language: str) -> list[str]:
    if words is not None:
        return list(words)
    if "deck" not in (decks := language_for(language).decks):
        raise ValueError(say("cli_library.no_deck", code=language))
    return list(decks["deck"])


def require_seat(seat: str, seats: Collection[str]) -> None:
    if seat not in seats:
        raise ValueError(say("cli_library.no_seat", seat=seat, seats=list(seats)))


def require_choice(name: str, given: object, choices: Collection[object]) -> None:
    if given not in choices:
        listed = list(map(repr, choices))
        raise ValueError(say("cli_library.no_such_choice", name=name, choices=listed, given=repr(given)))


def not_a_move(given: object) -> TypeError:
    return TypeError(say("cli_library.not_a_move", given=repr(given)))


def manner(
    seat: str, awaited: Collection[str], strength: Strength, seed: int | str, language: str
) -> tuple[Strength, Random, Language]:
    """The last arguments of a computer player, if it can play now."""
    require_choice("strength", strength, get_args(Strength))
    if seat not in awaited:
        raise ValueError(say("cli_library.not_awaited", seat=seat))
    if (spoken := language_for(language)).sense is None:
        raise ValueError(say("cli_library.no_computers", code=language))
    return strength, Random(seed), spoken
