"""Computer players of Field together."""

from wordmeadow.server.computers.together.debrief import comments
from wordmeadow.server.computers.together.play import duties

__all__ = ["comments", "duties"]
