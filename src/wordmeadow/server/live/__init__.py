"""Rooms that are open on this node: saving their changes, and telling their viewers."""
