"""The moves of Field, as they are sent."""

from typing import Annotated

from msgspec import Meta

from wordmeadow.rooms.actions import MemberAction, Move
from wordmeadow.rules.field.race import Number, StopReason
from wordmeadow.rules.teams import Team


class GiveClue(Move, frozen=True):
    word: str
    number: Number
    meant: Annotated[tuple[int, ...], Meta(max_length=25)] = ()
    """Cards to show in the debrief."""


class Reveal(Move, frozen=True):
    card: int


class Stop(Move, frozen=True):
    """End the team's turn by choice."""

    why: StopReason | None = None
    """Announced only for a computer. People can speak for themselves."""


class Challenge(Move, frozen=True):
    """Challenge the other captain's clue (F12)."""


class OfferToEnd(Move, frozen=True):
    """A captain offers to end the game unfinished (F14), or takes the offer back."""

    offered: bool = True


class JoinTeam(MemberAction, frozen=True):
    """A watcher joins a game under way, as a guesser."""

    team: Team
