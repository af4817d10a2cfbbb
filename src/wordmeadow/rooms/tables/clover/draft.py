"""The arrangement that solvers work on together (C13). The rules see it only when it is submitted."""

from collections.abc import Collection

from msgspec import Struct

from wordmeadow.rules.clover import play
from wordmeadow.rules.clover.cards import SLOTS, Arrangement, Placement
from wordmeadow.rules.clover.state import Game


class Draft(Struct, frozen=True):
    slots: tuple[int | None, ...]
    """The card in each slot."""
    rotations: tuple[int, ...]
    """By card, loose or placed."""
    locked: tuple[int, ...] = ()
    """Slots that were right at the first attempt."""
    agreed: tuple[str, ...] = ()
    heard: tuple[str, ...] = ()
    """Solvers who have had a say in this attempt, by moving a card or agreeing."""
    mover: str | None = None
    changes: int = 0
    idea_asked: bool = False
    idea: Arrangement | None = None
    """A computer's suggestion."""

    @property
    def arrangement(self) -> Arrangement:
        return tuple(Placement(card, self.rotations[card]) for card in self.slots if card is not None)


class DraftView(Struct, frozen=True):
    """Clover's shared arrangement. `slots` has the card in each slot; `rotations` is by card."""

    slots: tuple[int | None, ...]
    rotations: tuple[int, ...]
    locked: tuple[int, ...]
    agreed: tuple[str, ...]
    """Of the solvers who are present."""
    heard: tuple[str, ...]
    mover: str | None
    changes: int
    idea_asked: bool
    idea: Arrangement | None


def fresh_draft(game: Game) -> Draft | None:
    """The board at the start of an attempt: right cards stay, locked, and the others lie loose (C18)."""
    if game.phase != "solving":
        return None
    puzzle = game.puzzle
    locked = play.locked_slots(puzzle)
    tried = dict(puzzle.attempts[0]) if puzzle.attempts else {}
    return Draft(
        slots=tuple(puzzle.attempts[0][slot].card if slot in locked else None for slot in SLOTS),
        rotations=tuple(tried.get(card, 0) for card in range(len(puzzle.cards))),
        locked=locked,
    )


def draft_view(draft: Draft, agreed: Collection[str]) -> DraftView:
    """With the agreements that count now."""
    return DraftView(
        slots=draft.slots,
        rotations=draft.rotations,
        locked=draft.locked,
        agreed=tuple(seat for seat in draft.agreed if seat in agreed),
        heard=draft.heard,
        mover=draft.mover,
        changes=draft.changes,
        idea_asked=draft.idea_asked,
        idea=draft.idea,
    )
