"""The moves of Clover, as they are sent."""

from wordmeadow.rooms.actions import ComputerMove, Move, PrivateMove, Quarter, TableAction
from wordmeadow.rules.clover.cards import Arrangement
from wordmeadow.rules.clover.state import RemakeReason


class Write(PrivateMove, frozen=True):
    """Finish writing: the clues for north, east, south and west."""

    clues: tuple[str, str, str, str]


class Reopen(PrivateMove, frozen=True):
    """Take finished clues back to edit them."""


class Place(Move, frozen=True):
    """Put a card in a slot, or among the loose ones. A card already in that slot swaps places with it."""

    card: int
    slot: Quarter | None
    rotation: Quarter


class Agree(Move, frozen=True):
    """Agree to the arrangement as seen. When all solvers present have, it is submitted."""

    arrangement: Arrangement


class Disagree(Move, frozen=True):
    """Take an agreement back."""


class FinalSay(Move, frozen=True):
    """Submit the arrangement as seen, agreed or not (C15)."""

    arrangement: Arrangement


class ProposeRemake(Move, frozen=True):
    reason: RemakeReason


class AskIdea(Move, frozen=True):
    """Ask a computer solver what it would try."""


class OfferIdea(ComputerMove, frozen=True):
    arrangement: Arrangement


class Redeal(ComputerMove, frozen=True):
    """In solo play, swap the computer's cards before it writes."""


class GoOn(TableAction, frozen=True):
    """Clear a revealed puzzle (C20). For its maker or the host."""
