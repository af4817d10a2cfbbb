"""The game that a room holds, of whatever kind. `tables/kind.py` says how one is dealt and shown."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import ClassVar, Literal, Self

from msgspec import Struct

from wordmeadow.rooms.history.entries import Result
from wordmeadow.rooms.history.records import Score
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.records import Comparison

FIRST_DAILY = date(2026, 1, 1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAILY).days + 1


class Origin(Struct, frozen=True):
    """Where a ready-made game came from."""

    kind: Literal["daily", "shared"]
    day: str | None = None
    link: str | None = None
    """The name by which it was shared."""

    @property
    def number(self) -> int | None:
        return daily_number(date.fromisoformat(self.day)) if self.day else None


class Table(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """The fields are the room's own notes on a game. A subclass adds the rules' state, as `game`."""

    since: float = 0
    """When `timed_turn` last changed."""
    holders: dict[str, tuple[str, ...]] = {}
    """For each seat of the game, the people who have held it, in order (B6)."""
    had_computer: bool = False
    """Whether a computer has held one of them, which keeps the game's record apart (C22)."""
    seen: dict[str, tuple[str, ...]] = {}
    """For each secret, the devices that have been able to see it."""
    shared: tuple[str, ...] = ()
    """The devices that have been lent, or been a big screen, during this game (B5)."""
    unknown_words: tuple[str, ...] = ()
    unknown_words_turn: int | None = None
    language: str | None = None
    """That of words which came with the game, or of a game that is over. Others follow the room's supply."""
    origin: Origin | None = None
    logged: bool = False
    comparison: Comparison | None = None

    seen_refusal: ClassVar[str]
    """Why a device that has seen a secret cannot take a seat that guesses at it."""
    silent_refusal: ClassVar[str]
    """Why a seat that the rules keep silent cannot speak."""
    has_result_when_ended: ClassVar[bool] = True
    """Whether its rules know an early end (F14). If not, closing it leads straight to the lobby."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def turn(self) -> int:
        """Rises whenever the game moves on, so that a late action can be told from a timely one."""
        raise NotImplementedError

    @property
    def timed_turn(self) -> tuple[int, ...]:
        """The turn as players count it, which may take several moves. The timer restarts when it changes."""
        return (self.turn,)

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def players(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def awaited(self) -> tuple[str, ...]:
        raise NotImplementedError

    def secret_of(self, seat: str) -> str | None:
        """A name for the secret that a seat holds now. Seats that share a secret give the same name."""
        raise NotImplementedError

    @property
    def secrets_in_play(self) -> set[str]:
        """The secrets that are being guessed at now. Whoever has seen one and does not play keeps silent."""
        return {secret for seat in self.players if (secret := self.secret_of(seat))}

    def is_silenced(self, seat: str) -> bool:
        raise NotImplementedError

    def clues_begun(self, seat: str, note: Sequence[str]) -> int | None:
        """What the table may know of a seat's half-written clues, if anything."""
        return None

    def require_pointable(self, seat: str, card: int | None) -> None:
        """Refuse unless `seat` may point at `card` now, or with None let go."""
        raise NotImplementedError

    def needs(self, seat: str) -> bool:
        """Whether a computer should stand in when this seat's player leaves."""
        return False

    def without(self, seat: str) -> Self:
        """The game, going on without a seat."""
        raise NotImplementedError

    def foretell_leaving(self, seat: str, name_of: Callable[[str], str]) -> Reason | None:
        """What `without` would do, if it is more than going on with one player fewer."""
        raise NotImplementedError

    def without_opinions_of(self, seat: str) -> Self:
        """An agreement or a vote was the person's, and goes when they give up the seat."""
        return self

    def apart_from_draft(self) -> Self:
        """The table without the work in progress that changes many times in a turn, if it has any."""
        return self

    @property
    def cast(self) -> object:
        """All of the game that the `room` part and the door depend on. They are kept while it stays equal.

        The default, here and for `roles`, is right for any kind, and only slower.
        """
        return self

    @property
    def roles(self) -> object:
        """Likewise for the `you` part, `secret_of`, `is_silenced` and `foretell_leaving`."""
        return self

    @property
    def sender(self) -> str | None:
        """The seat that made it, if it is a puzzle that was sent to friends by the room's link."""
        return None

    def news(self, before: Self, name_of: Callable[[str | None], str]) -> Iterator[Reason]:
        """The public moves made since `before`, for a slow room's log. `name_of` takes a seat or a person."""
        return iter(())

    def ended_early(self) -> Self:
        raise NotImplementedError

    @property
    def abandoned(self) -> bool:
        """Whether it ended short of any result that the rules know."""
        return False

    def score(self) -> Score | None:
        """For the records, once it is over."""
        return None

    @property
    def try_score(self) -> int | None:
        """What one person's try at a ready-made game has come to, as soon as that is known. 0 is a loss."""
        return None

    def result(self, credit: Callable[[str], str]) -> Result:
        """For the history, once it is over. `credit` gives the key that a person is listed under there."""
        raise NotImplementedError
