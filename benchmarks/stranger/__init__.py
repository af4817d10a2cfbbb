"""A player with none of the computer's word data, since two copies of one player share a private code."""
