"""Computer players of Clover."""

from wordmeadow.server.computers.clover.debrief import comments
from wordmeadow.server.computers.clover.play import duties

__all__ = ["comments", "duties"]
