"""Computer players of Field."""

from wordmeadow.server.computers.field.debrief import comments
from wordmeadow.server.computers.field.play import duties

__all__ = ["comments", "duties"]
