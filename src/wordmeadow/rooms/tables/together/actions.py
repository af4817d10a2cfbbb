"""The one move of Field together that Field lacks. It shares the others."""

from wordmeadow.rooms.actions import Move


class LetBegin(Move, frozen=True):
    """Leave the first clue to the other side (F21)."""
